package fieldpost.cli;

import fieldpost.simulation.cases.RuleCase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cases", description = "Runs rule cases.")
final class CasesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files of cases; by default the bundled ones.")
    private List<String> files = new ArrayList<>();

    CasesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<RuleCase> cases = files.isEmpty()
                ? RuleCase.bundled(terminal.systems())
                : files.stream().flatMap(file -> read(file).stream()).toList();
        int failed = 0;
        for (RuleCase each : cases) {
            String title = terminal.reading(each.file(), each::title);
            List<String> failures = terminal.reading(each.file(), each::run);
            if (!failures.isEmpty()) {
                failed++;
                terminal.out().println("FAILED " + each.file() + ": " + title);
                failures.forEach(failure -> terminal.out().println("    " + failure));
            }
        }
        terminal.out().println((cases.size() - failed) + " of " + cases.size() + " cases hold.");
        return failed == 0 ? 0 : RootCommand.FAULTS_FOUND;
    }

    private List<RuleCase> read(String file) {
        List<RuleCase> cases =
                terminal.reading(file, () -> RuleCase.read(file, terminal.text(file), terminal.systems()));
        if (cases.isEmpty()) {
            throw new UnusableInput(file + ": the file holds no case.");
        }
        return cases;
    }
}

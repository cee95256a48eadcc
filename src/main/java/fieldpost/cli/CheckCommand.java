package fieldpost.cli;

import fieldpost.engine.GameSetup;
import fieldpost.engine.rules.Finding;
import fieldpost.files.json.ContractJson;
import fieldpost.simulation.OrderFileCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Checks a scenario, and orders of turns 0 and 1. Orders of later turns are only read.")
final class CheckCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A file, or the name of a bundled scenario.")
    private String scenario = "";

    @Parameters(index = "1..*", paramLabel = "ORDERS", description = "Files of order text.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints {\"findings\": [...]}.")
    private boolean json;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        GameSetup<?> setup = terminal.scenario(scenario);
        OrderFileArguments given = terminal.orders(setup, scenario, files);
        List<Finding> findings = OrderFileCheck.of(setup, given.together());
        if (json) {
            terminal.out().print(ContractJson.findings(findings));
        } else {
            findings.forEach(finding -> terminal.out().println(given.describe(finding)));
            long errors = findings.stream().filter(Finding::isError).count();
            terminal.out()
                    .println(setup.scenario().title() + ": the scenario is sound. Errors in orders: " + errors
                            + ". Warnings: " + (findings.size() - errors) + ".");
        }
        return findings.stream().anyMatch(Finding::isError) ? RootCommand.FAULTS_FOUND : 0;
    }
}

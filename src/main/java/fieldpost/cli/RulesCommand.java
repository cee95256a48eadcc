package fieldpost.cli;

import fieldpost.engine.orders.Names;
import fieldpost.files.json.ContractJson;
import fieldpost.simulation.cases.RuleCase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "rules", description = "Lists the rules of every system, with the number of cases for each.")
final class RulesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--json", description = "Prints {\"rules\": [...]}.")
    private boolean json;

    record Listed(String key, String system, String title, String standing, String text, String whenOff, int cases) {}

    RulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Listed> rules = terminal.systems().all().stream()
                .flatMap(system -> system.catalogue().rules().stream()
                        .map(rule -> new Listed(
                                rule.key(),
                                system.key(),
                                rule.title().toString(),
                                Names.of(rule.standing()),
                                rule.text().toString(),
                                rule.whenOff().toString(),
                                RuleCase.bundled(system, rule, terminal.systems())
                                        .size())))
                .toList();
        if (json) {
            terminal.out().print(ContractJson.pretty(Map.of("rules", rules)));
            return 0;
        }
        for (Listed rule : rules) {
            terminal.out()
                    .println(rule.key() + " (" + rule.system() + ", " + rule.standing() + ", " + rule.cases()
                            + " cases)");
            terminal.out()
                    .println("    " + rule.text()
                            + (rule.whenOff().toString().isEmpty()
                                    ? ""
                                    : " Off: " + rule.whenOff().toString()));
        }
        return 0;
    }
}

package fieldpost.cli;

import fieldpost.dice.Seed;
import fieldpost.engine.Scenario;
import fieldpost.engine.Setup;
import fieldpost.fog.SideView;
import fieldpost.format.ContractJson;
import fieldpost.orders.OrderFile;
import fieldpost.rulebook.Finding;
import fieldpost.simulation.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Checks a scenario, and orders of turns 0 and 1. Orders of later turns are only read.")
final class Check implements Callable<Integer> {
    private static final int LAST_CHECKED = 1;

    private final Desk desk;

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A file, or the name of a bundled scenario.")
    private String scenario = "";

    @Parameters(index = "1..*", paramLabel = "ORDERS", description = "Files of order text.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints {\"findings\": [...]}.")
    private boolean json;

    Check(Desk desk) {
        this.desk = desk;
    }

    @Override
    public Integer call() {
        Setup<?> setup = desk.scenario(scenario);
        OrderFile given = desk.orders(setup, files);
        List<Finding> findings = findings(setup, given);
        if (json) {
            desk.out().print(ContractJson.findings(findings));
        } else {
            findings.forEach(finding -> desk.out().println(Desk.describe(finding)));
            long errors = findings.stream().filter(Finding::isError).count();
            desk.out()
                    .println(setup.scenario().title() + ": the scenario is sound. Errors in orders: " + errors
                            + ". Warnings: " + (findings.size() - errors) + ".");
        }
        return findings.stream().anyMatch(Finding::isError) ? Commands.FAULTS_FOUND : 0;
    }

    private static List<Finding> findings(Setup<?> setup, OrderFile given) {
        OrderFile stock = setup.scenario().stockOrders();
        List<Finding> findings = new ArrayList<>(stock.plus(given).findings());
        Match match = new Match(setup, given, Seed.ofPhrase("check"));
        match.next().reports().forEach(report -> findings.addAll(report.findings()));
        for (Scenario.Side side : setup.scenario().sides()) {
            SideView view = match.battle().view(side.id());
            findings.addAll(view.check(match.orders()).findings());
            Stream.concat(stock.submissions().stream(), given.submissions().stream())
                    .filter(later -> later.turn() > LAST_CHECKED
                            && setup.scenario()
                                    .seat(later.seat())
                                    .orElseThrow()
                                    .side()
                                    .equals(side.id()))
                    .forEach(later -> findings.addAll(setup.system()
                            .orders()
                            .read(later, view.vocabulary())
                            .findings()));
        }
        return findings;
    }
}

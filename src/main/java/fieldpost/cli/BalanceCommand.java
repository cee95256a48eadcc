package fieldpost.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.orders.OrderFile;
import fieldpost.files.json.ContractJson;
import fieldpost.simulation.OrderFileCheck;
import fieldpost.simulation.balance.Balance;
import fieldpost.simulation.balance.BalanceTally;
import fieldpost.simulation.balance.RuleComparison;
import fieldpost.simulation.balance.SeriesSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "balance",
        description =
                "Plays a scenario many times: wins, losses and objectives. A seat with no orders plays its stock plan.")
final class BalanceCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 100_000;
    private static final int MOST_THREADS = 256;

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A file, or the name of a bundled scenario.")
    private String scenario = "";

    @Parameters(index = "1..*", paramLabel = "ORDERS", description = "Files of order text.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "How many games; by default 100.")
    private int games = 100;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "Game 7 has the dice of play --seed \"TEXT 7\"; by default of --seed 7.")
    private String seed = "";

    @Option(
            names = "--compare",
            paramLabel = "KEY",
            description = "Plays each game twice, with this house rule on and off.")
    private @Nullable String rule;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "By default one for each core. The output is the same.")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--json",
            description = "Prints {\"games\", \"wins\", \"winRates\", \"losses\", \"objectives\", ...}.")
    private boolean json;

    @Mixin
    private ComputerOptions computer = new ComputerOptions();

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Answer(
            @JsonUnwrapped SeriesSummary figures,
            Map<String, List<String>> players,
            List<String> cautions,
            @Nullable RuleComparison compare) {}

    BalanceCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        require("--games", games, MOST_GAMES);
        require("--threads", threads, MOST_THREADS);
        GameSetup<?> setup = terminal.scenario(scenario);
        Map<String, Appointment.Manner> seats = computer.in(setup.scenario());
        OrderFileArguments orders = terminal.orders(setup, scenario, files);
        OrderFile given = orders.together();
        Stream.concat(
                        given.findings().stream(),
                        OrderFileCheck.pastTheEnd(
                                given, setup.scenario().timetable().turns())
                                .stream())
                .forEach(finding -> terminal.err().println(orders.describe(finding)));
        BalanceTally odds = terminal.reading(
                        scenario,
                        () -> rule == null
                                ? Balance.of(setup, given, seed, seats)
                                : Balance.comparing(setup, given, seed, seats, rule))
                .play(games, threads);
        if (json) {
            terminal.out()
                    .print(ContractJson.pretty(new Answer(
                            odds.figures(),
                            odds.question().players(),
                            odds.cautions(),
                            odds.comparison().orElse(null))));
        } else {
            new BalanceText(odds, files, terminal.out()).print();
        }
        return 0;
    }

    private static void require(String option, int given, int most) {
        if (given < 1 || given > most) {
            throw new UnusableInput(option + " must be from 1 to " + most + ", not " + given + ".");
        }
    }
}

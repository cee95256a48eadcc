package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays each {@link Rung} on each side of some battles, and prints the table of {@code docs/platoon.md}. */
public final class Ladder {
    private Ladder() {}

    /** The number of games, then scenarios, bundled or as files. */
    public static void main(String[] args) throws IOException {
        int games = Integer.parseInt(args[0]);
        System.out.println("| wins in " + games + " games | "
                + Stream.of(Rung.values()).map(rung -> rung.title).collect(joining(" | ")) + " |");
        System.out.println("|---".repeat(Rung.values().length + 1) + "|");
        for (String name : List.of(args).subList(1, args.length)) {
            String text = ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElse(null);
            GameSetup<?> setup =
                    ScenarioFile.read(text == null ? Files.readString(Path.of(name)) : text, Fieldpost.SYSTEMS);
            List<String> stock = winners(setup, OrderFile.EMPTY, games);
            for (Scenario.Side side : setup.scenario().sides()) {
                System.out.print("| " + setup.scenario().title() + ": " + side.name() + " |");
                for (Rung rung : Rung.values()) {
                    System.out.print(rung.orders(setup, side)
                            .map(orders -> rung == Rung.STOCK ? stock : winners(setup, orders, games))
                            .map(winners -> " " + Collections.frequency(winners, side.id()) + " |")
                            .orElse(" – |"));
                }
                System.out.println();
            }
        }
    }

    /** With the seeds 1 to N. A draw is an empty text. */
    static List<String> winners(GameSetup<?> setup, OrderFile orders, int games) {
        return IntStream.rangeClosed(1, games)
                .parallel()
                .mapToObj(seed -> {
                    ScriptedGame game = new ScriptedGame(setup, orders, Seed.ofPhrase(Integer.toString(seed)));
                    GameResult result = null;
                    while (result == null) {
                        result = game.nextBriefly().truth().result();
                    }
                    return Objects.toString(result.winner(), "");
                })
                .toList();
    }
}

package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Scenario;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
            List<Outcome> stock = play(setup, OrderFile.EMPTY, games);
            for (Scenario.Side side : setup.scenario().sides()) {
                System.out.print("| " + setup.scenario().title() + ": " + side.name() + " |");
                for (Rung rung : Rung.values()) {
                    System.out.print(rung.orders(setup, side)
                            .map(orders -> cell(side.id(), rung == Rung.STOCK ? stock : play(setup, orders, games)))
                            .orElse(" – |"));
                }
                System.out.println();
            }
        }
    }

    /** The wins, and how many more steps the enemy loses in the mean game. */
    private static String cell(String side, List<Outcome> games) {
        double balance =
                games.stream().mapToInt(game -> game.balanceFor(side)).average().orElseThrow();
        return String.format(Locale.ROOT, " %d (%+d) |", wins(side, games), Math.round(balance));
    }

    static long wins(String side, List<Outcome> games) {
        return games.stream().filter(game -> side.equals(game.winner())).count();
    }

    /** Losses are in steps, of which a vehicle is three. */
    record Outcome(String winner, Map<String, Integer> losses) {
        int balanceFor(String side) {
            return losses.values().stream().mapToInt(Integer::intValue).sum() - 2 * losses.get(side);
        }
    }

    /** With the seeds 1 to N. */
    static List<Outcome> play(GameSetup<?> setup, OrderFile orders, int games) {
        Theatre theatre = Theatre.of(setup.scenario());
        return IntStream.rangeClosed(1, games)
                .parallel()
                .mapToObj(seed -> {
                    ScriptedGame game = new ScriptedGame(setup, orders, Seed.ofPhrase(Integer.toString(seed)));
                    Resolution<?> last = game.nextBriefly();
                    while (game.hasNext()) {
                        last = game.nextBriefly();
                    }
                    List<BattleState.Force> forces = ((BattleState) last.state()).forces();
                    Map<String, Integer> losses = new HashMap<>();
                    for (int side = 0; side < forces.size(); side++) {
                        losses.put(setup.scenario().sides().get(side).id(), losses(theatre, forces.get(side)));
                    }
                    return new Outcome(last.truth().result().winner(), losses);
                })
                .toList();
    }

    private static int losses(Theatre theatre, BattleState.Force force) {
        return force.knowledge().roster().units().stream()
                .mapToInt(unit -> theatre.tables()
                        .unitType(unit.badge().type())
                        .orElseThrow()
                        .kind()
                        .weight(unit.badge().startingSteps() - unit.steps()))
                .sum();
    }
}

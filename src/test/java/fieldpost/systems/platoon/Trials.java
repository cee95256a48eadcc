package fieldpost.systems.platoon;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the staff by whole games with seeds 1 to N. {@code ops/staff-figures} prints the figures. */
final class Trials {
    private Trials() {}

    /** One game of Stonne on its stock plans. Each French formation that attacks to within 2 hexes of it counts once. */
    record StonneGame(int changesOfHands, int counterAttacks) {
        static StonneGame of(List<Resolution<?>> game, Area village) {
            List<String> holders = game.stream()
                    .flatMap(turn -> turn.truth().holders().stream()
                            .filter(holder -> holder.place().equals("Stonne")))
                    .map(Truth.Holder::side)
                    .toList();
            long changes = IntStream.range(1, holders.size())
                    .filter(turn -> !holders.get(turn).equals(holders.get(turn - 1)))
                    .count();
            long attacks = game.stream()
                    .map(turn -> turn.reportFor("french"))
                    .flatMap(report -> report.opsheets().stream()
                            .filter(opsheet -> opsheet.type().toString().equals("attack")
                                    && report.units().stream()
                                            .anyMatch(unit -> opsheet.name().equals(unit.opsheet())
                                                    && unit.inContact()
                                                    && village.distanceTo(unit.hex()) <= 2)))
                    .map(OpsheetStatus::formation)
                    .distinct()
                    .count();
            return new StonneGame((int) changes, (int) attacks);
        }
    }

    static List<StonneGame> stonne(int games) {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Area village = setup.scenario().objectives().get(0).place().area();
        return play(setup, OrderFile.EMPTY, games)
                .map(game -> StonneGame.of(game, village))
                .toList();
    }

    private static Stream<List<Resolution<?>>> play(GameSetup<?> setup, OrderFile orders, int games) {
        return IntStream.rangeClosed(1, games)
                .parallel()
                .mapToObj(seed -> new ScriptedGame(setup, orders, Seed.ofPhrase(Integer.toString(seed)))
                        .playTo(Integer.MAX_VALUE));
    }

    static <G> int median(List<G> games, ToIntFunction<G> figure) {
        return games.stream().mapToInt(figure).sorted().toArray()[(games.size() - 1) / 2];
    }
}

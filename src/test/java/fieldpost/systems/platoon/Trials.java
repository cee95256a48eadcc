package fieldpost.systems.platoon;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the staff by whole games with seeds 1 to N. {@code ops/staff-figures} prints the figures. */
final class Trials {
    /** Held by three platoons alone, against field guns. */
    private static final String CROSSROADS = ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS)
            .orElseThrow()
            .replaceAll(".*(id: mg2|id: c4|reserve c4|Village then commit-reserve).*\n", "")
            .replace("units c mg2", "units c")
            .replace("calibre: 150", "calibre: 105");

    private static final String ATTACK = """
            seat first
            opsheet take-village attack
              units %s
              zone 0101-1510
              route Orchard 1008
              objective Village
              failure Orchard 0208
              if losses over 50%% then declare-failure
            end
            """;
    private static final String ARTILLERY = "artillery prep 1205 he from 2 for 2\n";

    private Trials() {}

    /** The share of games, in per cent, in which some of Blue's units take the village of {@code crossroads}. */
    static double villageTaken(String units, boolean artillery, boolean dugIn, int games) {
        String text = dugIn
                ? CROSSROADS.replace("hex: 1306}", "hex: 1306, mode: dug-in}").replace("hidden: true", "mode: dug-in")
                : CROSSROADS;
        GameSetup<?> setup = ScenarioFile.read(text, Fieldpost.SYSTEMS);
        OrderFile orders = setup.scenario().orders(ATTACK.formatted(units) + (artillery ? ARTILLERY : ""));
        return 100.0
                * play(setup, orders, games)
                        .filter(game -> "blue".equals(winner(game)))
                        .count()
                / games;
    }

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
                            .filter(opsheet -> opsheet.type().equals("attack")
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

    private static String winner(List<Resolution<?>> game) {
        return game.get(game.size() - 1).truth().result().winner();
    }

    static <G> int median(List<G> games, ToIntFunction<G> figure) {
        return games.stream().mapToInt(figure).sorted().toArray()[(games.size() - 1) / 2];
    }

    /** One game of Two Bridges on its stock plans. A crossing is a village on the far bank, held at the end. */
    record Meeting(boolean blueCrosses, boolean redCrosses, int stepsLost) {
        static Meeting of(List<Resolution<?>> game) {
            List<Truth.Holder> holders = game.get(game.size() - 1).truth().holders();
            Map<String, Integer> strongest = new HashMap<>();
            game.forEach(turn -> unitsIn(turn)
                    .forEach(unit -> strongest.merge(unit.formation() + " " + unit.id(), unit.fullSteps(), Math::max)));
            return new Meeting(
                    Stream.of("Pont-Aune", "La Forge")
                            .anyMatch(place -> holders.contains(new Truth.Holder(place, "blue"))),
                    Stream.of("Saint-Loup", "Moulins")
                            .anyMatch(place -> holders.contains(new Truth.Holder(place, "red"))),
                    strongest.values().stream().mapToInt(Integer::intValue).sum()
                            - unitsIn(game.get(game.size() - 1))
                                    .mapToInt(OwnUnit::steps)
                                    .sum());
        }

        private static Stream<OwnUnit> unitsIn(Resolution<?> turn) {
            return turn.reports().stream().flatMap(report -> report.units().stream());
        }
    }

    static List<Meeting> twoBridges(int games) {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("two-bridges", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        return play(setup, OrderFile.EMPTY, games).map(Meeting::of).toList();
    }
}

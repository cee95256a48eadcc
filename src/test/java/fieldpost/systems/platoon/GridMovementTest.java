package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.MapMark;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridMovementTest {
    private static final String SCENARIO = """
            format: 1
            rules: {grid-movement: on, opsheet-discipline: off}
            map:
              terrain: |
                . w . . . . . . .
                . . . v . . . r .
                . . . . . . . . .
                . m . . . . f . .
                . . . . . . . . .
              roads: [[0103, 0903]]
              rivers: [[0601, 0605]]
              fords: 0602
              wire: 0304
            sides:
              - id: blue
                formations: [{id: first, units: [{id: b1, type: rifle-platoon, hex: 0303, mode: move}]}]
              - id: red
                formations: [{id: second, units: [{id: r1, type: observer, hex: RED}]}]
            """;

    private static Battle<?> opened(String red) {
        return ScenarioFile.read(SCENARIO.replace("RED", red), Fieldpost.SYSTEMS)
                .deploy(Seed.ofPhrase("1"), List.of())
                .resolve(List.of(Submission.of("first", 0, """
                        opsheet stand hasty-defence
                        units b1
                        zone 0101-0905
                        objective 0303
                        failure 0103
                        end
                        """)), List.of())
                .next();
    }

    private static Battle.Turn<?> moved(Battle<?> battle, String hex) {
        return battle.resolve(List.of(Submission.of("first", 1, "unit b1 move " + hex)), List.of());
    }

    private static Area reach(Battle<?> battle) {
        return battle.view("blue").survey("b1").orElseThrow().extents().get(0).area();
    }

    private static List<MapMark> gaps(Battle<?> battle, String side) {
        return battle.view(side).situation().marks().stream()
                .filter(mark -> mark.kind() == MapMark.Kind.GAP)
                .toList();
    }

    @Test
    void aUnitGetsToJustTheHexesThatItsReachShows() {
        Battle<?> battle = opened("0901, arrives: 99");
        Grid grid = new Grid(9, 5);
        Area reach = reach(battle);
        assertThat(reach).contains(new Hex(7, 3)).doesNotContain(new Hex(8, 3), new Hex(2, 4), new Hex(6, 4));
        for (Hex hex : grid.whole().minus(Area.of(new Hex(3, 3)))) {
            boolean arrived = moved(battle, grid.label(hex)).resolution().truth().events().stream()
                    .anyMatch(
                            event -> event.type().equals("move") && event.path().contains(hex));
            assertThat(arrived).as(grid.label(hex)).isEqualTo(reach.contains(hex));
        }
    }

    @ParameterizedTest
    @CsvSource({"0705, 1", "0103, 1", "0501, 0"})
    void theEnemyKnowsOfAGapOnlyIfHeSeesIt(String red, int known) {
        Battle<?> inWire = moved(opened(red), "0304").next();
        assertThat(reach(inWire)).containsExactly(new Hex(3, 4));
        assertThat(gaps(inWire, "blue")).isEmpty();

        Battle<?> after = inWire.resolve(List.of(), List.of()).next();
        assertThat(gaps(after, "blue"))
                .singleElement()
                .extracting(MapMark::area)
                .isEqualTo(Area.of(new Hex(3, 4)));
        assertThat(gaps(after, "red")).hasSize(known);
    }

    @Test
    void aFordOnDryLandIsRefusedByItsLine() {
        assertThatThrownBy(() -> ScenarioFile.read(
                        SCENARIO.replace("RED", "0901").replace("fords: 0602", "fords: 0502"), Fieldpost.SYSTEMS))
                .hasMessageContaining("Line 12")
                .hasMessageContaining("0502 is among the fords, but has no river or water");
    }

    @Test
    void theStockPlansOfMillersFordAreFaultlessAndUseWhatItShows() {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("millers-ford", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        var turns = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("3")).playTo(Integer.MAX_VALUE);

        assertThat(turns.get(0).reportFor("blue").findings()).isEmpty();
        assertThat(turns.get(0).reportFor("red").findings()).isEmpty();
        assertThat(turns.stream()
                        .flatMap(turn -> turn.truth().events().stream())
                        .map(Event::type))
                .contains("order-card", "order-roll", "flare", "barrage", "suppression", "wire", "close-combat");
        assertThat(turns).anyMatch(turn -> Saves.write(turn.reportFor("blue")).contains("Our charge came to"));
    }
}

package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.map.MapSheet;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnPlaybackTest {
    private static final String SCENARIO = """
            format: 1
            turns: 4
            rules: {grid-movement: on, opsheet-discipline: off}
            map:
              terrain: . . . w . .
              wire: 0201
            sides:
              - id: blue
                formations: [{id: first, units: [{id: b1, type: rifle-platoon, hex: 0101, mode: move}]}]
              - id: red
                formations: [{id: second, units: [{id: r1, type: observer, hex: 0601}]}]
            orders: |
              seat first
              turn 0
              opsheet go move
                units b1
                zone 0101-0601
                objective 0301
                failure 0101
              end
            """;

    /** The green of the brackets round a lane. */
    private static final String GAP = "#1d7a3a";

    @Test
    void theTrueMapShowsAGapInWireFromTheStepThatCutsIt() {
        GameSetup<?> setup = ScenarioFile.read(SCENARIO, Fieldpost.SYSTEMS);
        MapSheet sheet = MapSheet.of(setup.scenario().map());
        List<ReviewPosition> ends = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("1"))
                .playTo(3).stream()
                        .map(turn -> new ReviewPosition(turn.truth(), turn.reports()))
                        .toList();
        TurnPlayback cutting = new TurnPlayback(ends.get(1), ends.get(2));
        int cut = 1 + cutting.events().stream().map(Event::type).toList().indexOf(Event.WIRE);

        assertThat(cut).isGreaterThan(1);
        assertThat(cutting.at(cut - 1).picture(sheet, "").overlay()).doesNotContain(GAP);
        assertThat(List.of(cutting.at(cut), ends.get(2), new TurnPlayback(ends.get(2), ends.get(3)).at(1)))
                .allSatisfy(position ->
                        assertThat(position.picture(sheet, "").overlay()).contains(GAP));
        assertThat(cutting.at(cut).picture(sheet, "red").overlay()).doesNotContain(GAP);
    }
}

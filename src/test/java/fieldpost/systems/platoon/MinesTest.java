package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.SideView;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ComputerSide;
import fieldpost.systems.platoon.rules.orders.MineSyntax;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the rule cases cannot show: maps, the form, rehearsals and the computer. */
class MinesTest {
    private static final Seed SEED = Seed.ofPhrase("mines");

    /** The only way to the village is the bridge at 0602. */
    private static final String SCENARIO = """
            format: 1
            map:
              terrain: |
                . . . . . ~ . . w . . .
                . . . . . ~ . . . v . .
                . . . . . ~ . . w . . .
              roads: [[0102, 1202]]
              places: {Village: [1002]}
            sides:
              - id: blue
                base: 0102
                formations: [{id: first, units: [{id: p1, type: pioneer-platoon, hex: 0102, mode: move}]}]
              - id: red
                base: 1202
                minefields: [0201, 0402]
                mines: 2
                formations: [{id: garrison, units: [{id: r1, type: rifle-platoon, hex: 1002, hidden: true}]}]
            victory:
              objectives: [{place: Village, points: 10}]
            """;

    private static final String STAND =
            "opsheet stand hasty-defence\nunits p1\nzone 0101-1203\nobjective 0102\nfailure 0102\nend\n";

    private static Battle<?> battle(String scenario) {
        return ScenarioFile.read(scenario, Fieldpost.SYSTEMS).deploy(SEED, List.of());
    }

    private static Area marked(List<MapMark> marks, MapMark.Kind kind) {
        return marks.stream()
                .filter(mark -> mark.kind() == kind)
                .map(MapMark::area)
                .reduce(Area.NONE, Area::plus);
    }

    @Test
    void eachMapShowsWhatItsReaderKnows() {
        Battle<?> battle = battle(SCENARIO)
                .resolve(
                        List.of(Submission.of("first", 0, STAND + "unit p1 clear 0201\nunit p1 move 0402\n")),
                        List.of())
                .next();
        for (int turn = 1; turn < 3; turn++) {
            battle = battle.resolve(List.of(), List.of()).next();
        }
        Resolution<?> third = battle.resolve(List.of(), List.of()).resolution();

        assertThat(marked(third.reportFor("blue").marks(), MapMark.Kind.ENEMY_MINEFIELD))
                .isEqualTo(Area.of(new Hex(4, 2)));
        assertThat(marked(third.reportFor("red").marks(), MapMark.Kind.MINEFIELD))
                .isEqualTo(Area.of(new Hex(2, 1), new Hex(4, 2)));
        assertThat(third.truth().forces().stream()
                        .flatMap(force -> force.marks().stream())
                        .filter(MapMark::isMinefield))
                .containsExactly(MapMark.over(MapMark.Kind.MINEFIELD, "", "", Area.of(new Hex(4, 2))));
    }

    @Test
    void theFormOffersWhatASeatHasAUseForAndTheCheckDrawsIt() {
        SideView blue = battle(SCENARIO).view("blue");
        SideView red = battle(SCENARIO).view("red");

        assertThat(List.of(red.hasUseFor("red", MineSyntax.DEPLOY), blue.hasUseFor("first", MineSyntax.CLEAR)))
                .containsOnly(true);
        assertThat(List.of(blue.hasUseFor("blue", MineSyntax.DEPLOY), red.hasUseFor("garrison", MineSyntax.LAY)))
                .containsOnly(false);
        assertThat(marked(
                        red.check(List.of(Submission.of("red", 0, "deploy mines at 0702")))
                                .marks(),
                        MapMark.Kind.MINEFIELD))
                .contains(new Hex(7, 2));
    }

    @Test
    void aRehearsalHasTheFieldsThatTheSideKnowsAndNoOthers() {
        String unknown = SCENARIO.replace("[0201, 0402]", "[0602]").replace("pioneer-platoon", "medium-tank");

        assertThat(rehearsedTo(unknown)).containsExactly(new Hex(12, 2));
        assertThat(rehearsedTo(unknown.replace("{id: first,", "{id: first, deploy: 0602,")))
                .containsExactly(new Hex(6, 2));
    }

    /** Where Blue's unit is after one turn of driving east, with every die a 1. */
    private static List<Hex> rehearsedTo(String scenario) {
        Battle<?> battle = battle(scenario)
                .resolve(
                        List.of(Submission.of(
                                "first",
                                0,
                                STAND.replace("hasty-defence", "move").replace("objective 0102", "objective 1202"))),
                        List.of())
                .next();
        return battle.setup()
                .system()
                .rehearsal(
                        battle.view("blue"),
                        List.of(),
                        battle.setup().scenario().source())
                .play(List.of(), List.of(), 1, (turn, key, count, faces) -> 1)
                .get(1)
                .stands()
                .get(0)
                .hexes();
    }

    @Test
    void theComputerMinesTheBridge() {
        String orders = ComputerSide.text(battle(SCENARIO), "red", 0);

        assertThat(orders.lines().filter(line -> line.startsWith("deploy mines")))
                .singleElement()
                .asString()
                .contains("0602");
        assertThat(orders).contains("I mine the enemy's ways to Village.");
    }
}

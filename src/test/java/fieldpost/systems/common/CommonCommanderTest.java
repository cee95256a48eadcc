package fieldpost.systems.common;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment.Manner;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OwnUnit;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.simulation.balance.Balance;
import fieldpost.simulation.balance.BalanceTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommonCommanderTest {
    private static final Seed DICE = Seed.ofPhrase("commander");
    private static final Map<String, Manner> FIRST = Map.of("first", Manner.FULL_STRENGTH);

    /** Three of Blue's units stand between a cheap place and a dear one. Red never comes. */
    private static GameSetup<?> field(String system, String west) {
        String type = system.equals("skirmish") ? "riflemen" : "infantry-battalion";
        return ScenarioFile.read(
                """
                format: 1
                system: SYSTEM
                turns: 5
                map:
                  terrain: |
                ROWS
                  places: {"WEST": [0105], East: [2005]}
                sides:
                  - id: blue
                    base: 1101
                    formations:
                      - id: first
                        units:
                          - {id: b1, type: TYPE, hex: 1002}
                          - {id: b2, type: TYPE, hex: 1104}
                          - {id: b3, type: TYPE, hex: 1202}
                  - id: red
                    formations: [{id: late, units: [{id: r1, type: TYPE, hex: 1106, arrives: 99}]}]
                victory: {objectives: [{place: "WEST", points: 1}, {place: East, points: 10}]}
                """.replace("SYSTEM", system)
                        .replace("TYPE", type)
                        .replace("WEST", west)
                        .replace("ROWS\n", ("    " + ". ".repeat(20).strip() + "\n").repeat(6)),
                Fieldpost.SYSTEMS);
    }

    private static GameSetup<?> bundled(String name) {
        return ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    }

    private static ScriptedGame played(GameSetup<?> setup, String orders, Map<String, Manner> computer, int turns) {
        ScriptedGame game = new ScriptedGame(setup, setup.scenario().orders(orders), DICE, computer);
        assertThat(game.playTo(turns).stream()
                        .flatMap(turn -> turn.reports().stream())
                        .flatMap(report -> report.findings().stream()))
                .isEmpty();
        return game;
    }

    private static String text(ScriptedGame game, String seat, int turn) {
        return game.played().find(seat, turn).orElseThrow().text();
    }

    private static Map<String, Manner> side(GameSetup<?> setup, String side, Manner manner) {
        return setup.scenario().seats().stream()
                .filter(seat -> seat.side().equals(side))
                .collect(Collectors.toMap(Seat::id, seat -> manner));
    }

    @ParameterizedTest
    @ValueSource(strings = {"initiative", "skirmish"})
    void itGoesByWorthUnlessItHasAMission(String system) {
        GameSetup<?> setup = field(system, "West");
        ScriptedGame obeying = played(setup, "seat blue\nmission first attack West", FIRST, 5);

        assertThat(played(setup, "", FIRST, 5).battle().truth().holders()).contains(new Truth.Holder("East", "blue"));
        assertThat(obeying.battle().truth().holders()).containsExactly(new Truth.Holder("West", "blue"));
        assertThat(ComputerOrders.reasonsIn(text(obeying, "first", 0)))
                .contains("My mission is to attack West.", "With 5 turns left, b1, b2 and b3 are to attack West.");
    }

    @ParameterizedTest
    @CsvSource({"initiative, reserve", "skirmish, reserve", "initiative, defend", "skirmish, defend"})
    void withNoGroundNamedAReserveOrADefenceStaysPut(String system, String task) {
        ScriptedGame game = played(field(system, "West"), "seat blue\nmission first " + task, FIRST, 3);

        assertThat(game.battle().view("blue").situation().units())
                .extracting(OwnUnit::hex)
                .containsExactly(new Hex(10, 2), new Hex(11, 4), new Hex(12, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Outline", "Hill #3", "East, Far"})
    void aPlaceWhoseNameWouldBeMisreadIsStillReached(String name) {
        GameSetup<?> setup = field("initiative", name);

        assertThat(played(setup, "seat blue\nmission first attack 0105", FIRST, 5)
                        .battle()
                        .truth()
                        .holders())
                .containsExactly(new Truth.Holder(name, "blue"));
    }

    @Test
    void takingOverItKeepsAnOpsheetThatLeadsWhereItWouldGoAndReplacesOneThatDoesNot() {
        String orders = """
                seat blue
                mission first attack East
                seat first
                opsheet round
                units b1 b2
                route 1501
                objective East
                end
                opsheet astray
                units b3
                objective 0101
                end
                """;

        assertThat(text(played(field("initiative", "West"), orders, FIRST, 1), "first", 1))
                .containsOnlyOnce("opsheet")
                .contains("units b3\n  objective East");
    }

    @Test
    void aStandInOrdersOnlyThoseWhoHaveNoOrders() {
        GameSetup<?> setup = field("skirmish", "West");
        ScriptedGame game = played(
                setup,
                "seat first\nopsheet astray\nunits b1 b2\nobjective 0101\nend",
                side(setup, "blue", Manner.STAND_IN),
                1);

        assertThat(text(game, "first", 1)).containsOnlyOnce("opsheet").contains("units b3\n");
        assertThat(text(game, "blue", 1).lines()).allMatch(line -> line.startsWith("#"));
    }

    @Test
    void itHoldsBothTownsKeepsAReserveAndRepeatsNoOrder() {
        GameSetup<?> setup = bundled("glitz-and-gritz");
        ScriptedGame game = played(setup, "", side(setup, "defender", Manner.FULL_STRENGTH), 1);

        assertThat(text(game, "defender", 0))
                .contains("mission glitz-garrison defend Glitz\n", "mission gritz-garrison defend Glitz Gritz\n");
        assertThat(text(game, "gritz-garrison", 0)).contains("opsheet reserve-1\n  units h3\n", "objective Gritz");
        assertThat(text(game, "defender", 1) + text(game, "gritz-garrison", 1)).doesNotContain("\nmission", "opsheet");
    }

    @ParameterizedTest
    @CsvSource({"glitz-and-gritz, attacker", "landing-party, russian"})
    void itWinsMostGamesAgainstTheStockPlansAndMoreThanTheEasyOne(String name, String side) {
        GameSetup<?> setup = bundled(name);
        List<Integer> wins = new ArrayList<>();
        for (Manner manner : List.of(Manner.FULL_STRENGTH, Manner.EASY)) {
            BalanceTally odds = Balance.of(setup, OrderFile.EMPTY, "", side(setup, side, manner))
                    .play(10, 1);
            assertThat(odds.cautions()).isEmpty();
            wins.add(odds.figures().wins().get(side));
        }

        assertThat(wins.get(0)).isGreaterThan(5).isGreaterThan(wins.get(1));
    }
}

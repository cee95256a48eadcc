package fieldpost.simulation.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    private static final String CROSSROADS =
            ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow();
    private static final String MARCH = """
            opsheet march attack
              units a
              zone 0101-1610
              objective 0905
              failure 0106
              if turn 2 then fire free
              if turn 11 then fire hold
              if losses over 5% then declare-failure
            end
            """;
    private static final int RUNS = 8;

    private final GameSetup<?> setup = ScenarioFile.read(CROSSROADS, Fieldpost.SYSTEMS);
    private final Battle<?> opening = setup.deploy(Seed.ofPhrase("game"), List.of());

    @Test
    void anUnopposedCompanyArrivesUnhurtAndItsConditionsAreCounted() {
        RehearsalSummary prospects = rehearse(opening, 0, MARCH, List.of(), List.of());

        assertThat(prospects.losses().runs()).isEqualTo(Map.of(0, RUNS));
        assertThat(prospects.whereabouts(prospects.companies().get(0), 0))
                .isEqualTo(Map.of(new Hex(1, 6), 100, new Hex(2, 6), 100, new Hex(1, 7), 100));
        assertThat(prospects.whereabouts(prospects.companies().get(0), 6)).containsEntry(new Hex(9, 5), 100);
        assertThat(prospects.arrivals()).singleElement().satisfies(arrival -> {
            assertThat(arrival.percent()).isEqualTo(100);
            assertThat(arrival.turns().runs()).isEqualTo(Map.of(1, RUNS));
        });
        assertThat(prospects.incidents())
                .extracting(
                        chance -> chance.what().cause() + ": " + chance.turns().runs())
                .containsExactly(
                        "if turn 2 then fire free: {2=8}",
                        "if turn 11 then fire hold: {}",
                        "if losses over 5% then declare-failure: {}");
    }

    @Test
    void aPencilledDefenderHoldsHisGroundAndMakesTheOpsheetFail() {
        var defender = new PencilledEnemy("rifle-platoon", 15, "dug-in", new Hex(9, 5), null);
        RehearsalSummary prospects = rehearse(opening, 0, MARCH, List.of(defender), List.of());

        assertThat(prospects.losses().runs()).hasSizeGreaterThan(1);
        assertThat(prospects.arrivals().get(0).percent()).isLessThan(50);
        assertThat(prospects.enemyWhereabouts(6).get(defender.hex())).isGreaterThan(50);
        assertThat(prospects.incidents())
                .anyMatch(chance -> chance.what().kind() == OpsheetIncident.Kind.FAILURE && chance.percent() > 50);
    }

    @Test
    void aPencilledAttackerMakesForHisHex() {
        var tanks = new PencilledEnemy("medium-tank", 2, "moving", new Hex(18, 5), new Hex(15, 1));

        assertThat(rehearse(opening, 0, "", List.of(tanks), List.of()).enemyWhereabouts(6))
                .containsEntry(tanks.goal(), 100);
    }

    @Test
    void contactsFightUnlessTheyAreLeftOut() {
        ScriptedGame match = new ScriptedGame(setup, setup.scenario().orders(""), Seed.ofPhrase("game"));
        int turn = 0;
        while (match.battle().view("blue").situation().contacts().isEmpty()) {
            match.playTo(turn++);
        }
        List<Contact> contacts = match.battle().view("blue").situation().contacts();
        RehearsalSummary without = rehearse(
                match.battle(),
                turn,
                "",
                List.of(),
                contacts.stream().map(Contact::id).toList());
        RehearsalSummary with = rehearse(match.battle(), turn, "", List.of(), List.of());

        assertThat(with.enemyWhereabouts(turn - 1).keySet())
                .hasSameElementsAs(contacts.stream().map(Contact::hex).toList());
        assertThat(with.enemyLosses().most()).isPositive();
        assertThat(without.tally().enemies()).isEmpty();
    }

    @Test
    void theOpeningIsRehearsedFromWhereTheDraftDeploys() {
        String free = CROSSROADS.replace("name: 1st Battalion", "name: 1st Battalion\n        deploy: 0101-0410");
        Battle<?> battle = ScenarioFile.read(free, Fieldpost.SYSTEMS).deploy(Seed.ofPhrase("game"), List.of());
        var inTheWay = new PencilledEnemy("rifle-platoon", 5, "ready", new Hex(4, 4), null);
        RehearsalSummary prospects = rehearse(battle, 0, "deploy a at 0404\n" + MARCH, List.of(inTheWay), List.of());

        assertThat(prospects.whereabouts(prospects.companies().get(0), 0)).isEqualTo(Map.of(new Hex(4, 4), 100));
        assertThat(prospects.tally().enemies()).as("an enemy in his own hex").isEmpty();
    }

    private static RehearsalSummary rehearse(
            Battle<?> battle, int turn, String draft, List<PencilledEnemy> enemies, List<String> leftOut) {
        var rehearsal = new Rehearsal(
                new Seat("first", "", "blue"),
                List.of(Submission.of("first", turn, draft)),
                new Rehearsal.Suppositions(enemies, leftOut, 6, RUNS));
        return new RehearsalSummary(IntStream.range(0, RUNS)
                .mapToObj(rehearsal.runs(battle.setup().system(), battle.view("blue")))
                .reduce(RehearsalTally.NONE, RehearsalTally::plus));
    }
}

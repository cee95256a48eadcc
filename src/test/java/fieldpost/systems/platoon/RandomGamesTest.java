package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.rules.Finding;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ComputerSide;
import fieldpost.systems.platoon.Habits.Habit;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("random")
class RandomGamesTest {
    private static final List<Audit.Verdict> BATTLES = IntStream.rangeClosed(1, Integer.getInteger("battles", 12))
            .parallel()
            .mapToObj(Audit::of)
            .toList();

    @Test
    void inRandomBattlesUnitsKeepToTheRulesAndGiveTheirReasons() {
        assertThat(BATTLES.stream().flatMap(battle -> battle.faults().stream())).isEmpty();
    }

    @Test
    void theStaffSeldomCrowdsMovesAMortarWithoutNeedOrWalksToAndFro() {
        Habits habits = Habits.sum(BATTLES.stream().map(Audit.Verdict::habits).toList());

        assertThat(habits.percent(Habit.CROWDING)).isLessThan(2);
        assertThat(habits.percent(Habit.RESTLESS_MORTAR)).isLessThan(3);
        assertThat(habits.percent(Habit.TO_AND_FRO)).isLessThan(1);
    }

    @Test
    void theComputerCouldTakeOverAnySideInAnyTurnWithoutAnError() {
        for (int number = 1; number <= Integer.getInteger("commanded", 2); number++) {
            RandomBattle battle = new RandomBattle(number);
            RandomGame game = new RandomGame(
                    ScenarioFile.read(battle.scenario(""), Fieldpost.SYSTEMS),
                    battle.orders(),
                    Seed.ofPhrase("commanded " + number));
            for (int turn = 0; game.hasNext(); turn++) {
                Appointment.Manner manner =
                        Appointment.Manner.values()[(number + turn) % Appointment.Manner.values().length];
                assertThat(ComputerSide.errors(game.battle(), number % 2 == 0 ? "blue" : "red", turn, manner))
                        .as("battle %d", number)
                        .isEmpty();
                game.next();
            }
        }
    }

    @Test
    void withEveryHouseRuleWaivedOnlyWhatCannotBeDoneIsSetAside() {
        List<Finding> findings = new ArrayList<>();
        for (int number = 1; number <= Integer.getInteger("waived", 3); number++) {
            RandomBattle battle = new RandomBattle(number);
            GameSetup<?> setup = ScenarioFile.read(battle.scenario(""), Fieldpost.SYSTEMS);
            RandomGame game = new RandomGame(setup, battle.orders(), Seed.ofPhrase("waived " + number));
            List<Ruling> waivers = setup.scenario().seats().stream()
                    .flatMap(seat -> OrderRulings.WAIVABLE.stream()
                            .map(rule -> new Ruling("waive " + seat.id() + " " + rule, "a trial")))
                    .toList();
            while (game.hasNext()) {
                game.next(waivers).reports().forEach(report -> findings.addAll(report.findings()));
            }
        }

        assertThat(findings).anyMatch(finding -> finding.message().toString().startsWith("Waived"));
        assertThat(findings)
                .filteredOn(finding -> finding.isError() && OrderRulings.WAIVABLE.contains(finding.rule()))
                .allMatch(finding -> finding.message().toString().endsWith("A waiver does not mend that.")
                        || finding.message().toString().contains("is off in this game"));
    }

    @Test
    void theyWadeCutWireMeetMinesRideChargeBoardAndPlayCardsAndFlares() {
        assertThat(BATTLES.stream().flatMap(battle -> battle.deeds().stream()).distinct())
                .contains("wading", "wire", "charge", "break-in", "boarding")
                .contains("mine", "minefield", "load", "unload")
                .contains("order-card", "order-roll", "flare", "flare-roll");
    }
}

package fieldpost.systems.platoon.commander;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** No order in any of these may draw an error: {@link Exercise} sees to that. */
class PlatoonCommanderTest {

    private static final String RED_STANDS =
            "seat enemy; turn 0; opsheet stand hasty-defence; units r; zone 0101-2414; objective %s; failure 2407; end";

    private static Exercise aCompanyAndAFarm() {
        return new Exercise().village("Farm", "1007", 10).rifles("first", "a", "0206", "0207", "0208");
    }

    @Test
    void takesAPlaceAndDigsInByAStandbyThatItHadReady() {
        Exercise.Played game = aCompanyAndAFarm().computer("first").playTo(9);

        assertThat(game.text("first", 0))
                .contains("opsheet take-farm attack", "opsheet hold-farm prepared-defence\n  standby");
        assertThat(game.text("first")).containsOnlyOnce("start hold-farm");
        assertThat(game.bluesPlaces()).containsExactly("Farm");
        assertThat(game.blue()).allMatch(unit -> unit.mode().equals("dug-in"));
    }

    @Test
    void leavesByAnExitWhereThatIsWhatScores() {
        Exercise.Played game = new Exercise()
                .rifles("first", "a", "0206", "0207", "0208")
                .exit("1401", 5)
                .computer("first")
                .playTo(8);

        assertThat(game.text("first")).contains("leaves the map");
        assertThat(game.blue()).isEmpty();
    }

    @Test
    void passesOverAPlaceThatIsScoredBeforeItCouldGetThere() {
        Exercise.Played game = aCompanyAndAFarm()
                .village("Town", "2003", "50, by: 1")
                .computer("first")
                .playTo(4);

        assertThat(game.text("first", 0)).contains("take-farm").doesNotContain("take-town");
    }

    @Test
    void findsTheBridgeToAPlaceBeyondARiver() {
        Exercise.Played game = new Exercise()
                .village("Town", "1303", 10)
                .road("1112", "1412")
                .river(12)
                .rifles("first", "a", "0803", "0804", "0805")
                .computer("first")
                .playTo(9);

        assertThat(game.bluesPlaces()).containsExactly("Town");
    }

    @Test
    void lightsItsGoalWhileItIsNightAndItHasTheRounds() {
        Exercise.Played game = new Exercise()
                .setting("night: [07:00, 12:00]")
                .village("Town", "1307", 10)
                .rifles("first", "a", "0706", "0707", "0708")
                .starShells(1)
                .computer("first")
                .playTo(3);

        assertThat(game.text("first")).containsOnlyOnce(" illum").contains("1307 illum", "star shell");
        assertThat(game.turns().get(1).truth().events())
                .anyMatch(event -> event.type().equals("illum"));
    }

    @Test
    void putsItsWeightOnWhatDecidesTheBattleAndSendsAGuardToTheRest() {
        Exercise.Played game = new Exercise()
                .village("Town", "1304", 30)
                .village("Mill", "0612", 10)
                .rifles("first", "a", "0206", "0207", "0208")
                .rifles("first", "b", "0306", "0307", "0308")
                .computer("first")
                .playTo(6);

        assertThat(game.bluesPlaces()).containsExactlyInAnyOrder("Town", "Mill");
        assertThat(game.blue())
                .filteredOn(unit -> unit.hex().distanceTo(Exercise.hex("1304")) <= 4)
                .hasSize(5);
    }

    @Test
    void takesWhatItsMissionNamesThoughAnotherPlaceIsWorthMore() {
        Exercise.Played game = aCompanyAndAFarm()
                .village("Hut", "0513", 1)
                .orders("seat blue; turn 0; mission first attack Hut")
                .computer("first")
                .playTo(6);

        assertThat(game.bluesPlaces()).containsExactly("Hut");
    }

    @Test
    void changesItsPlanWithItsMissionEvenForGroundThatScoresNothing() {
        Exercise.Played game = aCompanyAndAFarm()
                .orders("seat blue; turn 3; mission first defend 0402")
                .computer("first")
                .playTo(12);

        assertThat(game.blue()).allMatch(unit -> unit.hex().distanceTo(Exercise.hex("0402")) <= 2);
    }

    @Test
    void asTheReserveItGoesWhereItIsToldAndNoFarther() {
        Exercise.Played game = aCompanyAndAFarm()
                .orders("seat blue; turn 0; mission first reserve 0503")
                .computer("first")
                .playTo(6);

        assertThat(game.bluesPlaces()).isEmpty();
        assertThat(game.blue()).allMatch(unit -> unit.hex().distanceTo(Exercise.hex("0503")) <= 1);
        assertThat(game.text("first", 3)).contains("stand by: that is my mission");
    }

    @Test
    void keepsToItsSector() {
        Exercise.Played game = aCompanyAndAFarm()
                .village("Town", "1013", 40)
                .orders("seat blue; turn 0; sector first 0101-2409")
                .computer("first")
                .playTo(6);

        assertThat(game.bluesPlaces()).containsExactly("Farm");
        assertThat(game.turns().stream().flatMap(turn -> turn.truth().forces().get(0).units().stream()))
                .allMatch(unit -> unit.hex().row() <= 9);
    }

    @Test
    void answersANeighbourWhoAsksForPassageAndFire() {
        Exercise.Played game = aCompanyAndAFarm()
                .rifles("second", "b", "0212")
                .orders("seat second; turn 1; opsheet go move; units b; zone 0101-2414; objective 2002; failure 0212; "
                        + "pass-through first; fire-into first 1105-1309; end")
                .computer("first")
                .playTo(1);

        assertThat(game.text("first", 1))
                .contains("let-through second", "allow-fire second 1105-1309", "I agree to the requests of second");
    }

    @Test
    void takingOverItKeepsAnOpsheetThatIsWorking() {
        Exercise.Played game = aCompanyAndAFarm()
                .orders(
                        "seat first; turn 0; opsheet mine attack; units a; zone 0101-2414; route 0603; objective Farm; failure 0207; end")
                .computer("first")
                .playTo(2);

        assertThat(game.blue()).allMatch(unit -> "mine".equals(unit.opsheet()));
        assertThat(game.text("first", 1)).doesNotContain("take-farm", "cancel");
    }

    @Test
    void aStandInLeavesEvenAPoorPlanAlone() {
        Exercise.Played game = aCompanyAndAFarm()
                .rifles("first", "b", "0102")
                .orders(
                        "seat first; turn 0; opsheet sit hasty-defence; units a; zone 0101-2414; objective 0207; failure 0107; end")
                .computer(Appointment.Manner.STAND_IN, "first")
                .playTo(2);

        assertThat(game.statements("first", 1)).isEmpty();
        assertThat(game.text("first", 1)).contains("leave the standing orders as they are");
    }

    @Test
    void aStandInGivesOrdersToACompanyThatIsInContactWithNone() {
        Exercise.Played game = aCompanyAndAFarm()
                .rifles("first", "b", "0702")
                .company("enemy", "r", "type: rifle-platoon, mode: move", "1102")
                .orders(
                        "seat first; turn 0; opsheet sit hasty-defence; units a; zone 0101-2414; objective 0207; failure 0107; end")
                .computer(Appointment.Manner.STAND_IN, "first")
                .playTo(1);

        assertThat(game.text("first", 1)).containsOnlyOnce("opsheet ").contains("units b\n", "objective 0702\n");
    }

    @Test
    void shellsTheCrowdThatItSeesAndNotTheLonePlatoon() {
        Exercise.Played game = aCompanyAndAFarm()
                .battery()
                .paint('_', "1501", "1614")
                .company("first", "fo", "type: observer", "0207")
                .rifles("enemy", "r", "1503", "1503", "1503", "1511")
                .computer("first")
                .playTo(1);

        assertThat(game.text("first", 1))
                .containsPattern("artillery \\S+ 1503 he 1")
                .containsPattern("a battery on .*1503");
    }

    @Test
    void asksForNoShellsNextToItsOwnTroops() {
        Exercise.Played game = new Exercise()
                .village("Farm", "1007", 10)
                .battery()
                .rifles("first", "a", "1007")
                .rifles("enemy", "r", "1107", "1107")
                .company("first", "fo", "type: observer", "0807")
                .computer("first")
                .playTo(1);

        Matcher request = Pattern.compile("artillery \\S+ (\\d+) he").matcher(game.text("first", 1));
        assertThat(request.find()).isTrue();
        assertThat(Exercise.hex(request.group(1)).distanceTo(Exercise.hex("1007")))
                .isEqualTo(2);
    }

    @Test
    void givesUpALostCauseWhenLossesCount() {
        Exercise.Played game = new Exercise()
                .village("Farm", "1407", 2)
                .setting("tables: {victory: {step-lost: 1}}")
                .paint('_', "1305", "1509")
                .rifles("first", "a", "0206", "0207", "0208")
                .company(
                        "enemy",
                        "r",
                        "type: medium-tank",
                        "1406",
                        "1406",
                        "1408",
                        "1408",
                        "1507",
                        "1507",
                        "1508",
                        "1508",
                        "1506")
                .orders(RED_STANDS.formatted("1406-1508"))
                .orders(
                        "seat first; turn 0; opsheet mine attack; units a; zone 0101-2414; objective Farm; failure 0207; end")
                .computer("first")
                .playTo(4);

        assertThat(game.text("first", 1)).contains("no objective within reach is worth its losses");
        assertThat(game.blue()).isNotEmpty().noneMatch(unit -> "mine".equals(unit.opsheet()));
    }

    @Test
    void aSecondFormationStandsInReserveUntilTheEnemyBreaksIn() {
        Exercise.Played game = new Exercise()
                .village("Farm", "1207", 10)
                .rifles("first", "a", "1207", "1206", "1208")
                .rifles("second", "b", "0206", "0207", "0208")
                .company(
                        "enemy", "r", "type: rifle-platoon, arrives: 4", "2406", "2407", "2408", "2405", "2409", "2404")
                .orders(
                        "seat enemy; turn 0; opsheet go attack; units r; zone 0101-2414; objective Farm; failure 2407; end")
                .computer("first", "second")
                .playTo(10);

        assertThat(game.text("second", 3)).contains("this is the reserve").doesNotContain("start ");
        assertThat(game.text("second")).contains("start take-farm");
    }

    @Test
    void doesNotHaltAPersonsAttackByPassingThroughIt() {
        Exercise.Played game = aCompanyAndAFarm()
                .village("Hut", "1209", 3)
                .rifles("second", "b", "0610", "0611", "0612", "0613")
                .orders(
                        "seat first; turn 0; opsheet go attack; units a; zone 0101-1414; objective Farm; failure 0207; let-through second; end")
                .computer("second")
                .playTo(1);

        assertThat(game.text("second", 0)).contains("another formation goes first");
        assertThat(game.blue())
                .filteredOn(unit -> unit.company().equals("a"))
                .allMatch(unit -> unit.hex().column() > 2);
    }

    @Test
    void rehearsesAnAttackWhenItCouldWaitForHelp() {
        Exercise.Played game = new Exercise()
                .village("Farm", "1207", 10)
                .setting("rules: {spotting: off}")
                .turns(20)
                .rifles("first", "a", "0506", "0507", "0508", "0505", "0509")
                .company("second", "b", "type: rifle-platoon, arrives: 8", "0106", "0107", "0108")
                .company("enemy", "r", "type: rifle-platoon", "1207", "1206", "1208")
                .orders(RED_STANDS.formatted("Farm"))
                .computer("first", "second")
                .playTo(0);

        assertThat(game.text("first", 0)).contains("in rehearsal the attack");
    }

    @Test
    void overPeopleItGivesMissionsSectorsAndPrioritiesAndLeavesThemTheirTroops() {
        Exercise exercise = aCompanyAndAFarm().battery().rifles("second", "b", "0306", "0307");

        assertThat(exercise.computer("blue").playTo(1).text("blue"))
                .containsOnlyOnce("mission first attack Farm")
                .contains("mission second attack Farm", "sector first ", "sector second ", "priority artillery ")
                .doesNotContain("attach ");
        assertThat(exercise.computer("second").playTo(0).text("blue")).contains("attach b to first");
    }

    @Test
    void lendsAFormationTheCompanyThatItsOpeningPlanCountsOn() {
        Exercise.Played game = aCompanyAndAFarm()
                .rifles("second", "b", "0306", "0307")
                .orders(
                        "seat first; turn 0; opsheet go attack; units a b; zone 0101-2414; objective Farm; failure 0207; end")
                .computer("blue")
                .playTo(0);

        assertThat(game.blue()).allMatch(unit -> "go".equals(unit.opsheet()));
    }

    @Test
    void saysWhatItBelievesIntendsAndFears() {
        Exercise.Played game = new Exercise()
                .village("Farm", "1007", 10)
                .paint('~', "1301", "1314")
                .road("1207", "1308, 1407")
                .rifles("first", "a", "1007", "1006")
                .computer("first")
                .playTo(0);

        assertThat(ComputerOrders.reasonsIn(game.text("first", 0)))
                .containsExactly(
                        "We have Farm. I know of no enemy in or near it.",
                        "I want my force to hold Farm: the place is ours to keep.",
                        "I fear an attack on Farm through the defile at the road east of Farm (1308).");
    }

    @Test
    void countsTheEnemyByKind() {
        Exercise.Played game = aCompanyAndAFarm()
                .setting("rules: {spotting: off, intelligence-estimates: off}")
                .rifles("enemy", "r", "1007")
                .company("enemy", "t", "type: light-tank", "0906", "0906")
                .computer("first")
                .playTo(0);

        assertThat(game.text("first", 0)).contains("I count about 5 steps of infantry and 2 vehicles");
    }

    @Test
    void theEasyOpponentPreparesNothing() {
        Exercise.Played game =
                aCompanyAndAFarm().computer(Appointment.Manner.EASY, "first").playTo(8);

        assertThat(game.bluesPlaces()).containsExactly("Farm");
        assertThat(game.text("first")).doesNotContain("standby", "prepared-defence");
    }
}

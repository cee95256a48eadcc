package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.SupportForecast;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.cases.CaseScenario;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the staff tells a commander while he writes, beyond the findings themselves. */
class StaffAnswersTest {

    private static final String FIELD = """
            map: . . . . . . . . w . . . . .
            blue:
              sorties: 2
              observers: any
              batteries: [{id: guns, battalion: artillery, calibre: 105, observer: fo}]
            units: |
              blue first    a1 rifle-platoon 0101 company=a
              blue first    a2 rifle-platoon 0101 company=a
              blue first    fo observer      0201
              blue second   b1 rifle-platoon 0501 mode=move
              red  garrison r1 rifle-platoon 1401
            """;

    private static final Submission FIRST = Submission.of("first", 0, opsheet("hold", "a", "0101-0301", "0101", ""));
    private static final Submission SECOND = Submission.of("second", 0, opsheet("stay", "b1", "0401-0601", "0501", ""));

    private final Battle<?> opening = CaseScenario.of(YamlReader.read("the case", FIELD), Fieldpost.SYSTEMS)
            .deploy((turn, key, count, faces) -> 1, List.of());
    private final Battle<?> battle =
            opening.resolve(List.of(FIRST, SECOND), List.of()).next();

    @Test
    void aFindingIsMarkedOnTheHexesAtFault() {
        OrderPreview preview = check(orders("second", opsheet("push", "b1", "0201-0601", "0801", "")));
        assertThat(columns(preview, MapMark.Kind.ERROR)).containsExactlyInAnyOrder(2, 3, 8);
        assertThat(columns(preview.forSeat("first", false), MapMark.Kind.ERROR)).isEmpty();
        assertThat(columns(preview.forSeat("blue", true), MapMark.Kind.ERROR)).hasSize(3);

        assertThat(columns(check(orders("second", "artillery near 0601 he")), MapMark.Kind.WARNING))
                .containsExactly(5);
        assertThat(columns(check(orders("first", "unit a1 move 0701")), MapMark.Kind.ERROR))
                .containsExactly(7);
    }

    @Test
    void anOverlapCarriesThePassageThatWouldMendIt() {
        OrderPreview overlapping = check(orders("second", opsheet("stay", "b1", "0301-0601", "0501", "")));
        assertThat(overlapping.findings())
                .extracting(Finding::rule, Finding::remedy)
                .containsExactly(tuple("boundaries", new Finding.Remedy("pass-through", "first")));

        OrderPreview mended = check(orders("second", opsheet("stay", "b1", "0301-0601", "0501", "pass-through first")));
        assertThat(mended.findings()).noneMatch(Finding::isError);
    }

    @Test
    void leavingTheSectorHasNoRemedy() {
        OrderPreview outside = check(
                orders("blue", "sector second 0401-0501"),
                orders("second", opsheet("stay", "b1", "0401-0601", "0501", "")));
        assertThat(outside.findings())
                .filteredOn(Finding::isError)
                .extracting(Finding::rule, Finding::remedy)
                .containsExactly(tuple("boundaries", null));
    }

    @Test
    void aUnitShowsItsReachRangeAndExposure() {
        UnitSurvey lying = battle.view("blue").survey("a1").orElseThrow();

        assertThat(columns(lying, UnitSurvey.Kind.REACH))
                .as("half a move goes on getting up")
                .containsExactly(1, 2, 3, 4);
        assertThat(columns(battle.view("blue").survey("b1").orElseThrow(), UnitSurvey.Kind.RANGE))
                .as("not into a neighbour's zone, nor through the wood")
                .containsExactly(4, 6, 7, 8, 9);
        assertThat(columns(lying, UnitSurvey.Kind.EXPOSURE)).containsExactly(1, 2, 3, 4);

        UnitSurvey marching = opening.view("blue").survey("b1").orElseThrow();
        assertThat(columns(marching, UnitSurvey.Kind.EXPOSURE))
                .as("the wood hides it")
                .endsWith(9);
        assertThat(marching.extents().get(1).words()).hasToString("Fires up to 5 hexes, once in fire mode.");
    }

    @Test
    void anEnemyIsSurveyedNoMoreThanANameThatIsNobodys() {
        assertThat(battle.view("blue").survey("r1")).isEmpty();
        assertThat(battle.view("red").survey("r1")).isPresent();
    }

    @Test
    void aRequestForFireShowsWhoObservesItsHex() {
        OrderPreview seen = check(orders("first", "artillery x 0801 he"));
        assertThat(seen.marks().stream()
                        .filter(mark -> mark.kind() == MapMark.Kind.SIGHT_LINE)
                        .map(mark -> mark.path().get(0).column()))
                .containsExactly(5, 2, 1);
        assertThat(seen.forecast().shares().get(0).reason().toString()).endsWith("In sight of b1, fo, a1 and a2.");

        OrderPreview blind = check(orders("first", "artillery x 1201 he"));
        assertThat(blind.marks()).noneMatch(mark -> mark.kind() == MapMark.Kind.SIGHT_LINE);
        assertThat(blind.forecast().shares().get(0).reason().toString()).contains("No unit that can call fire");
    }

    @Test
    void airIsShownAsBarredExactlyWhereARequestIsAnError() {
        List<Integer> refused = IntStream.rangeClosed(1, 14)
                .filter(column -> !check(orders("first", "air x %02d01 1 area".formatted(column)))
                        .findings()
                        .isEmpty())
                .boxed()
                .toList();

        assertThat(columns(check(orders("first", "air x")), MapMark.Kind.BARRED))
                .isNotEmpty()
                .isEqualTo(refused);
        assertThat(columns(check(orders("first", "")), MapMark.Kind.BARRED)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"first second, GRANTED, REFUSED", "second first, REFUSED, GRANTED"})
    void theForecastIsWhatTheTurnThenGives(String priority, String first, String second) {
        List<Submission> orders = List.of(
                orders("first", "artillery x 0801 he"),
                orders("second", "artillery y 0801 he"),
                orders("blue", "priority artillery " + priority));
        SupportForecast forecast = battle.view("blue").check(orders).forecast();
        List<RequestOutcome> played =
                battle.resolve(orders, List.of()).resolution().reportFor("blue").requests();

        assertThat(forecast.shares())
                .extracting(
                        SupportForecast.Share::seat, share -> share.outlook().name())
                .containsExactlyInAnyOrder(tuple("first", first), tuple("second", second));
        assertThat(played)
                .extracting(
                        RequestOutcome::formation, outcome -> outcome.status().name())
                .containsExactlyInAnyOrder(tuple("first", first), tuple("second", second));
    }

    @Test
    void theOpeningOrdersAreForecastForTurnOne() {
        SupportForecast forecast = opening.view("blue")
                .check(List.of(
                        Submission.of("first", 0, "air x 1201 3 area\nartillery y 0801 he from 3\ninterdict 1 1201")))
                .forecast();

        assertThat(forecast.turn()).isEqualTo(1);
        assertThat(forecast.shares())
                .extracting(SupportForecast.Share::outlook)
                .containsExactly(
                        SupportForecast.Outlook.IN_PART,
                        SupportForecast.Outlook.REFUSED,
                        SupportForecast.Outlook.LATER);
        assertThat(forecast.spare()).hasToString("Batteries idle: guns. Sorties unused: 0 of 2.");
    }

    @ParameterizedTest
    @CsvSource({
        "0201-0601, pass-through first, let-through second",
        "0401-0601, fire-into first 0301, allow-fire second 0301"
    })
    void agreeingAmendsTheStandingOpsheetAndSettlesTheMatter(String zone, String asks, String answer) {
        Submission asking = orders("second", opsheet("stay", "b1", zone, "0501", asks));
        BoundaryRequest petition =
                check(asking, orders("first", "unit a1 dig")).petitions().get(0);
        assertThat(petition.host()).isEqualTo("first");
        assertThat(columns(check(asking).forSeat("first", false), MapMark.Kind.COVERED))
                .endsWith(3);
        assertThat(check(asking).forSeat("second", false).petitions()).isEmpty();
        assertThat(petition.agreed()).startsWith("unit a1 dig\n").endsWith("  " + answer + "\nend\n");

        Submission agreeing = orders("first", petition.agreed());
        assertThat(check(asking, agreeing).forSeat("first", false).petitions()).isEmpty();
        assertThat(check(asking, agreeing).findings()).isEmpty();
        assertThat(battle.resolve(List.of(asking, agreeing), List.of())
                        .resolution()
                        .reportFor("blue")
                        .opsheets())
                .extracting(OpsheetStatus::status)
                .map(Words::toString)
                .containsExactly("in effect from the start", "in effect from the start");
    }

    @Test
    void anAgreementDoesNotCallBackUnitsThatHaveLeftTheOpsheet() {
        Submission split = Submission.of("first", 0, FIRST.text() + opsheet("apart", "a2", "0101", "0101", ""));
        OrderPreview preview = opening.resolve(List.of(split, SECOND), List.of())
                .next()
                .view("blue")
                .check(List.of(orders("second", opsheet("stay", "b1", "0301-0601", "0501", "pass-through first"))));

        assertThat(preview.petitions().get(0).agreed()).contains("  units a1\n").doesNotContain("apart");
    }

    @Test
    void anOpsheetThatIsSetAsideForLeavingItsSectorStillAsks() {
        Submission sectors = orders("blue", "sector first 0101-0301\nsector second 0401-0901");
        Submission asking = orders("second", opsheet("stay", "b1", "0301-0601", "0501", "pass-through first"));
        OrderPreview before = check(sectors, asking);

        assertThat(before.findings()).anyMatch(Finding::isError);
        assertThat(check(
                                sectors,
                                asking,
                                orders("first", before.petitions().get(0).agreed()))
                        .findings())
                .isEmpty();
    }

    @Test
    void aStandbyHasNoArrowFromWhereItsUnitsAreNow() {
        String away = opsheet("away", "b1", "0401-1101", "1101", "%s");
        assertThat(check(orders("second", away.formatted(""))).marks())
                .anyMatch(mark -> mark.kind() == MapMark.Kind.ROUTE);
        assertThat(check(orders("second", away.formatted("standby"))).marks())
                .noneMatch(mark -> mark.kind() == MapMark.Kind.ROUTE)
                .anyMatch(mark -> mark.label().toString().equals("away (standby)"));
    }

    @Test
    void unitsAttachedInTheOpeningOrdersAreShownAsTheirNewFormations() {
        assertThat(opening.view("blue")
                        .check(List.of(Submission.of("blue", 0, "attach a to second")))
                        .units())
                .extracting(OwnUnit::formation)
                .containsExactly("second", "second", "first", "second");
    }

    private static String opsheet(String name, String units, String zone, String objective, String more) {
        return "opsheet %s hasty-defence\nunits %s\nzone %s\nobjective %s\nfailure %s\n%s\nend\n"
                .formatted(name, units, zone, objective, objective, more);
    }

    private static Submission orders(String seat, String text) {
        return Submission.of(seat, 1, text);
    }

    private OrderPreview check(Submission... orders) {
        return battle.view("blue").check(List.of(orders));
    }

    private static List<Integer> columns(OrderPreview preview, MapMark.Kind kind) {
        return preview.marks().stream()
                .filter(mark -> mark.kind() == kind)
                .flatMap(mark -> mark.area().stream())
                .map(Hex::column)
                .toList();
    }

    private static List<Integer> columns(UnitSurvey survey, UnitSurvey.Kind kind) {
        return survey.extents().stream()
                .filter(extent -> extent.kind() == kind)
                .flatMap(extent -> extent.area().stream())
                .map(Hex::column)
                .toList();
    }
}

package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the rule cases cannot show: the briefing, the live check, and scenarios that are refused. */
class DeploymentTest {
    private static final Seed SEED = Seed.ofPhrase("deployment");

    /** Blue's outpost looks over the plain, but not into the wood or behind it. */
    private static final String SCENARIO = """
      format: 1
      map:
        terrain: |
          . . . . . . w w . .
          . v . . . . w w v .
          . . . . . . w w . ~
        places: {Old Mill: [0202]}
      sides:
        - id: blue
          formations:
            - id: first
              deploy: 0101-0303
              units:
                - {id: b1, type: rifle-platoon}
                - {id: post, type: observer, hex: 0402}
        - id: red
          formations:
            - id: garrison
              deploy: 0501-1003
              units:
                - {id: r1, type: medium-tank, hex: 0502}
                - {id: r2, type: rifle-platoon}
      """;

    private static Battle<?> battle(String scenario, Ruling... rulings) {
        return ScenarioFile.read(scenario, Fieldpost.SYSTEMS).deploy(SEED, List.of(rulings));
    }

    private static Submission orders(String seat, String text) {
        return Submission.of(seat, 0, text);
    }

    /** The briefing as mail, the live check, and the report of turn 0. */
    private static String toldToBlue(String scenario, String redOrders) {
        Battle<?> battle = battle(scenario);
        SideView view = battle.view("blue");
        List<Submission> orders = List.of(
                orders("garrison", redOrders),
                orders("first", "deploy b1 at 0302\ndeploy post at 0502\ndeploy r1 at 0101"));
        return Saves.write(view.situation())
                + SeatReport.briefing(view.situation(), view.vocabulary().map(), "first", Language.ENGLISH)
                        .mail(ReportPostscript.NONE)
                        .html()
                + view.check(orders)
                + view.deployedBy(orders).survey("b1")
                + Saves.write(battle.resolve(orders, List.of()).resolution().reportFor("blue"));
    }

    @Test
    void neitherTheEnemysAreaNorHisDefaultsNorAnUnseenChoiceChangesAByteOfWhatASideIsTold() {
        String twin = SCENARIO.replace("0501-1003", "0801-1003").replace(", hex: 0502}", "}");
        String told = toldToBlue(SCENARIO, "deploy r1 at 1001\ndeploy r2 at 0902 hidden");

        assertThat(toldToBlue(twin, "deploy r1 r2 at 0903 move")).isEqualTo(told);
        assertThat(toldToBlue(twin, "")).isEqualTo(told);
        assertThat(toldToBlue(SCENARIO, "deploy r2 at 0902"))
                .as("the tank is left in sight")
                .isNotEqualTo(told);
    }

    @Test
    void beforeTurnZeroOnlyFixedUnitsSeeAndAreSeen() {
        String fixedTank = SCENARIO.replace("0501-1003", "0801-1003");

        assertThat(battle(SCENARIO).view("blue").situation().contacts()).isEmpty();
        assertThat(battle(SCENARIO).view("red").situation().contacts()).isEmpty();
        assertThat(battle(fixedTank).view("blue").situation().contacts())
                .extracting(Contact::hex)
                .containsExactly(new Hex(5, 2));
        assertThat(battle(fixedTank).view("red").situation().contacts())
                .extracting(Contact::hex)
                .containsExactly(new Hex(4, 2));
    }

    @Test
    void theAreaIsShownUntilTurnZeroIsPlayed() {
        Battle<?> battle = battle(SCENARIO.replace("0101-0303", "[Old Mill, 0101-0103]"));
        Report briefing = battle.view("blue").situation();
        Battle.Turn<?> played = battle.resolve(List.of(), List.of());

        assertThat(briefing.marks())
                .extracting(MapMark::area)
                .containsExactly(Area.of(new Hex(1, 1), new Hex(1, 2), new Hex(1, 3), new Hex(2, 2)));
        assertThat(briefing.writerAt("first")).isEqualTo(Grammar.Writer.DEPLOYING);
        assertThat(played.resolution().reportFor("blue").marks()).isEmpty();
        assertThat(played.next().view("blue").situation().writerAt("first")).isEqualTo(Grammar.Writer.FORMATION);
    }

    @Test
    void aVariantMayFixAUnitOutsideTheArea() {
        Battle<?> battle = battle(
                SCENARIO.replace("deploy: 0101-0303", "deploy: 0101-0303\n        variants: [{hexes: {b1: 0401}}]"));

        assertThat(battle.view("blue")
                        .check(List.of(orders("first", "deploy b1 at 0101")))
                        .findings())
                .extracting(Finding::message)
                .map(Words::toString)
                .containsExactly("Where b1 starts is laid down, at 0401. Leave it out.");
    }

    @Test
    void theRefereeCannotPutAUnitWhereTheEnemyMayDeploy() {
        assertThat(battle(SCENARIO).check(new Ruling("place blue b1 at 0601", "A patrol.")))
                .singleElement()
                .extracting(finding -> finding.message().toString())
                .asString()
                .contains("The enemy may deploy in 0601");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      0101-0303 | 0101-0503 | both sides could start in 0501
      hex: 0402 | hex: 0601 | both sides could start in 0601
      deploy: 0101-0303 | 'deploy: 0101-0303\n        variants: [{hexes: {b1: 0601}}]' | both sides could start in 0601
      0101-0303 | Old Mil | the set-up area cannot be read
      0101-0303 | 0101-0309 | the set-up area cannot be read
      0501-1003 | 1003 | no hex left in which r2 can stand
      deploy: 0101-0303 | name: First | "hex" is missing
      """)
    void anUnsoundSetUpIsRefused(String old, String changed, String cause) {
        assertThatThrownBy(() -> battle(SCENARIO.replace(old, changed)))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aMailReplacesOnlyTheSetUpOfTheUnitsThatItNames() {
        Vocabulary words = battle(SCENARIO).view("red").vocabulary();
        MailedOrderText mail = MailedOrderText.read(
                OrderSyntax.GRAMMAR, rule -> true, words, "garrison", 0, "Hello!\nDeploy R2 at 0902, hidden");

        assertThat(mail.amend(OrderSyntax.GRAMMAR, words, orders("garrison", "deploy r2 at 0701\ndeploy r1 at 1001"))
                        .lines())
                .containsExactly("Deploy R2 at 0902, hidden", "deploy r1 at 1001");
    }

    @Test
    void theEstimatesOfTheOpeningPositionAreAmongTheRollsOfTurnZeroOnce() {
        String farOff = SCENARIO.replace("0501-1003", "0801-1003")
                .replace("observer, hex: 0402", "observer, hex: 0102")
                .replace("0101-0303", "0201-0303");
        Battle.Turn<?> opening = battle(farOff).resolve(List.of(), List.of());

        assertThat(opening.resolution().truth().rolls())
                .extracting(Roll::key)
                .containsOnlyOnce(new RollKey("estimate", "blue", "vehicle", "0502"));
        assertThat(opening.next()
                        .resolve(List.of(), List.of())
                        .resolution()
                        .truth()
                        .rolls())
                .extracting(Roll::key)
                .doesNotContain(new RollKey("estimate", "blue", "vehicle", "0502"));
    }
}

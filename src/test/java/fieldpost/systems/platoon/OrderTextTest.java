package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.OrderTemplate;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderTextTest {
    private static final String SCENARIO =
            ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow();
    private static final GameSetup<?> STONNE = ScenarioFile.read(SCENARIO, Fieldpost.SYSTEMS);
    private static final SideView GERMAN =
            STONNE.deploy(Seed.ofPhrase("a"), List.of()).view("german");

    private static ParsedOrders read(String text) {
        return STONNE.system().orders().read(Submission.of("first", 0, text), GERMAN.vocabulary());
    }

    private static List<Order> meaning(String text) {
        ParsedOrders script = read(text);
        assertThat(script.findings()).isEmpty();
        return script.statements().stream()
                .flatMap(statement -> Stream.concat(Stream.of(statement), statement.clauses().stream()))
                .map(Statement::order)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            unit a1 move la-berliere 2522           | UNIT A1 MOVE La Berlière, 2522
            unit a1 move la-berliere 2522           | unit a1 move "La Berliere"\u00a02522 # go
            unit a hold                             | unit 1st Company hold
            interdict 1 0101-0806                   | interdict 1 0101 – 0806
            artillery x 2522 he 2 from 3 for 2      | artillery x 2522 HE 2 for 2 from 3
            unit a1 mode move                       | unit a1 mode-move
            priority air first second               | priority air I Battalion Grossdeutschland, second
            start main-attack                       | start Main Attack
            """)
    void theSameOrderCanBeTypedInManyWays(String plain, String typed) {
        assertThat(meaning(typed)).isEqualTo(meaning(plain));
    }

    @Test
    void aNameMayHoldAKeywordAndDefenceMayBeSpelledEitherWay() {
        assertThat(meaning("opsheet main attack attack\nend"))
                .containsExactly(new Opsheet.Head("main-attack", OpsheetType.ATTACK));
        assertThat(meaning("opsheet move north hasty defense\nend"))
                .containsExactly(new Opsheet.Head("move-north", OpsheetType.HASTY_DEFENCE));
    }

    @Test
    void notBindsTighterThanAndAndThatTighterThanOr() {
        Clause.Trigger trigger = (Clause.Trigger)
                meaning("opsheet x move\nif turn 3 or not under-fire and losses over 20% then b hold 2\nend")
                        .get(1);

        assertThat(trigger.condition())
                .isEqualTo(new Condition.Any(List.of(
                        new Condition.TurnReached(3),
                        new Condition.All(List.of(
                                new Condition.Not(new Condition.UnderFire("")), new Condition.LossesOver("", 20))))));
        assertThat(trigger.company()).isEqualTo("b");
        assertThat(trigger.action()).isEqualTo(new Action.Hold(2));
    }

    private static Condition condition(String text) {
        return ((Clause.Trigger)
                        meaning("opsheet x move\nif " + text + " then dig\nend").get(1))
                .condition();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turn 2 and not enemy in Stonne for 2  | turn 2 and ((not (enemy in Stonne)) for 2 turns)
            a losses over 40% or b under-fire     | (1st Company losses over 40 %)or(b under fire)
            enemy tank over 3 in Bois Carré       | not (not (enemy tank over 3 steps in "Bois Carré"))
            turn 2                                | ((((((((turn 2))))))))
            """)
    void aConditionCanBeTypedInManyWays(String plain, String typed) {
        assertThat(condition(typed)).isEqualTo(condition(plain));
    }

    @Test
    void aBracketInANameIsPartOfIt() {
        assertThat(condition("(opsheet plan (b) active)")).isEqualTo(new Condition.OpsheetIs("plan-(b)", true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (((((((((turn 2))))))))) then dig        | Brackets may go 8 levels deep
            (turn 2 then dig                         | write ")" to close the bracket, not "then"
            (turn 2)) then dig                       | write "then", not ")"
            turn 2 for 0 then dig                    | a number from 1 to 999
            enemy over many in Stonne then dig       | a number from 0 to 999
            enemy in Stonne then air x enemy area    | a number from 1 to 99
            """)
    void aConditionThatCannotBeReadSaysWhatToWrite(String line, String advice) {
        assertThat(read("opsheet x move\nif " + line + "\nend").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message().toString()).contains(advice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            unit a1 dance                 | write move, fire, smoke, overrun, hold
            unit a1 move Stone            | Did you mean "Stonne"?
            unit a1 move Bois Care 2522   | "Bois Care" is neither a hex (0101 to 5050) nor a place on the map. Did you mean "Bois Carré"?
            unit a1 move 5151             | off the map, which runs from 0101 to 5050
            artilery x 2522 he            | Did you mean "artillery"?
            artillery x 2522 gas          | write he, smoke or illum, not "gas"
            air x 2522 0 area             | a number from 1 to 99
            zone 0101-0505                | belongs between the lines "opsheet" and "end"
            opsheet x attack              | has no "end"
            unit a1 hide now              | complete before "now"
            seat second                   | These are the orders of first for turn 0
            """)
    void whatCannotBeReadSaysWhatToWrite(String line, String advice) {
        assertThat(read("\n" + line).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.line()).isEqualTo(2);
            assertThat(finding.rule()).isEqualTo("syntax");
            assertThat(finding.message().toString()).contains(advice);
        });
    }

    @Test
    void anErrorSetsAsideOneStatementAndNothingAfterAnotherSeatIsRead() {
        ParsedOrders script = read("opsheet x attack\nzone nowhere\nend\nunit a1 hold\nturn 4\nunit a2 hold");

        assertThat(script.sound()).extracting(Statement::line).containsExactly(4);
        assertThat(script.unread()).extracting(Line::number).containsExactly(5, 6);
    }

    @Test
    void mangledOrdersGiveFindingsAndNeverACrash() {
        Random random = new Random(1);
        int findings = 0;
        for (int i = 0; i < 400; i++) {
            Submission stock = STONNE.scenario().stockOrders().submissions().get(i % 3);
            findings += GERMAN.check(List.of(Submission.of(stock.seat(), 0, Mangled.of(stock.text(), random))))
                    .findings()
                    .size();
        }
        assertThat(findings).isGreaterThan(200);
    }

    @Test
    void theTemplateSaysWhatEachBlankStandsFor() {
        assertThat(OrderTemplate.of(STONNE.orders(), "german", Grammar.Writer.OVERALL, 1, Language.ENGLISH))
                .contains("dedicate BATTERY FORMATION");
        assertThat(OrderTemplate.of(STONNE.orders(), "first", Grammar.Writer.FORMATION, 1, Language.ENGLISH))
                .contains("[from TURN] [for TURNS]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Łódź        | lodz
            Bjørn       | bjorn
            Sacré-Cœur  | sacre coeur
            Groß Berg   | gross-berg
            St. Menges  | st menges
            St. Menges  | St. Menges
            Farm, North | Farm, North
            Hill #3     | hill 3
            """)
    void aPlaceIsTypedOnAnyKeyboard(String name, String typed) {
        GameSetup<?> renamed =
                ScenarioFile.read(SCENARIO.replace("Water Tower: [", '"' + name + "\": ["), Fieldpost.SYSTEMS);
        Vocabulary words = new Vocabulary(renamed.scenario().map(), List.of());

        assertThat(renamed.orders()
                        .read(Submission.of("first", 0, "artillery x " + typed + " he"), words)
                        .statements())
                .extracting(Statement::order)
                .isEqualTo(meaning("artillery x 2024 he"));
    }
}

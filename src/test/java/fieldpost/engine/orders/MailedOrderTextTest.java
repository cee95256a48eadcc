package fieldpost.engine.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.GameDice;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Language;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.yaml.ScenarioFile;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MailedOrderTextTest {
    private static final GameSetup<?> SETUP = FrozenScenario.of(
                    ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS)
            .open(Fieldpost.SYSTEMS);
    private static final Grammar GRAMMAR = SETUP.system().orders();
    private static final Vocabulary WORDS = SETUP.deploy(
                    new GameDice(Seed.ofHex("00".repeat(32)), List.of()), List.of())
            .view("blue")
            .vocabulary();
    private static final String NORTH =
            "opsheet north road attack\n  units a\n  # slowly\n  objective Village\n\nend\n";
    private static final String LONG = """
            opsheet south attack
              zone 0101 0102 0103 0104 0105 0106 0107 0108 0201 0202 0203 0204 0205 0206 0207 0208 0301-0308
              task a route 0101 0102 0103 0104 0105 0106 0107 0108 0201 0202 objective 0203
              if enemy in 0101 0102 0103 0104 0105 0106 0107 0108 and not under-fire then artillery x 0203 he
              cautious
            end
            unit a1 move 0101 0102 0103 0104 0105 0106 0107 0108 0201 0202 0203 cautious
            unit a2 hold
            """;

    @Test
    void anOpsheetIsReplacedWhereItStandsAndTheRestIsLeftAsTyped() {
        String other = "Opsheet North-Road move\nend\n";

        assertThat(amend("# plan\n" + NORTH + "unit a1 HOLD\n", other))
                .isEqualTo("# plan\n" + other + "unit a1 HOLD\n");
        assertThat(amend(NORTH, "start north road")).isEqualTo(NORTH + "start north road\n");
    }

    @Test
    void allOfAUnitsLinesGoTogetherEvenFaultyOnes() {
        assertThat(amend("unit a1 mvoe 0202\nunit a2 dig\nunit a1 hide\n", "unit A1 move 0203\nunit a1 dig"))
                .isEqualTo("unit A1 move 0203\nunit a1 dig\nunit a2 dig\n");
    }

    @Test
    void requestsShareTheirNamesAndPrioritiesHaveNone() {
        assertThat(amend("artillery x 0202 he\nartillery y 0203 he\n", "air x 0202 1 area"))
                .isEqualTo("air x 0202 1 area\nartillery y 0203 he\n");
        assertThat(amend("priority air first\npriority artillery first\n", "priority air second"))
                .isEqualTo("priority air second\npriority artillery first\n");
    }

    @Test
    void cancelTakesBackThisTurnsOrderAndOtherwiseGoesToTheStaff() {
        assertThat(amend(NORTH + "air x 0202 1 area\n", "cancel north road\ncancel y"))
                .isEqualTo("air x 0202 1 area\ncancel y\n");
    }

    @Test
    void anOpsheetWithAFaultLeavesTheSoundOneStanding() {
        String faulty = "opsheet north road move\n  unts b\nend";

        assertThat(amend(NORTH, faulty)).isEqualTo(NORTH);
        assertThat(read(faulty).faults()).extracting(Finding::line).containsExactly(2);
    }

    @Test
    void nothingIsAddedWhereItWouldNotBeRead() {
        assertThat(amend("turn 9\nunit a1 dig\n", "unit a1 hide")).isEqualTo("unit a1 hide\nturn 9\nunit a1 dig\n");
    }

    @Test
    void linesBrokenAtAnyMarginGiveTheSameOrders() {
        for (int margin = 64; margin <= 80; margin++) {
            String wrapped = LONG.replaceAll("(?m)^(?=.{%d})(.{1,%d}) ".formatted(margin + 1, margin), "$1\n");
            assertThat(wrapped).isNotEqualTo(LONG);
            assertThat(amend("", wrapped)).as("margin %d", margin).isEqualTo(LONG);
        }
    }

    @Test
    void aGreetingAfterALongLineIsNoPartOfIt() {
        MailedOrderText mail = read("unit a1 move 0101 0102 0103 0104 0105 0106 0107 0108 0201 0202\nThanks, Anna");

        assertThat(mail.passages()).hasSize(1);
        assertThat(mail.faults()).isEmpty();
        assertThat(mail.chatter()).extracting(Line::text).containsExactly("Thanks, Anna");
    }

    @Test
    void theTemplateOrdersNothing() {
        MailedOrderText mail = read(OrderTemplate.of(GRAMMAR, "first", Grammar.Writer.FORMATION, 1, Language.ENGLISH));

        assertThat(mail.text())
                .contains("# opsheet NAME attack", "#   zone AREA", "# end")
                .doesNotContain("priority");
        assertThat(List.of(mail.passages(), mail.faults(), mail.chatter())).allMatch(List::isEmpty);
    }

    @Test
    void whateverIsReadFromMangledTextCanBeSentTwice() {
        var random = new Random(5);
        for (int run = 0; run < 300; run++) {
            String orders = mangled(random);
            String mail = mangled(random).replace("turn", "");

            String once = amend(orders, mail);

            assertThat(amend(once, mail).lines())
                    .as("run %d", run)
                    .containsExactlyInAnyOrderElementsOf(once.lines().toList());
        }
    }

    @Test
    void aStatementWhoseRuleIsOffIsAnErrorUnderThatRuleAndProseIsNot() {
        String text =
                "Give my regards to Bob\nflare attack\nsuppress nobody 0505\nopsheet north move\n  card rally\nend";

        MailedOrderText mail = MailedOrderText.read(GRAMMAR, SETUP.scenario().rules()::isOn, WORDS, "first", 1, text);

        assertThat(mail.faults())
                .extracting(fault -> fault.line() + " " + fault.rule())
                .containsExactly("2 signal-flares", "3 suppression-fire", "5 order-cards");
        assertThat(mail.faults().get(0).message().toString())
                .isEqualTo("The rule signal-flares is off in this game. Remove the line.");
        assertThat(mail.chatter()).extracting(Line::text).containsExactly("Give my regards to Bob");
        assertThat(mail.passages()).isEmpty();
    }

    private static String mangled(Random random) {
        var text = new StringBuilder(NORTH + LONG);
        for (int cut = 0; cut < 3; cut++) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(9),
                    List.of("\n", "#", "\"", " ", "\nturn 7\n").get(random.nextInt(5)));
        }
        return text.toString();
    }

    private static MailedOrderText read(String mail) {
        return MailedOrderText.read(GRAMMAR, rule -> true, WORDS, "first", 1, mail);
    }

    private static String amend(String orders, String mail) {
        return read(mail).amend(GRAMMAR, WORDS, Submission.of("first", 1, orders));
    }
}

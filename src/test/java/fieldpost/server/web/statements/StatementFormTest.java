package fieldpost.server.web.statements;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** On the platoon grammar, which has every kind of slot that a commander meets. */
class StatementFormTest {
    private static final GameSetup<?> CROSSROADS = ScenarioFile.read(
            ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    private static final Grammar GRAMMAR = CROSSROADS.system().orders();
    private static final Vocabulary VOCABULARY =
            CROSSROADS.deploy(Seed.ofPhrase("form"), List.of()).view("blue").vocabulary();
    private static final StatementForm BLANK = StatementForm.blank(GRAMMAR, Grammar.Writer.FORMATION, VOCABULARY);

    private static final String ATTACK = """
            # The main effort
            opsheet take-village attack
              units a b mg1
              zone 0101-1510 # all of it
              if request prep refused then hold 2
              objective Village
              failure Orchard 0208 then fall-back
            end

            artillery prep 1205 he for 2
            unit a1 move 0305 cautious
            """;

    private static final List<String> LINES =
            Stream.concat(ATTACK.lines(), """
            OPSHEET "main effort" Hasty Defense
            opsheet
            End # of it
            route Orchard, 1008
            zone outline 0101 0901 0909
            task a support Village route 0505
            reserve b at 0208
            fire within 3
            standby
            note Ask <the> "mayor" & wait
            if enemy vehicle in Village and not under-fire then a artillery x 1305 smoke
            Unit A2 mode move
            unit nobody fire 1205
            unit fo1 follow a
            air strike 1305 1 point from 3
            interdict 1 1505-1805 targets vehicle
            priority artillery first
            start fall-back
            seat first
            turn 7
            """.lines()).toList();

    @Test
    void tidyTextComesBackToTheLetter() {
        assertThat(resent(read(ATTACK)).text()).isEqualTo(ATTACK);
    }

    @Property(tries = 400, seed = "1940")
    void anyTextComesBackWithEveryWordAndTheSameMeaning(@ForAll("orders") String typed) {
        String back = resent(read(typed)).text();

        assertThat(words(back)).isEqualTo(words(typed));
        assertThat(meaning(back)).isEqualTo(meaning(typed));
        assertThat(resent(read(back)).text()).isEqualTo(back);
    }

    @Provide
    Arbitrary<String> orders() {
        Arbitrary<String> sound = Arbitraries.of(LINES);
        Arbitrary<String> cutShort = sound.flatMap(
                line -> Arbitraries.integers().between(0, line.length()).map(length -> line.substring(0, length)));
        Arbitrary<String> overlong = sound.map(line -> line + " 9999");
        return Arbitraries.oneOf(List.of(sound, sound, sound, cutShort, overlong))
                .list()
                .ofMaxSize(25)
                .map(lines -> String.join("\n", lines));
    }

    @Test
    void aNewOpsheetHasANameOfItsOwnAndAsksForWhatItNeeds() {
        StatementForm form = resent(BLANK.edited("add 0:opsheet", "plan-")).edited("add 0:opsheet", "plan-");

        assertThat(form.text()).isEqualTo("opsheet plan-a attack\nend\n\nopsheet plan-b attack\nend\n");
        assertThat(entries(form).get(0).clauses())
                .extracting(clause -> clause.syntax().keyword())
                .containsExactly("units", "zone", "route", "objective", "failure", "preliminary");
    }

    @Test
    void removingAnOpsheetTakesItsClausesAndNothingElse() {
        assertThat(read(ATTACK).edited("remove 2", "").text())
                .isEqualTo("# The main effort\nartillery prep 1205 he for 2\nunit a1 move 0305 cautious\n");
    }

    @Test
    void aClauseThatIsAllowedOnceIsOfferedUntilItIsThere() {
        StatementForm form = read(ATTACK);

        assertThat(entries(form).get(1).moreOffers())
                .anyMatch(offer -> offer.title().toString().equals("Standby"));
        assertThat(entries(form.edited("add 2:standby", "")).get(1).moreOffers())
                .noneMatch(offer -> offer.title().toString().equals("Standby"));
    }

    @Test
    void aClauseThatAFindingAdvisesIsAddedByAButton() {
        StatementForm form = read("opsheet x move\nzone 0101-0505\nend");
        List<Finding> findings = List.of(
                new Finding(
                        "first",
                        "boundaries",
                        Finding.Severity.ERROR,
                        2,
                        Words.verbatim("Keep out."),
                        new Finding.Remedy("pass-through", "first")),
                Finding.unreadable("first", 2, Words.verbatim("Or add \"let-through first\".")));

        List<FormLayout.Offer> remedies = form.layout(findings, List.of()).entries().stream()
                .flatMap(entry -> entry.remedies().stream())
                .toList();

        assertThat(remedies)
                .extracting(offer -> offer.title().toString())
                .containsExactly("Pass through: 1st Battalion");
        assertThat(form.edited(remedies.get(0).command(), "").text())
                .isEqualTo("opsheet x move\n  zone 0101-0505\n  pass-through first\nend\n");
    }

    @Test
    void aFaultyLineReturnsToItsFieldWithItsFinding() {
        StatementForm form = read("# First\n\n\nopsheet x move\nzone Vilage\nunits a\nend");

        FormLayout.Entry zone = form.layout(script(form.text()).findings(), List.of()).entries().stream()
                .filter(entry -> !entry.faults().isEmpty())
                .findFirst()
                .orElseThrow();

        assertThat(zone.syntax().keyword()).isEqualTo("zone");
        assertThat(zone.fields().get(0).value()).isEqualTo("Vilage");
        assertThat(zone.faults().get(0).message().toString()).contains("Did you mean \"Village\"?");
    }

    @Test
    void everyPhraseOfTheMenusIsOneThatTheReaderKnows() {
        Map<Slot.Kind, String> samples = Map.of(
                Slot.Kind.NUMBER, "2",
                Slot.Kind.NAME, "x",
                Slot.Kind.TEXT, "06:40",
                Slot.Kind.HEX, "0303",
                Slot.Kind.HEXES, "0303 0404",
                Slot.Kind.ROUTE, "0202 0303",
                Slot.Kind.AREA, "0101-0303");
        List<PhraseMenus> sentences = read(ATTACK).layout(List.of(), List.of()).sentences();
        List<List<String>> written = sentences.stream()
                .map(sentence -> sentence.ways().stream()
                        .map(way -> way.gaps().stream()
                                        .map(gap -> " " + gap.slot().lead() + " "
                                                + (gap.options().isEmpty()
                                                        ? samples.get(gap.slot().kind())
                                                        : gap.options().get(0).value()))
                                        .reduce(way.phrase().keyword(), String::concat)
                                + way.phrase().sign())
                        .toList())
                .toList();
        ParsedOrders script = script(Stream.concat(
                        written.get(0).stream().map(condition -> "if " + condition + " then hide"),
                        written.get(1).stream().map(action -> "if under-fire then " + action))
                .collect(Collectors.joining("\n", "opsheet x attack\n", "\nend")));

        assertThat(script.findings()).isEmpty();
        assertThat(script.statements().get(0).clauses()).hasSize(42);
    }

    private static StatementForm read(String text) {
        return BLANK.plus(Submission.of("first", 1, text));
    }

    private static List<FormLayout.Entry> entries(StatementForm form) {
        return form.layout(List.of(), List.of()).entries();
    }

    /** As a browser would post it. */
    private static StatementForm resent(StatementForm form) {
        Map<String, String> fields = new HashMap<>();
        for (FormLayout.Entry entry : entries(form)) {
            fields.put("r" + entry.id(), entry.kind());
            fields.put("r" + entry.id() + ".remark", entry.remark().replace("\n", "\r\n"));
            entry.fields().forEach(field -> fields.put(field.name(), field.value()));
        }
        return BLANK.posted(fields);
    }

    /** The form closes every block, and spells keywords its own way. */
    private static List<String> words(String text) {
        return Pattern.compile("[^\\s,#]+")
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .flatMap(word -> Stream.of(word.group().split("-")))
                .filter(word -> !word.equals("end"))
                .sorted()
                .toList();
    }

    private static List<String> meaning(String text) {
        return script(text).statements().stream()
                .flatMap(statement -> Stream.concat(Stream.of(statement), statement.clauses().stream()))
                .map(statement -> statement.order().toString())
                .toList();
    }

    private static ParsedOrders script(String text) {
        return GRAMMAR.read(Submission.of("first", 1, text), VOCABULARY);
    }
}

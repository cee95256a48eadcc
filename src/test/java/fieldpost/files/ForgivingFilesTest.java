package fieldpost.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.dice.Seed;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.systems.platoon.Platoon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ForgivingFilesTest {
    private static final RuleSystems SYSTEMS = new RuleSystems(List.of(new Platoon()));
    private static final String CLEAN =
            ScenarioFile.bundled("crossroads", SYSTEMS).orElseThrow();
    private static final String HEAD = CLEAN.substring(0, CLEAN.indexOf("orders: |"));
    private static final String ORDERS = CLEAN.substring(HEAD.length() + "orders: |\n".length());
    private static final String EXPECTED = played(CLEAN);

    static Stream<Named<UnaryOperator<String>>> scenarios() {
        return Stream.of(
                Named.of("tabs for two spaces", text -> indented(text, "  ")),
                Named.of("tabs for four spaces", text -> indented(text, "    ")),
                Named.of("tabs for eight spaces", text -> indented(text, "        ")),
                Named.of("tabs after colons", text -> text.replace(": ", ":\t")),
                Named.of("a code fence", text -> "```yaml\n" + text),
                Named.of("blank lines", text -> text.replace("\n", "\n\n")),
                Named.of(
                        "capital keys",
                        text -> Pattern.compile("\\b[a-z-]+:")
                                .matcher(text)
                                .replaceAll(key -> key.group().toUpperCase(Locale.ROOT))),
                Named.of(
                        "capital values",
                        text -> text.replace("rifle-platoon", "Rifle Platoon")
                                .replace("dug-in", "DUG IN")
                                .replace(" w ", " W ")
                                .replace("true", "TRUE")),
                Named.of(
                        "5.0",
                        text -> text.replace("format: 1", "format: 1.0")
                                .replace("150,", "150.0,")
                                .replace("2 2 2", "2.0 2.0 2.0")),
                Named.of(
                        "decimal commas",
                        text -> text.replace("turns: 12", "turns: 12,0")
                                .replace("calibre: 150,", "calibre: 150,0,")
                                .replace("2 2 2", "2,0 2,0 2,0")),
                Named.of(
                        "curly quotes",
                        text -> text.replace("\"06:00\"", "“06:00”")
                                .replace("hex: 0106", "hex: ‘0106’")
                                .replace("Orchard:", "„Orchard“:")),
                Named.of(
                        "curly quotes around a colon",
                        text -> text.replace("title: The Crossroads", "title: “Crossroads: a primer”")),
                Named.of("lost zeros", text -> text.replaceAll("\\b0([1-9][0-9]{2})\\b", "$1")),
                Named.of(
                        "a spreadsheet's time and yes",
                        text -> text.replace("\"06:00\"", "6:00:00").replace("true", "x")),
                Named.of("rows with tabs", text -> text.replaceAll("(?<=[ .][.wvo_012]) (?=[.wvo_012](\\s))", "\t")),
                Named.of("rows with semicolons", text -> rows(text, ";")),
                Named.of("rows with commas", text -> rows(text, ",")));
    }

    static Stream<Named<UnaryOperator<String>>> orders() {
        return Stream.of(
                Named.of("capitals", text -> text.toUpperCase(Locale.ROOT)),
                Named.of("cells with tabs", text -> cells(text, "\t")),
                Named.of("cells with semicolons", text -> cells(text, ";")),
                Named.of("cells with commas", text -> cells(text, ",")),
                Named.of(
                        "5.0",
                        text -> text.replace("within 3", "within 3.0")
                                .replace("turn 0", "turn 0.0")
                                .replace("75%", "75.00%")),
                Named.of(
                        "decimal commas",
                        text -> text.replace("from 1 for 6", "from 1,0 for 6,00")
                                .replace("75%", "75,0 %")),
                Named.of(
                        "curly quotes",
                        text -> text.replace("route Orchard", "route ‘Orchard’")
                                .replace("seat first", "seat “1st Battalion”")),
                Named.of(
                        "lost zeros",
                        text -> text.replace("0101-1610", "101–1610").replace("0208", "208")));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aScenarioPlaysTheSameWith(UnaryOperator<String> mangling) {
        assertThat(mangling.apply(HEAD)).isNotEqualTo(HEAD);
        assertThat(played(mangling.apply(HEAD) + "orders: |\n" + ORDERS)).isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @MethodSource("orders")
    void ordersPlayTheSameWith(UnaryOperator<String> mangling) {
        assertThat(mangling.apply(ORDERS)).isNotEqualTo(ORDERS);
        assertThat(played(HEAD + "orders: |\n" + mangling.apply(ORDERS))).isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turns: 12    | turns: 1,000   | not "1,000"
            calibre: 150 | calibre: 150,5 | not "150,5"
            hex: 0106    | hex: 16        | not "16"
            """)
    void whatIsDoubtfulIsRefused(String clean, String doubtful, String message) {
        assertThatThrownBy(() -> ScenarioFile.read(CLEAN.replace(clean, doubtful), SYSTEMS))
                .hasMessageContaining(message);
    }

    private static String played(String text) {
        GameSetup<?> setup = ScenarioFile.read(text, SYSTEMS);
        assertThat(setup.scenario().stockOrders().findings()).isEmpty();
        Battle<?> battle = setup.deploy(Seed.ofPhrase("one"), List.of());
        List<Object> story = new ArrayList<>(List.of(setup.scenario().timetable()));
        for (int turn = 0; turn <= 2; turn++) {
            Battle.Turn<?> played =
                    battle.resolve(setup.scenario().stockOrders().forTurn(turn), List.of());
            story.add(played.resolution().truth().forces());
            story.add(played.resolution().truth().rolls());
            battle = played.next();
        }
        return story.toString();
    }

    private static String indented(String text, String tab) {
        return Pattern.compile("(?m)^ +")
                .matcher(text)
                .replaceAll(indent -> indent.group().replace(tab, "\t"));
    }

    private static String rows(String text, String separator) {
        return Pattern.compile("(?m)(?<=^    )(\\S ){17}\\S$")
                .matcher(text)
                .replaceAll(row -> row.group().replace(" ", separator));
    }

    private static String cells(String text, String separator) {
        return text.lines()
                .map(line -> "  " + line.strip().replace(" ", separator) + separator.repeat(3) + "\n")
                .collect(Collectors.joining());
    }
}

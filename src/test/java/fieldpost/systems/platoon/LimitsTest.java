package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The timeout is there only to turn a hang into a failure. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final String SMALL = scenario(3, 2);
    private static final SideView ON_THE_LARGEST_MAP =
            read(scenario(200, 2)).deploy(Seed.ofPhrase("a"), List.of()).view("blue");

    /** Blue has all the units but one. */
    private static String scenario(int size, int units) {
        String row = "    " + ".".repeat(size) + "\n";
        var grid = new Grid(size, size);
        String blue = lines(
                units - 1,
                i -> "          - {id: b%d, company: c%1$d, type: rifle-platoon, hex: %s}"
                        .formatted(i, grid.label(new Hex(1 + i % size, 1 + i / size))));
        return """
                format: 1
                sides:
                  - id: red
                    formations: [{id: second, units: [{id: r1, type: rifle-platoon, hex: %s}]}]
                  - id: blue
                    formations:
                      - id: first
                        units:
                %smap:
                  terrain: |
                %s""".formatted(grid.label(new Hex(size, size)), blue, row.repeat(size));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(joining());
    }

    private static GameSetup<?> read(String text) {
        return ScenarioFile.read(text, Fieldpost.SYSTEMS);
    }

    @Test
    void theLargestScenarioIsRead() {
        assertThat(read(scenario(200, 5_000) + "description: " + "x".repeat(4_000_000))
                        .scenario()
                        .map()
                        .grid())
                .isEqualTo(new Grid(200, 200));
    }

    static Stream<Arguments> excessiveScenarios() {
        return Stream.of(
                arguments("longer than 5 MB", SMALL + "#".repeat(5_000_000)),
                arguments("from 1 to 200", scenario(201, 2)),
                arguments("5,000 units, and this one has 5001", scenario(200, 5_001)),
                arguments("250,000 lines", SMALL + "\n".repeat(4_000_000)),
                arguments("250,000 values", "format: [" + "a,".repeat(2_400_000) + "]"),
                arguments(
                        "aliases repeat",
                        "a0: &a0 [x, x]\n"
                                + lines(15, i -> "a%d: &a%1$d [%s]".formatted(i + 1, ("*a" + i + ",").repeat(9)))),
                arguments("aliases repeat", "a: &a " + "x".repeat(1_000_000) + "\nb: [" + "*a,".repeat(100_000) + "]"),
                arguments("20 levels", "format: &a [*a]"),
                arguments("20 levels", "[".repeat(4_000_000)),
                arguments("20 levels", "- ".repeat(2_000_000)),
                arguments("unknown key", SMALL + "? " + "x".repeat(4_000_000) + "\n: 1"),
                arguments("200 letters", SMALL + "title: " + "x".repeat(201)),
                arguments("has 2000000 hexes", SMALL + "  height: [" + "1 ".repeat(2_000_000) + ", 1, 1]"),
                arguments("40,000 things", SMALL + "  roads: [" + "0101 ".repeat(900_000) + "]"),
                arguments("100,000 hexes", scenario(200, 2) + "  roads: [" + "001001 200200 ".repeat(10_000) + "]"),
                arguments("1,000 places", SMALL + "  places:\n" + lines(1_001, i -> "    p" + i + ": 0101")),
                arguments("100 formations", SMALL.replace("map:", lines(100, i -> "      - id: f" + i) + "map:")),
                arguments(
                        "200 batteries",
                        SMALL.replace("map:", "    batteries:\n" + lines(201, i -> "      - id: g" + i) + "map:")),
                arguments("256 KB", SMALL + "orders: |\n" + "  unit b0 hold\n".repeat(30_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("excessiveScenarios")
    void aScenarioPastALimitIsRefusedInAFewWords(String cause, String text) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(ScenarioFault.class)
                .extracting(Throwable::getMessage)
                .asString()
                .contains(cause)
                .hasSizeLessThan(1_100);
    }

    static Stream<Arguments> excessiveOrders() {
        String opsheet = "opsheet x attack\nunits b0\n";
        return Stream.of(
                arguments("200 lines could not be read", "x\n".repeat(130_000)),
                arguments("100 opsheets", lines(8_000, i -> "opsheet x" + i + " move\nend")),
                arguments("2,000 lines", "unit b0 hold\n".repeat(20_000)),
                arguments("5,000 hexes", ("unit b0 move " + "200199 001001 ".repeat(250) + "\n").repeat(70)),
                arguments("a million hexes", ("unit b0 move " + "001001-200200 ".repeat(250) + "\n").repeat(70)),
                arguments("a million hexes", "interdict 1 outline 001001 200001 200200\n".repeat(6_000)),
                arguments(
                        "a million hexes",
                        opsheet + ("if " + "enemy in 001001-200200 or ".repeat(140) + "turn 2 then hide\n").repeat(60)),
                arguments("longer than 4000", opsheet + "if " + "not ".repeat(60_000) + "under-fire then hide\nend"),
                arguments("8 levels", opsheet + "if " + "(".repeat(3_000) + "under-fire then hide\nend"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("excessiveOrders")
    void ordersPastALimitGetAFinding(String cause, String text) {
        assertThat(ON_THE_LARGEST_MAP
                        .check(List.of(Submission.of("first", 0, text)))
                        .findings())
                .extracting(Finding::message)
                .map(Words::toString)
                .anyMatch(message -> message.contains(cause));
    }

    @Test
    @Tag("random")
    void textMangledLetterByLetterGivesAFindingOrAMessage() {
        String scenario = ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow();
        GameSetup<?> setup = read(scenario);
        SideView blue = setup.deploy(Seed.ofPhrase("a"), List.of()).view("blue");
        String orders =
                setup.scenario().stockOrders().find("first", 0).orElseThrow().text();
        Random random = new Random(2);
        int refused = 0;
        int faulted = 0;
        int rounds = Integer.getInteger("fieldpost.mangled", 150);
        for (int i = 0; i < rounds; i++) {
            try {
                read(Mangled.byLetters(scenario, random));
            } catch (ScenarioFault fault) {
                assertThat(fault.getMessage()).doesNotContain("Exception");
                refused++;
            }
            String text = Mangled.byLetters(orders, random);
            assertThat(setup.scenario().orders("seat first\n" + text).findings())
                    .allMatch(finding -> finding.line() > 0);
            faulted += blue.check(List.of(Submission.of("first", 0, text)))
                            .findings()
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(List.of(refused, faulted)).allMatch(count -> count > rounds / 2 && count < rounds);
    }

    @Test
    void ofManyUnitsWithoutOrdersAReportNamesTheFirstAndCountsTheRest() {
        Report report = read(scenario(20, 61))
                .deploy(Seed.ofPhrase("a"), List.of())
                .resolve(List.of(), List.of())
                .resolution()
                .reports()
                .get(1);

        assertThat(report.events())
                .map(Observation::text)
                .anySatisfy(text -> assertThat(text).contains("b18 and 41 others have no orders"));
    }
}

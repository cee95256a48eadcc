package fieldpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.TextFile;
import fieldpost.files.ground.SketchedGround;
import fieldpost.files.ground.source.SheetPlacement;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RootCommandTest {
    @TempDir
    Path folder;

    private record Ran(int status, String out, String err) {
        JsonNode json() {
            return new JsonMapper().readTree(out);
        }
    }

    private static Ran run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = RootCommand.run(
                Fieldpost.SYSTEMS,
                List.of(),
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private JsonNode written(String path) throws IOException {
        return new JsonMapper().readTree(Files.readString(folder.resolve(path)));
    }

    @Test
    void checkGivesEachFaultItsLineAndExitsWithOne() throws IOException {
        Ran ran = run(
                "check",
                "crossroads",
                file("o.txt", "seat first\nturn 1\nunit a1 dance\nturn 5\nair\nseat nobody\n"),
                "--json");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.json()
                        .path("findings")
                        .valueStream()
                        .map(finding -> finding.path("rule").asString() + " " + finding.path("line")))
                .containsExactlyInAnyOrder("syntax 3", "syntax 5", "syntax 6");
        assertThat(run("check", "crossroads").status()).isZero();
    }

    @Test
    void ordersForTurnsPastTheEndAreNamed() throws IOException {
        Path late = file("late.txt", "seat first\nturn 2\nunit a1 dig\nturn 99\n\nunit a1 dig\n");
        String warning = late + ": first, line 6: warning (syntax): The game ends with turn 12";

        assertThat(run("check", "crossroads", late).out()).contains(warning, "Warnings: 1.");
        assertThat(run("play", "crossroads", late, "--turns", 0, "--out", folder.resolve("game"))
                        .err())
                .contains(warning)
                .hasLineCount(1);
    }

    @Test
    void checkNamesTheFileOfEachFault() throws IOException {
        Path blue = file("blue.txt", "seat first\nunit a1 dance\n");
        Path red = file("red.txt", "seat garrison\nunit c1 dance\n");

        assertThat(run("check", "crossroads", blue, red).out())
                .contains(blue + ": first, line 2", red + ": garrison, line 2")
                .doesNotContain(" or " + red);
    }

    @Test
    void aCompanyCannotHaveTheIdOfAnotherUnit() throws IOException {
        String scenario =
                TextFile.bundled("systems/platoon/scenarios/crossroads.yaml").orElseThrow();

        assertThat(run("check", file("s.yaml", scenario.replace("company: b", "company: a1")))
                        .err())
                .contains("\"a1\" is used for a company and for a unit");
    }

    @Test
    void anUnusableFileOrArgumentGetsOnePlainLineAndExitsWithTwo() throws IOException {
        Map<Ran, String> refusals = Map.of(
                run("check", file("empty.yaml", "")),
                "empty.yaml: The file is empty.",
                run("check", "waterloo"),
                "neither a file nor a bundled scenario (stonne, crossroads, two-bridges",
                run("check", "crossroads", folder.resolve("lost.txt")),
                "lost.txt: there is no such file",
                run("play", "crossroads", "--turns", "many", "--out", folder),
                "--turns",
                run("play", "crossroads", "--turns", 0, "--out", file("taken", "")),
                "cannot be written",
                run("cases", file("case.yaml", "case: x\nmap: . .")),
                "case.yaml: Line 1",
                run("check", "crossroads", file("long.txt", "#".repeat(256 * 1024 + 1))),
                "256 KB",
                run("check", file("long.yaml", "#".repeat(5_000_001))),
                "5 MB",
                run("dance"),
                "dance");

        refusals.forEach((ran, cause) -> {
            assertThat(ran.status()).as(cause).isEqualTo(2);
            assertThat(ran.err()).contains(cause).hasLineCount(1).doesNotContain("Exception");
        });
    }

    @Test
    void balancePlaysFilesOfOrdersInPlaceOfTheStockPlans() throws IOException {
        Path idle = file(
                "idle.txt",
                "seat nobody\n"
                        + "seat %s\nturn 0\nopsheet rest\nunits %s\nend\n"
                                .repeat(2)
                                .formatted("west", "w1", "east", "e1"));

        Ran ran = run("balance", "glitz-and-gritz", idle, "--games", 3, "--json");

        assertThat(ran.json().at("/wins/defender").asInt()).isEqualTo(3);
        assertThat(ran.json().at("/losses/defender/most").asInt()).isZero();
        assertThat(ran.err()).contains(idle + ": ", "line 1: error");
        assertThat(run("balance", "glitz-and-gritz", idle, "--games", 1).out()).contains("1 game on " + idle);
        assertThat(run("balance", "glitz-and-gritz", "no-such.txt").status()).isEqualTo(2);
    }

    @Test
    void theComputerPlaysTheSeatsThatAreNamedAndItsOrdersAreWritten() throws IOException {
        run(
                "play",
                "glitz-and-gritz",
                "--computer",
                "West Brigade",
                "--computer-side",
                "defender",
                "--turns",
                1,
                "--out",
                folder);

        assertThat(folder.resolve("orders").toFile().list())
                .containsExactlyInAnyOrder("west.txt", "defender.txt", "glitz-garrison.txt", "gritz-garrison.txt");
        assertThat(Files.readString(folder.resolve("orders/west.txt")))
                .startsWith("seat west\n\nturn 0\n# ")
                .contains("\nturn 1\n");
        assertThat(run(
                                "balance",
                                "glitz-and-gritz",
                                "--games",
                                1,
                                "--computer",
                                "west",
                                "--computer-side",
                                "defender",
                                "--easy",
                                "defender")
                        .out())
                .contains(
                        "Played by the computer and the stock plans for The Attackers, and by the easy computer for The Defenders.");
    }

    @Test
    void aSeatOrSideThatTheComputerCannotFillIsRefused() {
        assertThat(List.of(
                        run("play", "crossroads", "--computer", "frist", "--out", folder),
                        run("balance", "crossroads", "--computer-side", "first"),
                        run("balance", "crossroads", "--easy", "red")))
                .allMatch(ran -> ran.status() == 2)
                .extracting(ran -> ran.err().strip())
                .containsExactly(
                        "--computer: there is no seat \"frist\". Write blue, first, red or garrison.",
                        "--computer-side: there is no side \"first\". Write blue or red.",
                        "--easy: the computer has no seat of red. Add --computer-side red.");
    }

    @Test
    void balancePrintsItsFiguresAsJsonOrAsText() {
        JsonNode json = run("balance", "crossroads", "--games", 2, "--json").json();
        assertThat(json.path("games").asInt()).isEqualTo(2);
        assertThat(json.path("wins").propertyNames()).containsExactly("blue", "red", "draw");
        assertThat(json.path("wins").valueStream().mapToInt(JsonNode::asInt).sum())
                .isEqualTo(2);
        assertThat(json.has("compare")).isFalse();
        assertThat(run("balance", "crossroads", "--games", 2, "--compare", "ambush")
                        .out())
                .contains("== Rule off ==", "0.0% (0.0 to 65.8)", "Who holds Village", "of 2 pairs went the same way");
        assertThat(run("balance", "crossroads", "--games", 0))
                .isEqualTo(new Ran(2, "", "--games must be from 1 to 100000, not 0." + System.lineSeparator()));
        assertThat(run("balance", "crossroads", "--compare", "luck").err())
                .contains("no rule \"luck\"")
                .hasLineCount(1);
    }

    @Test
    void playWritesTheSameBytesFromTheSameSeedAndPutsFaultyOrdersInTheReport() throws IOException {
        Path orders = file("o.txt", "seat first\nturn 1\nunit a1 dance\n");
        for (String out : List.of("one", "two")) {
            assertThat(run("play", "crossroads", orders, "--turns", 1, "--seed", "s", "--out", folder.resolve(out))
                            .status())
                    .isZero();
        }

        for (String name : List.of(
                "referee.json",
                "blue.json",
                "blue.txt",
                "blue.html",
                "blue.png",
                "red.json",
                "red.txt",
                "red.html",
                "red.png")) {
            assertThat(folder.resolve("one/turn-01/" + name))
                    .isNotEmptyFile()
                    .hasSameBinaryContentAs(folder.resolve("two/turn-01/" + name));
        }
        assertThat(folder.resolve("one/turn-02")).doesNotExist();
        assertThat(run("play", "crossroads", "--turns", 0, "--out", folder.resolve("two"))
                        .err())
                .contains("turn-01 and any later turns are left from an earlier game");
        assertThat(written("one/turn-01/blue.json").at("/findings/0/line").asInt())
                .isEqualTo(3);
        // The seat gave no opening of its own, and so has the stock one.
        assertThat(written("one/turn-00/blue.json").at("/units/0/opsheet").asString())
                .isEqualTo("take-village");
    }

    @Test
    void rulesListsEveryRuleWithAtLeastTwoCases() {
        JsonNode rules = run("rules", "--json").json().path("rules");

        assertThat(rules.valueStream())
                .allMatch(rule -> rule.path("cases").asInt() >= 2)
                .map(rule ->
                        rule.path("system").asString() + " " + rule.path("key").asString())
                .containsExactlyElementsOf(Fieldpost.SYSTEMS.all().stream()
                        .flatMap(system ->
                                system.catalogue().rules().stream().map(rule -> system.key() + " " + rule.key()))
                        .toList());
    }

    @Test
    void aCaseThatFailsIsNamedAndExitsWithOne() throws IOException {
        Ran ran = run(
                "cases",
                file(
                        "case.yaml",
                        "case: Platoons fly\nmap: . .\nunits: blue first b1 rifle-platoon 0101\nexpect: blue unit hex=0201\n"));

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("Platoons fly", "0 of 1 cases hold");
    }

    @Test
    void springsOwnSettingsStartTheServer() {
        assertThat(RootCommand.areMeant(new String[] {"--server.port=8081"})).isFalse();
        assertThat(RootCommand.areMeant(new String[] {"--help"})).isTrue();
        assertThat(run("play", "--help").out()).contains("--seed");
    }

    @Test
    void importMapReportsWhatIsNotMappedUntilATableMapsIt() throws IOException {
        Path map = file("farm.tmx", TextFile.bundled("tiled/farm.tmx").orElseThrow());
        file("ground.tsx", TextFile.bundled("tiled/ground.tsx").orElseThrow());

        JsonNode bare = run("import-map", map, "--json").json();
        assertThat(Stream.of("columns", "rows", "hexes", "holes")
                        .map(key -> bare.get(key).asInt()))
                .containsExactly(4, 3, 11, 1);
        assertThat(bare.at("/unmapped/0/where").asString()).isEqualTo("0103");
        assertThat(run("import-map", map).err()).contains("ground:3 (swamp) is not mapped", "1 hex: 0403");

        Ran mapped = run("import-map", map, "--table", file("table.yaml", "ground:3: water"), "--tile", "empty=open");
        assertThat(mapped.err()).isEmpty();
        assertThat(mapped.out()).startsWith("map:").contains("~ . . .");
        assertThat(run("import-map", map, "--tile", "swamp=bog").status()).isEqualTo(2);
    }

    @Test
    void importGroundPrintsAMapThatAScenarioCanUse() throws IOException {
        Path map = Files.write(
                folder.resolve("andes.osm"),
                SketchedGround.village(new SheetPlacement(-33.5, -70.5, 12, 10, 114.3))
                        .xml());
        Path tile = Files.write(folder.resolve("S34W071.hgt"), SketchedGround.tile(1201, (column, row) -> column));
        List<Object> words =
                List.of("import-ground", map, "--elevation", tile, "--columns", 12, "--rows", 10, "--centre");
        Function<List<Object>, Ran> with =
                more -> run(Stream.concat(words.stream(), more.stream()).toArray());

        String sides = "- {id: %s, formations: [{id: %<s-1, units: [{id: u, type: mortar, hex: %s}]}]}\n";
        String yaml = with.apply(List.of("-33.5,-70.5")).out();
        Path scenario = file(
                "s.yaml",
                "format: 1\n" + yaml + "sides:\n" + sides.formatted("blue", "0101") + sides.formatted("red", "1210"));
        assertThat(run("check", scenario).status()).isZero();
        assertThat(with.apply(List.of("33.5 S, 70.5 W", "--json"))
                        .json()
                        .at("/places/Galgenberg/0")
                        .asString())
                .isEqualTo("0308");
        assertThat(with.apply(List.of("33.5,70.5")))
                .matches(ran ->
                        ran.status() == 2 && ran.out().isEmpty() && ran.err().contains("N33E070.hgt is missing"));
    }
}

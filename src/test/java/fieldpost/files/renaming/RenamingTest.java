package fieldpost.files.renaming;

import static fieldpost.Fieldpost.SYSTEMS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.GameSetup;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.files.sheets.ImportPreview;
import fieldpost.files.sheets.Spreadsheets;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.simulation.OrderFileCheck;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenamingTest {
    private static final String FIRST = "sides/0/formations/0";
    private static final ScenarioDraft FILE = ScenarioDraft.of("""
            format: 1
            map: {terrain: ". . . . . . . ."}
            sides:
              - id: blue
                batteries: [{id: guns, observer: fo}, {id: more, battalion: guns, calibre: 75}]
                formations:
                  - id: first
                    name: The Rifles
                    companies: {a: Able}
                    variants: [{name: Late, hexes: {a1: 0201}, arrives: {a: 3}}]
                    units:
                      - {id: a1, type: rifle-platoon, company: a, hex: 0101, name: Vanguard}
                      - {id: a2, type: rifle-platoon, company: a, hex: 0201}
                      - {id: b1, type: rifle-platoon, company: b, hex: 0301}
                      - {id: fo, type: observer, hex: 0101}
              - id: red
                batteries: [{id: guns}]
                formations: [{id: second, units: [{id: a1, type: mortar, company: a, hex: 0801}]}]
            orders: |
              seat blue
              dedicate guns The Rifles
              seat first
              opsheet go attack
                units a, Company B
                if Able reaches 0501 then a declare-failure
                if Vanguard reaches 0601 then declare-failure
              end
              barrage guns guns 0801 from 3 for 1
              dedicate more first
              seat red
              dedicate guns second
            """);

    @Test
    void aBatteryTakesItsOrdersAndItsBattalionAlong() {
        ScenarioDraft after = set(FILE, "sides/0/batteries/0/id", "thunder");

        assertThat(orders(after))
                .contains(
                        "dedicate thunder The Rifles",
                        "barrage guns thunder 0801 from 3 for 1",
                        "dedicate guns second");
        assertThat(value(after, "sides/0/batteries/1/battalion")).isEqualTo("thunder");
    }

    @Test
    void aUnitTakesItsVariantsAndItsBatteryAlong() {
        ScenarioDraft after = set(set(FILE, FIRST + "/units/0/id", "point"), FIRST + "/units/3/id", "eyes");

        assertThat(value(after, FIRST + "/variants/0/hexes/point")).isEqualTo("0201");
        assertThat(value(after, "sides/0/batteries/0/observer")).isEqualTo("eyes");
        assertThat(orders(after)).isEqualTo(orders(FILE));
    }

    @Test
    void whatWentByAnOldNameGoesByItsId() {
        ScenarioDraft after = set(FILE, FIRST + "/name", "The Guards");
        after = set(after, FIRST + "/companies/a", "Alpha");

        assertThat(orders(after)).contains("dedicate guns first", "if a reaches 0501 then a declare-failure");
        assertThat(orders(set(FILE, FIRST + "/units/0/name", ""))).contains("if a1 reaches 0601 then declare-failure");
        assertThat(orders(set(FILE, FIRST + "/units/1/id", "vanguard")))
                .as("a name that another's new id would hide")
                .contains("if a1 reaches 0601 then declare-failure");
    }

    @Test
    void aCompanyIsRenamedWhenItsLastUnitIs() {
        ScenarioDraft half = set(FILE, FIRST + "/units/0/company", "x");
        ScenarioDraft after = set(half, FIRST + "/units/1/company", "x");

        assertThat(orders(half)).isEqualTo(orders(FILE));
        assertThat(orders(after)).contains("units x, Company B", "if x reaches 0501 then x declare-failure");
        assertThat(value(after, FIRST + "/companies/x")).isEqualTo("Able");
        assertThat(value(after, FIRST + "/variants/0/arrives/x")).isEqualTo("3");
        assertThat(orders(set(FILE, FIRST + "/units/2/company", "c"))).contains("units a, c");
        assertThat(orders(set(FILE, FIRST + "/units/2/company", "a")))
                .as("a company that is merged hands its orders to nobody")
                .isEqualTo(orders(FILE));
    }

    @Test
    void anIdThatIsTakenIsRefusedWhereSomethingWouldFollowIt() {
        assertThatThrownBy(() -> set(FILE, "sides/0/batteries/0/id", "more")).hasMessageContaining("more is taken");
        assertThatThrownBy(() -> set(FILE, FIRST + "/id", "second")).hasMessageContaining("second is taken");
    }

    @Test
    void aSpreadsheetRenamesToo() {
        ImportPreview units = reimported(FILE, "units", csv -> csv.replace("\"first\"", "\"guards\""));
        units = reimported(
                units.after(),
                "units",
                csv -> csv.replace("\"fo\"", "\"eyes\"")
                        .replace("\"a\"", "\"x\"")
                        .replaceFirst("\"a1\"", "\"point\""));
        ScenarioDraft after = reimported(units.after(), "batteries", csv -> csv.replace("\"more\"", "\"light\""))
                .after();

        assertThat(units.notes()).anyMatch(note -> note.startsWith("fo is taken to be eyes"));
        assertThat(orders(after)).contains("seat guards", "units x, Company B", "dedicate light guards");
        assertThat(value(after, FIRST + "/variants/0/hexes/point")).isEqualTo("0201");
        assertThat(ScenarioFile.read(after.text(), SYSTEMS)
                        .scenario()
                        .sides()
                        .get(0)
                        .formations())
                .hasSize(1);
    }

    @Test
    void anotherUnitInTheRowOfOneThatIsGoneGetsNoneOfItsOrders() {
        ImportPreview preview =
                reimported(FILE, "units", csv -> csv.replace("\"fo\",\"observer\"", "\"m1\",\"mortar\""));

        assertThat(preview.changes()).hasSize(2);
        assertThat(value(preview.after(), "sides/0/batteries/0/observer")).isEqualTo("fo");
    }

    @Test
    @Tag("long")
    void stonneStaysSoundWhenEverythingInItIsRenamed() {
        aBundledScenarioStaysSoundWhenEverythingInItIsRenamed("stonne");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossroads", "millers-ford", "glitz-and-gritz", "landing-party"})
    void aBundledScenarioStaysSoundWhenEverythingInItIsRenamed(String name) {
        ScenarioDraft file =
                ScenarioDraft.of(ScenarioFile.bundled(name, SYSTEMS).orElseThrow());
        List<String> findings = findings(file);
        int number = 0;
        for (YamlPath side : file.items(Renaming.SIDES)) {
            for (RenameCandidate member :
                    RenameCandidate.of(file, side, SYSTEMS.of(file.root()).scenarioKeys())) {
                if (member.sort() != VocabularyTerm.Sort.COMPANY) {
                    file = set(file, member.path().then("id").written(), "new" + ++number);
                }
            }
        }

        assertThat(findings(file)).isEqualTo(findings);
        assertThat(orders(file)).anyMatch(line -> line.startsWith("seat new"));
    }

    private static List<String> findings(ScenarioDraft file) {
        GameSetup<?> setup = ScenarioFile.read(file.text(), SYSTEMS);
        return OrderFileCheck.of(setup, setup.scenario().stockOrders()).stream()
                .map(finding -> finding.severity() + " " + finding.rule())
                .sorted()
                .toList();
    }

    private static ScenarioDraft set(ScenarioDraft file, String path, String value) {
        return new Renaming(file, SYSTEMS.of(file.root()), (was, is) -> {})
                .follow(file.with(YamlPath.read(path), value));
    }

    private static ImportPreview reimported(ScenarioDraft file, String sheet, UnaryOperator<String> change) {
        var sheets = new Spreadsheets(file, SYSTEMS);
        String csv = new String(sheets.csv(sheet, false).orElseThrow(), StandardCharsets.UTF_8);
        ImportPreview preview = sheets.preview(sheet, change.apply(csv).getBytes(StandardCharsets.UTF_8));
        assertThat(preview.faults()).isEmpty();
        return preview;
    }

    private static String value(ScenarioDraft file, String path) {
        return file.text(YamlPath.read(path));
    }

    private static List<String> orders(ScenarioDraft file) {
        return value(file, "orders").lines().map(String::strip).toList();
    }
}

package fieldpost.files.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.dice.Seed;
import fieldpost.files.TextFile;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.files.yaml.YamlReader;
import fieldpost.systems.platoon.Platoon;
import fieldpost.systems.platoon.rules.Tables;
import fieldpost.tiny.Patrols;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetsTest {
    static final RuleSystems SYSTEMS = new RuleSystems(List.of(new Platoon(), new Patrols()));
    static final ScenarioDraft CROSSROADS = bundled("crossroads");
    private static final ScenarioDraft STONNE = bundled("stonne");

    static ScenarioDraft bundled(String name) {
        return ScenarioDraft.of(ScenarioFile.bundled(name, SYSTEMS).orElseThrow());
    }

    static ImportPreview preview(ScenarioDraft scenario, byte[] file) {
        return new Spreadsheets(scenario, SYSTEMS).preview("oob", file);
    }

    private static ImportPreview preview(ScenarioDraft scenario, String csv) {
        return preview(scenario, csv.getBytes(StandardCharsets.UTF_8));
    }

    private static String csv(ScenarioDraft scenario, String sheet) {
        return new String(new Spreadsheets(scenario, SYSTEMS).csv(sheet, false).orElseThrow(), StandardCharsets.UTF_8);
    }

    private static List<String> changes(ImportPreview preview) {
        assertThat(preview.faults()).isEmpty();
        return preview.changes().stream()
                .map(change -> (change.kind() + " " + change.subject() + " " + change.detail()).strip())
                .toList();
    }

    @Test
    void idsAndNamesKeepTheZerosThatASpreadsheetDropped() {
        ScenarioDraft scenario = ScenarioDraft.of(CROSSROADS.text().replace("fo1", "007"))
                .with(YamlPath.of("sides", 0, "formations", 0, "units", 0, "name"), "01");

        for (String sheet : List.of("units", "batteries")) {
            String saved = csv(scenario, sheet).replaceAll("\"0+(\\d+)\"", "$1");
            assertThat(saved).contains(",7,");
            assertThat(changes(preview(scenario, saved))).isEmpty();
        }
    }

    @Test
    void aHiddenSheetIsNamed() throws IOException {
        var file = new ByteArrayOutputStream();
        try (var book = new Workbook(file, "test", "1.0")) {
            book.newWorksheet("Units").value(0, 0, "Side");
            book.newWorksheet("Reserves").setVisibilityState(VisibilityState.HIDDEN);
        }

        assertThat(preview(CROSSROADS, file.toByteArray()).notes())
                .contains("Reserves: this sheet is hidden, so it was not read.");
    }

    @Test
    void outAndInChangesNothing() {
        for (ScenarioDraft scenario : List.of(
                STONNE,
                ScenarioDraft.of(Patrols.scenario()),
                ScenarioDraft.of(TextFile.bundled("blank-scenario.yaml").orElseThrow()))) {
            var sheets = new Spreadsheets(scenario, SYSTEMS);
            for (boolean template : List.of(false, true)) {
                List<byte[]> files = new ArrayList<>(List.of(sheets.xlsx(template)));
                sheets.outlines()
                        .forEach(sheet ->
                                files.add(sheets.csv(sheet.name(), template).orElseThrow()));
                for (byte[] file : files) {
                    ImportPreview preview = preview(scenario, file);
                    assertThat(changes(preview)).isEmpty();
                    assertThat(preview.objections()).isEmpty();
                    assertThat(preview.notes()).allMatch(note -> template && note.endsWith("are kept."));
                    assertThat(preview.after().text()).isEqualTo(scenario.text());
                }
            }
        }
    }

    @Test
    void aWorkbookRestoresAllThatWasTakenOutOfStonne() {
        ScenarioDraft stripped = STONNE.without(YamlPath.of("unit-types")).without(YamlPath.of("tables"));
        for (RowOwners.Owner formation : RowOwners.all(STONNE, RowOwners.Level.FORMATION)) {
            stripped = stripped.without(formation.path().then("units"))
                    .without(YamlPath.of("sides", formation.path().steps().get(1), "batteries"));
        }
        ScenarioDraft restored =
                preview(stripped, new Spreadsheets(STONNE, SYSTEMS).xlsx(false)).after();

        assertThat(deployed(restored)).isEqualTo(deployed(STONNE));
        assertThat(csv(restored, "unit-types")).isEqualToIgnoringCase(csv(STONNE, "unit-types"));
    }

    private static String deployed(ScenarioDraft scenario) {
        return Saves.write(ScenarioFile.read(scenario.text(), SYSTEMS)
                .deploy(Seed.ofPhrase("one"), List.of())
                .state());
    }

    @Test
    void whatTheSheetDoesNotSpeakOfIsKept() {
        ScenarioDraft remarked =
                ScenarioDraft.of(CROSSROADS.text().replace("mode: dug-in}", "mode: dug-in} # at the church"));
        ImportPreview preview = preview(remarked, """
                side,formation,id,type,hex,hidden
                red,Village garrison,c1,rifle-platoon,1204,
                ,,c3,rifle-platoon,1305,
                ,Reserve,t1,light-tank,1805,no
                """);

        assertThat(changes(preview))
                .containsExactly(
                        "ADDED Reserve of Red",
                        "CHANGED c1 (Village garrison) Hex 1205 → 1204",
                        "CHANGED c3 (Village garrison) Hidden true → none",
                        "ADDED t1 (Reserve) Type light-tank, Hex 1805",
                        "REMOVED c2 (Village garrison)",
                        "REMOVED mg2 (Village garrison)",
                        "REMOVED c4 (Village garrison)");
        assertThat(preview.after().text())
                .contains(
                        "company: c, hex: 1204, mode: dug-in} # at the church", "{id: fo1, type: observer, hex: 0304}");
        assertThat(preview.notes()).containsExactly("Units: those of 1st Battalion are not in the file, and are kept.");
    }

    @Test
    void aUnitMovesToAnotherFormationWithItsOtherKeys() {
        ImportPreview preview = preview(CROSSROADS, "Side,Formation,Unit\nBlue,Support,mg1\n");

        assertThat(changes(preview)).contains("CHANGED mg1 (Support) from 1st Battalion");
        assertThat(csv(preview.after(), "units"))
                .containsOnlyOnce("mg1")
                .contains("\"support\",\"mg1\",\"mg-section\",\"0207\"");
    }

    @Test
    void typesAndTablesStoreOnlyWhatDiffers() {
        ScenarioDraft typed = preview(CROSSROADS, """
                Type;Kind;Steps;MP;Pioneer
                Rifle platoon;infantry;4,0;6;
                pioneer-platoon;infantry;5;6;
                Char B1;Vehicle;1;10;FALSE
                """).after();
        ImportPreview tables = preview(typed, """
                Table,Entry,Value 1,Value 2
                Point fire,Kill,8
                ,range,0,2
                ,,3,−1
                movement,terrain / woods / wheeled,Road
                """);

        assertThat(changes(tables))
                .containsExactly(
                        "CHANGED point-fire: kill 9 → 8", "CHANGED point-fire: range 0 1; 2 0; 6 -1 → 0 2; 3 -1");
        assertThat(tables.after().text())
                .contains("Rifle platoon: {steps: 4}", "Char B1: {kind: vehicle, steps: 1, mp: 10}")
                .doesNotContain("movement");
        Tables read = Tables.read(ScenarioFile.withDefaults(
                ScenarioDraft.of(tables.after().text()).root(), new Platoon()));
        assertThat(read.unitType("pioneer-platoon").orElseThrow().pioneer()).isFalse();
        assertThat(read.pointRange().at(4)).isEqualTo(-1);
        assertThat(changes(preview(typed, "Type,Kind,Steps,MP\nchar-b1,,,"))).containsExactly("REMOVED char-b1");
    }

    @Test
    void allFaultsAreToldAtOnceAndNothingChanges() {
        ImportPreview preview = preview(CROSSROADS, """
                Order of battle
                Side;Formation;Id;Type;Hex;Steps;Mode;Recon
                blue;first;a1;rifle-platon;0106;five;;
                ;;a2;mortar;9999;1,000;asleep;perhaps
                ;;A2;mortar;0106;;;
                ;;;mortar;#REF!;;;
                green;first;g1;mortar;0106;;;
                """);

        assertThat(preview.faults())
                .extracting(fault -> fault.replaceAll("oob, cell |:.*", ""))
                .containsExactlyInAnyOrder("D3", "F3", "E4", "F4", "G4", "H4", "C5", "C6", "E6", "A7");
        assertThat(String.join("\n", preview.faults()))
                .contains("Did you mean \"rifle-platoon\"?", "thousands mark", "also in oob, row 4");
        assertThat(preview.after()).isSameAs(CROSSROADS);
    }

    @Test
    void theScenariosOwnFaultsNameTheirCells() {
        ImportPreview preview = preview(CROSSROADS, """
                Side,Formation,Id,Type,Hex,Steps,Hidden
                red,garrison,c1,mortar,1205,9,
                ,,c2,mortar,1001,,yes
                ,,c3,mortar,0106,,
                """);

        assertThat(preview.objections())
                .satisfiesExactly(
                        first -> assertThat(first).contains("oob, cell F2", "from 1 to 2"),
                        second -> assertThat(second).contains("oob, row 3", "only in a village"),
                        third -> assertThat(third).contains("oob, row 4", "both sides have units in 0106"));
        assertThat(preview(CROSSROADS, "Table,Entry,Value 1,Value 2,Value 3,Value 4\nair,find,1,2,lots,3\n,gun,1.5")
                        .objections())
                .extracting(objection -> objection.replaceAll("oob, cell |:.*", ""))
                .containsExactlyInAnyOrder("E2", "C3");
        assertThat(preview(CROSSROADS, "Side,Battery,Observer\nblue,b-1,a1").objections())
                .singleElement()
                .asString()
                .contains("cell C2", "no observer");
    }

    @Test
    void everyFaultOfARowIsNamed() {
        YamlPath unit = YamlPath.of("sides", 0, "formations", 0, "units", 0);
        YamlPath battery = YamlPath.of("sides", 0, "batteries", 0);
        YamlPath type = YamlPath.of("unit-types", "mortar");
        var sheets = new Spreadsheets(
                CROSSROADS
                        .with(type.then("gun"), "21")
                        .with(type.then("range"), "100")
                        .with(unit.then("steps"), "31")
                        .with(unit.then("arrives"), "5000")
                        .with(battery.then("observer"), "nobody")
                        .with(battery.then("guns"), "99"),
                SYSTEMS);

        List<String> objections = sheets.preview("oob", sheets.xlsx(false)).objections();

        assertThat(objections).hasSize(6).allMatch(objection -> objection.contains(", cell "));
        assertThat(String.join(" ", objections))
                .contains("\"21\"", "\"100\"", "\"31\"", "\"5000\"", "\"nobody\"", "\"99\"");
    }

    @Test
    void whatNamesAFaultyRowIsNoSecondFault() {
        String unit = "Side,Formation,Id,Type,Hex,Steps\nblue,first,fo9,observer,0106,9\n,,m1,mortar,0106,";
        ScenarioDraft faulty = preview(CROSSROADS, unit).after();
        var sheets = new Spreadsheets(
                faulty.with(YamlPath.of("sides", 0, "batteries", 0, "observer"), "fo9")
                        .with(YamlPath.of("sides", 0, "batteries", 0, "calibre"), "105")
                        .plus(YamlPath.of("sides", 0, "batteries"), YamlReader.read("", "{id: b9, guns: 99}"))
                        .with(YamlPath.of("victory", "objectives", 0, "place"), "Nowhere"),
                SYSTEMS);

        assertThat(sheets.preview("oob", sheets.xlsx(false)).objections())
                .satisfiesExactly(
                        steps -> assertThat(steps).contains("Units, cell", "\"steps\""),
                        guns -> assertThat(guns).contains("Batteries, cell", "\"guns\""));
    }

    @ParameterizedTest
    @MethodSource("bundledNames")
    void everySystemTellsOfEachFaultyRowInOneReading(String name) {
        ScenarioDraft scenario =
                ScenarioDraft.of(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow());
        List<YamlPath> firsts = List.of(
                YamlPath.of("sides", 0, "formations", 0, "units", 0, "arrives"),
                YamlPath.of("sides", 1, "formations", 0, "units", 0, "arrives"));
        ScenarioDraft faulty = scenario.with(firsts.get(0), "5000").with(firsts.get(1), "6000");
        var sheets = new Spreadsheets(faulty, Fieldpost.SYSTEMS);

        assertThat(sheets.preview("oob", sheets.xlsx(false)).objections())
                .satisfiesExactly(
                        first -> assertThat(first).contains("Units, cell", "5000"),
                        second -> assertThat(second).contains("Units, cell", "6000"));
    }

    static List<String> bundledNames() {
        return Fieldpost.SYSTEMS.all().stream()
                .map(system -> ScenarioFile.bundledNames(new RuleSystems(List.of(system)))
                        .get(0))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+A1",
                "-A1",
                "@SUM(1)",
                "'=1",
                "'0412",
                "'t Hoekje",
                "0412",
                "=\"7\"",
                "a;=1",
                "two\nlines",
                "_x0041_",
                "Zoë \"Ж\" <b>",
                "#REF"
            })
    void textStaysTextAndComesBackAsItWas(String name) {
        YamlPath path = YamlPath.of("sides", 0, "formations", 0, "units", 0, "name");
        ScenarioDraft named = CROSSROADS.with(path, name);
        byte[] workbook = new Spreadsheets(named, SYSTEMS).xlsx(false);

        assertThat(csv(named, "units")).doesNotContainPattern(",\"[=+@-]");
        assertThat(XlsxReader.read(workbook, hidden -> {}).get(0).rows().get(1))
                .allMatch(cell -> cell.form() == Cell.Form.TEXT);
        for (ImportPreview back : List.of(preview(CROSSROADS, workbook), preview(CROSSROADS, csv(named, "units")))) {
            assertThat(ScenarioDraft.of(back.after().text())
                            .at(path)
                            .orElseThrow()
                            .value())
                    .isEqualTo(name);
        }
    }

    @Test
    void aHexThatWasTakenForANumberIsRestoredUnlessThatIsInDoubt() {
        String rows = "Side;Formation;Id;Type;Hex\nred;garrison;c1;mortar;12,1\n;;c2;mortar;4.01\n";
        ScenarioDraft dotted = CROSSROADS.with(YamlPath.of("map", "numbering", "separator"), ".");
        assertThat(csv(preview(dotted, rows).after(), "units")).contains("\"12.10\"", "\"04.01\"");

        ScenarioDraft unpadded = dotted.with(YamlPath.of("map", "numbering", "digits"), "1");
        assertThat(preview(unpadded, rows).faults())
                .anyMatch(fault -> fault.contains("cell E2") && fault.contains("12.1 or 12.10"));
    }
}

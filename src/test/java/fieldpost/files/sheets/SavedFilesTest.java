package fieldpost.files.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.yaml.ScenarioDraft;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("random")
class SavedFilesTest {
    private static final int SHEETS = Integer.getInteger("sheets", 40);

    private static final List<List<String>> CLEAN = Stream.of(
                    "side|formation|id|type|hex|name|mode|steps|recon",
                    "blue|first|a1|rifle-platoon|0410|Zug „Müller“; 1, 2|dug-in|4|true",
                    "blue|first|fo1|observer|0304||||",
                    "blue|Réserve|t1|light-tank|0101|The \"Cat\"|move|1|",
                    "red|garrison|c1|mg-section|1205|||2|true",
                    "red|garrison|c2|mortar|0909||fire||")
            .map(row -> List.of(row.split("\\|", -1)))
            .toList();
    private static final String EXPECTED = result(csv(CLEAN, ",", "\n").getBytes(StandardCharsets.UTF_8));

    private static ImportPreview preview(byte[] file) {
        return SpreadsheetsTest.preview(SpreadsheetsTest.CROSSROADS, file);
    }

    private static String result(byte[] file) {
        ImportPreview preview = preview(file);
        assertThat(preview.faults()).isEmpty();
        assertThat(preview.changes()).isNotEmpty();
        return preview.after().text();
    }

    @Test
    void aSheetMeansTheSameHoweverItIsSaved() throws IOException {
        for (int seed = 0; seed < SHEETS; seed++) {
            var random = new Random(seed);
            List<List<String>> rows = laidOut(respelled(random), random);
            String separator = pick(random, ",", ";", "\t", "|");
            String end = pick(random, "\n", "\r\n", "\r");
            String text = pick(random, "", "", "sep=" + separator + end) + csv(rows, separator, end);
            String encoding = pick(random, "UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE");
            String mark = encoding.startsWith("UTF") ? pick(random, "", "\uFEFF") : "";
            byte[] file = seed % 5 == 0 ? workbook(sheet -> fill(sheet, rows)) : (mark + text).getBytes(encoding);

            assertThat(result(file)).as("seed %d:%n%s", seed, text).isEqualTo(EXPECTED);
        }
    }

    @Test
    void aDamagedFileGetsAnAnswerAndNeverAnException() throws IOException {
        List<byte[]> files = List.of(
                csv(CLEAN, ";", "\n").getBytes(StandardCharsets.UTF_8),
                workbook(sheet -> fill(sheet, CLEAN)),
                new Spreadsheets(SpreadsheetsTest.CROSSROADS, SpreadsheetsTest.SYSTEMS)
                        .csv("tables", false)
                        .orElseThrow());
        for (int seed = 0; seed < SHEETS; seed++) {
            var random = new Random(seed);
            byte[] file = files.get(seed % files.size()).clone();
            random.ints(1 + random.nextInt(4), 0, file.length)
                    .forEach(at -> file[at] = (byte) "\";,\n0[x= ".charAt(random.nextInt(9)));
            ImportPreview preview = preview(file);

            assertThat(ScenarioDraft.of(preview.after().text()).text().equals(SpreadsheetsTest.CROSSROADS.text()))
                    .as("seed %d", seed)
                    .isEqualTo(preview.changes().isEmpty());
        }
    }

    @Test
    void mergedCellsAndTheSavedValuesOfFormulasCount() throws IOException {
        byte[] merged = workbook(sheet -> {
            fill(
                    sheet,
                    Stream.of("Side,Formation,Id,Type,Hex", "red,garrison,m1,mortar,901", ",,m2,,777")
                            .map(row -> List.of(row.split(",")))
                            .toList());
            sheet.range(1, 3, 2, 3).merge();
        });
        byte[] file = repacked(merged, xml -> xml.replace("<v>777.0</v>", "<f>E2+1</f><v>902.00000000000011</v>"));

        assertThat(result(file)).contains("{id: m2, type: mortar, hex: 0902}");
    }

    @Test
    void datesAndFormulasWithoutValuesAreNamed() throws IOException {
        byte[] file = workbook(sheet -> {
            fill(sheet, CLEAN);
            sheet.value(2, 5, LocalDate.of(1945, 1, 1));
            sheet.style(2, 5).format("mmm-yy").set();
            sheet.formula(3, 7, "1+0");
        });

        assertThat(preview(file).faults())
                .satisfiesExactly(
                        date -> assertThat(date).contains("Forces, cell F3", "made a date"),
                        formula -> assertThat(formula).contains("Forces, cell H4", "without its value"));
    }

    @Test
    void otherFormatsAndHugeFilesGetAPlainMessage() throws IOException {
        byte[] book = workbook(sheet -> fill(sheet, CLEAN));
        Map<String, byte[]> files = Map.of(
                "old .xls", HexFormat.of().parseHex("D0CF11E0A1B11AE1"),
                "an .ods", zip(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet")),
                "damaged", Arrays.copyOf(book, book.length / 2),
                "is empty", new byte[0],
                "5 MB long", new byte[Spreadsheets.LONGEST + 1],
                "20 MB when it is unpacked",
                        repacked(book, xml -> xml.replace("<sheetData>", "<sheetData>" + " ".repeat(20_000_000))),
                "1,024 columns", repacked(book, xml -> xml.replace("r=\"A2\"", "r=\"ZZZZZZ2\"")),
                "200,000 filled cells", "x,y\n".repeat(100_001).getBytes(StandardCharsets.UTF_8),
                "row 2: a quotation mark", "Id,Type\n\"a1,mortar\n".getBytes(StandardCharsets.UTF_8),
                "no column Id", "Side,Type,Hex\nblue,mortar,0101\n".getBytes(StandardCharsets.UTF_8));

        files.forEach((message, file) ->
                assertThat(preview(file).faults()).singleElement().asString().contains(message));
    }

    private static List<List<String>> respelled(Random random) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(CLEAN.get(0).stream()
                .map(key -> pick(random, key, key.toUpperCase(Locale.ROOT), " " + key + " ", key + " (required)"))
                .toList());
        for (int i = 1; i < CLEAN.size(); i++) {
            List<String> row = new ArrayList<>(CLEAN.get(i));
            for (int owner = 0; owner < 2; owner++) {
                row.set(
                        owner,
                        row.get(owner).equals(CLEAN.get(i - 1).get(owner))
                                ? pick(random, "", row.get(owner))
                                : row.get(owner));
            }
            row.set(0, pick(random, row.get(0), row.get(0).toUpperCase(Locale.ROOT)));
            row.set(1, row.get(1).replace("first", pick(random, "first", "1st Battalion")));
            row.set(
                    3,
                    pick(random, row.get(3), row.get(3).toUpperCase(Locale.ROOT).replace('-', ' ')));
            row.set(
                    4,
                    pick(
                            random,
                            row.get(4),
                            row.get(4).replaceFirst("^0", ""),
                            row.get(4).replaceFirst("^0", "") + ".0"));
            row.set(5, pick(random, row.get(5), " " + row.get(5) + " "));
            row.set(
                    6,
                    pick(random, row.get(6), row.get(6).toUpperCase(Locale.ROOT).replace('-', ' ')));
            row.set(
                    7,
                    row.get(7).isEmpty() ? "" : row.get(7) + pick(random, "", ".0", ",0", ",00", ",00E+00", "\u00A0"));
            row.set(
                    8,
                    row.get(8).isEmpty()
                            ? pick(random, "", "FALSE", "no")
                            : pick(random, "TRUE", "Yes", "x", "1", "WAHR"));
            rows.add(row);
        }
        return rows;
    }

    private static List<List<String>> laidOut(List<List<String>> rows, Random random) {
        List<Integer> order =
                IntStream.range(-random.nextInt(3), CLEAN.get(0).size()).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        List<List<String>> out =
                new ArrayList<>(Collections.nCopies(random.nextInt(3), List.of("Order of battle; May, 1940")));
        for (List<String> row : rows) {
            if (random.nextInt(4) == 0) {
                out.add(Collections.nCopies(random.nextInt(9), ""));
            }
            out.add(order.stream()
                    .map(column -> column < 0 ? "" : row.get(column))
                    .toList());
        }
        return out;
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String csv(List<List<String>> rows, String separator, String end) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.contains(separator) || cell.contains("\"")
                                ? '"' + cell.replace("\"", "\"\"") + '"'
                                : cell)
                        .collect(Collectors.joining(separator, "", end)))
                .collect(Collectors.joining());
    }

    /** As a spreadsheet would take them if they were typed. */
    private static void fill(Worksheet sheet, List<List<String>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String text = rows.get(row).get(column);
                if (text.matches("[0-9.]+")) {
                    sheet.value(row, column, Double.valueOf(text));
                } else if (text.matches("TRUE|FALSE")) {
                    sheet.value(row, column, Boolean.valueOf(text));
                } else {
                    sheet.value(row, column, text);
                }
            }
        }
    }

    private static byte[] workbook(Consumer<Worksheet> filling) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var book = new Workbook(out, "Test", "1.0")) {
            filling.accept(book.newWorksheet("Forces"));
        }
        return out.toByteArray();
    }

    private static byte[] repacked(byte[] book, UnaryOperator<String> edit) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        try (var zip = ZipFile.builder().setByteArray(book).get()) {
            for (var part : Collections.list(zip.getEntries())) {
                parts.put(
                        part.getName(),
                        edit.apply(new String(zip.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8)));
            }
        }
        return zip(parts);
    }

    private static byte[] zip(Map<String, String> parts) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return out.toByteArray();
    }
}

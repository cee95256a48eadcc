package fieldpost.files.sheets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

/** Text with separators. */
final class Csv {
    private static final String SEPARATORS = ",;\t|";
    private static final int ROWS_SAMPLED = 60;
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?[,;\\t ]*\\n", Pattern.CASE_INSENSITIVE);
    private static final Pattern TEXT_FORMULA = Pattern.compile("=\"([^\"]*)\"");
    private static final Pattern MARKED_NUMBER = Pattern.compile("'[0-9][0-9.,]*");

    /** What a spreadsheet would work out, and so gets an apostrophe; as does what could be taken for that. */
    private static final Pattern RISKY = Pattern.compile("(?s)(?!-[0-9.]+$)'*[=+@-].*|'+[0-9][0-9.,]*");

    private Csv() {}

    /** Unless the file names its separator, it is the one under which most of some row's cells are known headings. */
    static Sheet read(String name, String text, Predicate<String> isHeading) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt() && !declared.group(1).equals("\"")) {
            return parse(name, text.substring(declared.end()), declared.group(1).charAt(0));
        }
        char best = ',';
        long most = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            long known = headings(text, SEPARATORS.charAt(i), isHeading);
            if (known > most) {
                most = known;
                best = SEPARATORS.charAt(i);
            }
        }
        return parse(name, text, best);
    }

    private static long headings(String text, char separator, Predicate<String> isHeading) {
        return text.lines()
                .filter(line -> line.chars().anyMatch(Character::isLetter))
                .limit(ROWS_SAMPLED)
                .mapToLong(line -> Pattern.compile(Pattern.quote(String.valueOf(separator)))
                        .splitAsStream(line)
                        .limit(Sheet.MOST_COLUMNS)
                        .filter(cell -> isHeading.test(cell.replace("\"", "")))
                        .count())
                .max()
                .orElse(0);
    }

    private static Sheet parse(String name, String text, char separator) {
        var sheet = new Sheet(name, new Sheet.Allowance());
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int row = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord cells : parser) {
                row++;
                for (int column = 0; column < cells.size(); column++) {
                    if (!cells.get(column).isEmpty()) {
                        sheet.put(row, column, unguarded(cells.get(column)), Cell.Form.TEXT);
                    }
                }
            }
        } catch (IOException | UncheckedIOException broken) {
            throw new SheetFault(name + ", row " + (row + 1) + ": a quotation mark is opened and never closed.");
        }
        return sheet;
    }

    private static String unguarded(String text) {
        Matcher formula = TEXT_FORMULA.matcher(text);
        if (formula.matches()) {
            return formula.group(1);
        }
        boolean guarded = text.startsWith("'")
                && (RISKY.matcher(text.substring(1)).matches()
                        || MARKED_NUMBER.matcher(text).matches());
        return guarded ? text.substring(1) : text;
    }

    /** UTF-8 with a byte-order mark, without which Excel takes it for a Windows encoding. */
    static byte[] write(ExportedSheet exported) {
        StringBuilder out = new StringBuilder("\uFEFF");
        // A program that expects semicolons would part an unquoted cell at one, and might find a formula behind it.
        try (var printer = new CSVPrinter(
                out, CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get())) {
            printer.printRecord(exported.header());
            for (List<String> row : exported.rows()) {
                printer.printRecord(row.stream().map(text -> RISKY.matcher(text).matches() ? "'" + text : text));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString().getBytes(StandardCharsets.UTF_8);
    }
}

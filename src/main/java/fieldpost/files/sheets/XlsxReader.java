package fieldpost.files.sheets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads a workbook's visible sheets. A formula counts as the value that was saved with it. */
final class XlsxReader {
    private static final int MOST_SHEETS = 50;
    private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|\\\\.");

    /** A spreadsheet shows this many digits, and saves 12.1 as 12.099999999999999. */
    private static final MathContext SHOWN = new MathContext(15);

    private XlsxReader() {}

    /** @param hidden is given the name of each sheet that is passed over */
    static List<Sheet> read(byte[] file, Consumer<String> hidden) {
        try {
            var limits = new XlsxLimits(file);
            try (var book = new ReadableWorkbook(
                    new ByteArrayInputStream(file), new ReadingOptions(limits.hasStyles(), true))) {
                book.getSheets()
                        .filter(each -> each.getVisibility() != SheetVisibility.VISIBLE)
                        .forEach(each -> hidden.accept(each.getName()));
                return sheets(book, limits);
            }
        } catch (SheetFault fault) {
            throw fault;
        } catch (IOException | RuntimeException broken) {
            throw new SheetFault(
                    "This file is damaged, or is no .xlsx workbook. Open it, save it again as .xlsx or CSV, and send that.");
        }
    }

    private static List<Sheet> sheets(ReadableWorkbook book, XlsxLimits limits) throws IOException {
        if (book.getSheets().count() > MOST_SHEETS) {
            throw new SheetFault("A workbook may have " + MOST_SHEETS + " sheets, and this one has more.");
        }
        var allowance = new Sheet.Allowance();
        List<Sheet> sheets = new ArrayList<>();
        for (var saved : book.getSheets()
                .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                .toList()) {
            var sheet = new Sheet(saved.getName(), allowance);
            try (Stream<Row> rows = saved.openStream()) {
                rows.forEach(row -> row.stream().filter(Objects::nonNull).forEach(cell -> copy(cell, sheet)));
            }
            limits.mergesIn(saved.getId()).stream()
                    .map(CellRangeAddress::valueOf)
                    .forEach(range ->
                            sheet.merge(range.getFirstRow() + 1, range.getLastRow() + 1, range.getFirstColumn()));
            sheets.add(sheet);
        }
        return sheets;
    }

    private static void copy(org.dhatim.fastexcel.reader.Cell cell, Sheet sheet) {
        int row = cell.getAddress().getRow() + 1;
        int column = cell.getColumnIndex();
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            String shown = BigDecimal.valueOf(number.doubleValue())
                    .round(SHOWN)
                    .stripTrailingZeros()
                    .toPlainString();
            sheet.put(
                    row,
                    column,
                    shown,
                    isDate(cell.getDataFormatId(), cell.getDataFormatString()) ? Cell.Form.DATE : Cell.Form.NUMBER);
        } else if (value != null) {
            sheet.put(row, column, unescaped(value.toString()), Cell.Form.TEXT);
        } else if (cell.getFormula() != null && cell.getRawValue() == null) {
            sheet.put(row, column, "=" + cell.getFormula(), Cell.Form.UNCALCULATED);
        }
    }

    private static boolean isDate(@Nullable Integer id, @Nullable String format) {
        return (id != null && ((id >= 14 && id <= 22) || (id >= 45 && id <= 47)))
                || (format != null && LITERALS.matcher(format).replaceAll("").matches("(?i).*[dmyh].*"));
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(sign -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(sign.group(1), 16))));
    }
}

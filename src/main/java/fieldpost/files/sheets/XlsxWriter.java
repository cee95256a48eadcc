package fieldpost.files.sheets;

import fieldpost.engine.scenario.ScenarioKey;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a workbook in which only numbers are numbers, so that no text is ever worked out or loses a zero. */
final class XlsxWriter {
    private static final int SPARE_ROWS = 200;
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("_(?=x[0-9A-Fa-f]{4}_)|[\\p{Cc}&&[^\\n\\t]]");

    private XlsxWriter() {}

    static byte[] write(List<ExportedSheet> printouts) {
        var out = new ByteArrayOutputStream();
        try (var book = new Workbook(out, "Fieldpost", "1.0")) {
            printouts.forEach(exported -> fill(book.newWorksheet(exported.name()), exported));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    private static void fill(Worksheet sheet, ExportedSheet exported) {
        sheet.freezePane(0, 1);
        for (int column = 0; column < exported.columns().size(); column++) {
            ScenarioKey key = exported.columns().get(column);
            boolean numeric = key.kind() == ScenarioKey.Kind.NUMBER;
            int widest = key.label().length();
            sheet.value(0, column, key.label());
            sheet.style(0, column).bold().fillColor("E8E2CC").set();
            for (int row = 1; row <= exported.rows().size(); row++) {
                String text = exported.rows().get(row - 1).get(column);
                widest = Math.max(widest, text.length());
                if (numeric && text.matches("0|-?[1-9][0-9]{0,8}")) {
                    sheet.value(row, column, Integer.valueOf(text));
                } else if (!text.isEmpty()) {
                    sheet.value(
                            row,
                            column,
                            NEEDS_ESCAPE
                                    .matcher(text)
                                    .replaceAll(sign -> "_x%04X_"
                                            .formatted((int) sign.group().charAt(0))));
                }
            }
            if (!numeric) {
                sheet.range(1, column, exported.rows().size() + SPARE_ROWS, column)
                        .style()
                        .format("@")
                        .set();
            }
            sheet.width(column, Math.min(70, Math.max(numeric ? 8 : 14, widest + 3)));
        }
    }
}

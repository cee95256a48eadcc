package fieldpost.files.sheets;

import org.dhatim.fastexcel.reader.CellAddress;

/**
 * A cell as it was saved.
 *
 * @param row counted from 1, as its program shows it
 * @param column counted from 0
 */
record Cell(String sheet, int row, int column, String text, Form form) {
    private static final int QUOTED = 60;

    /** A CSV file has only text. */
    enum Form {
        TEXT,
        NUMBER,
        DATE,
        UNCALCULATED
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    /** Such as {@code Units, cell D7}. */
    String place() {
        return sheet + ", cell " + new CellAddress(row - 1, column);
    }

    String quoted() {
        return "\"" + (text.length() > QUOTED ? text.substring(0, QUOTED) + "…" : text) + "\"";
    }

    SheetFault fault(String cause) {
        return new SheetFault(place() + ": " + cause);
    }

    Cell movedTo(int otherRow) {
        return new Cell(sheet, otherRow, column, text, form);
    }
}

package fieldpost.engine.map;

import java.util.Optional;
import java.util.OptionalInt;

/** Writes and reads the labels of a map of some size. Columns and rows are as printed, from 1 at the top left. */
record HexLabels(HexNumbering numbering, int columns, int rows) {
    record Position(int column, int row) {}

    String column(int position) {
        return numbering.columns().name(position, padding(numbering.columns()));
    }

    String row(int position) {
        return numbering.rows().name(position, padding(numbering.rows()));
    }

    String of(int column, int row) {
        return numbering.isRowFirst()
                ? row(row) + numbering.separator() + column(column)
                : column(column) + numbering.separator() + row(row);
    }

    Optional<Position> read(String label) {
        HexNumbering.Axis leading = numbering.isRowFirst() ? numbering.rows() : numbering.columns();
        HexNumbering.Axis trailing = numbering.isRowFirst() ? numbering.columns() : numbering.rows();
        int cut = cut(label, trailing);
        if (cut <= 0) {
            return Optional.empty();
        }
        String head = label.substring(0, cut);
        String tail = label.substring(cut + numbering.separator().length());
        OptionalInt one = leading.read(head);
        OptionalInt other = trailing.read(tail);
        if (one.isEmpty() || other.isEmpty()) {
            return Optional.empty();
        }
        int first = leading.positionOf(one.getAsInt());
        int second = trailing.positionOf(other.getAsInt());
        // 412 may be 0412 or a slip of the hand, and 12.1 may be 12.01 or what is left of 12.10.
        boolean doubtful = numbering.runsTogether()
                ? !head.equals(leading.name(first, padding(leading)))
                        || head.length()
                                > Math.max(padding(leading), leading.widest(numbering.isRowFirst() ? rows : columns))
                : !numbering.hasLetters()
                        && numbering.separator().equals(".")
                        && !tail.equals(trailing.name(second, padding(trailing)));
        return doubtful
                ? Optional.empty()
                : Optional.of(numbering.isRowFirst() ? new Position(second, first) : new Position(first, second));
    }

    /** Where the first part of a label ends. */
    private int cut(String label, HexNumbering.Axis trailing) {
        if (!numbering.separator().isEmpty()) {
            return label.indexOf(numbering.separator());
        }
        if (numbering.runsTogether()) {
            return label.length() - padding(trailing);
        }
        int cut = 0;
        while (cut < label.length() && Character.isDigit(label.charAt(cut)) == trailing.lettered()) {
            cut++;
        }
        return cut;
    }

    private int padding(HexNumbering.Axis axis) {
        if (axis.digits() > 0) {
            return axis.digits();
        }
        if (numbering.runsTogether()) {
            return Math.max(
                    2,
                    Math.max(
                            numbering.columns().widest(columns),
                            numbering.rows().widest(rows)));
        }
        return numbering.hasLetters() ? 1 : 2;
    }
}

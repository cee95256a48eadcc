package fieldpost.render.report;

import fieldpost.engine.rules.Working;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A part of a report, in its reader's language. The HTML and the plain text both set out just these. */
record ReportSection(String title, Look look, List<Item> items, List<String> header, List<Row> rows) {
    enum Look {
        PLAIN,
        /** It asks something of the reader. */
        CALLOUT,
        FAULTS
    }

    /**
     * A paragraph. Whatever it lacks is empty.
     *
     * @param lead whom or what it is about
     * @param rule the key of the rule that it cites
     * @param orders the order text that it is about
     */
    record Item(String lead, String text, List<Working> workings, String rule, String orders, boolean isBad) {
        Item(String lead, String text, List<Working> workings) {
            this(lead, text, workings, "", "", false);
        }
    }

    /** @param isFaded whether it is of an enemy who is out of sight */
    record Row(List<String> cells, boolean isFaded) {}

    static ReportSection of(String title, Stream<Item> items) {
        return of(title, Look.PLAIN, items);
    }

    static ReportSection of(String title, Look look, Stream<Item> items) {
        return new ReportSection(title, look, items.toList(), List.of(), List.of());
    }

    boolean isEmpty() {
        return items.isEmpty() && rows.isEmpty();
    }

    /** Its first items, and a last one that says how many are left out. */
    ReportSection cutTo(int most, IntFunction<String> more) {
        if (items.size() <= most) {
            return this;
        }
        return of(
                title,
                look,
                Stream.concat(
                        items.stream().limit(most),
                        Stream.of(new Item("", more.apply(items.size() - most), List.of()))));
    }
}

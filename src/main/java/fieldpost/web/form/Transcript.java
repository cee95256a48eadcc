package fieldpost.web.form;

import static java.util.stream.Collectors.groupingBy;

import fieldpost.rulebook.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Rows written out as order text, with the row that each line came from. */
final class Transcript {
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> sources = new ArrayList<>();

    Transcript(List<Row> rows) {
        Map<Integer, List<Row>> byParent = rows.stream().collect(groupingBy(Row::parent));
        boolean afterBlock = false;
        for (Row row : byParent.getOrDefault(Row.TOP, List.of())) {
            if (afterBlock && !row.lines().isEmpty()) {
                write(row, "");
            }
            write(row);
            afterBlock = !row.clauses().isEmpty();
            if (afterBlock) {
                byParent.getOrDefault(row.id(), List.of()).forEach(this::write);
                write(row, "end");
            }
        }
    }

    String text() {
        return text.toString();
    }

    boolean isAbout(Finding finding, Row row) {
        return isPlaced(finding) && sources.get(finding.line() - 1) == row.id();
    }

    boolean isPlaced(Finding finding) {
        return finding.line() >= 1 && finding.line() <= sources.size();
    }

    private void write(Row row) {
        row.lines().forEach(line -> write(row, line));
    }

    private void write(Row row, String line) {
        text.append(line).append('\n');
        sources.add(row.id());
    }
}

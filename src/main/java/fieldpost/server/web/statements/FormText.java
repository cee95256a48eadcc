package fieldpost.server.web.statements;

import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Rows written out as order text, with the row that each line came from. */
final class FormText {
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> sources = new ArrayList<>();

    FormText(List<FormRow> rows) {
        Map<Integer, List<FormRow>> byParent = rows.stream().collect(groupingBy(FormRow::parent));
        boolean afterBlock = false;
        for (FormRow row : byParent.getOrDefault(FormRow.TOP, List.of())) {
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

    boolean isAbout(Finding finding, FormRow row) {
        return isPlaced(finding) && sources.get(finding.line() - 1) == row.id();
    }

    boolean isPlaced(Finding finding) {
        return finding.line() >= 1 && finding.line() <= sources.size();
    }

    private void write(FormRow row) {
        row.lines().forEach(line -> write(row, line));
    }

    private void write(FormRow row, String line) {
        text.append(line).append('\n');
        sources.add(row.id());
    }
}

package fieldpost.server.web.statements;

import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns order text into rows. A line that fits no field is kept as it was typed. */
final class FormRowReader {
    private final List<Syntax> offered;
    private final ParsedOrders script;
    private final Deque<Line> lines;
    private final List<FormRow> rows = new ArrayList<>();

    private FormRowReader(List<Syntax> offered, Submission submission, ParsedOrders script) {
        this.offered = offered;
        this.script = script;
        this.lines = new ArrayDeque<>(submission.lines());
    }

    static List<FormRow> read(List<Syntax> offered, Submission submission, ParsedOrders script) {
        FormRowReader reader = new FormRowReader(offered, submission, script);
        reader.readUpTo(Integer.MAX_VALUE, FormRow.TOP, script.statements(), offered);
        return reader.rows;
    }

    private void readUpTo(int lastLine, int parent, List<Statement> statements, List<Syntax> allowed) {
        Map<Integer, Statement> byLine = new HashMap<>();
        statements.forEach(statement -> byLine.put(statement.line(), statement));
        while (!lines.isEmpty() && lines.element().number() <= lastLine) {
            Line line = lines.remove();
            Statement statement = byLine.get(line.number());
            if (statement == null) {
                keep(line, parent, allowed);
            } else if (parent != FormRow.TOP || offered.contains(statement.syntax())) {
                rows.add(FormRow.of(
                        line.number(),
                        parent,
                        statement.syntax(),
                        statement.values()::typed,
                        comment(line, statement)));
                readBlock(statement);
            } else {
                keep(line, parent, List.of());
            }
        }
    }

    private void readBlock(Statement block) {
        List<Syntax> clauses = block.syntax().clauses();
        if (clauses.isEmpty()) {
            return;
        }
        int last = Stream.concat(
                        block.clauses().stream().map(Statement::line),
                        block.unread().stream().map(Line::number))
                .reduce(block.line(), Math::max);
        Optional<Line> end = lines.stream()
                .filter(line -> line.number() > last && !line.isBlank())
                .findFirst()
                .filter(this::isEnd);
        readUpTo(end.map(line -> line.number() - 1).orElse(last), block.line(), block.clauses(), clauses);
        if (end.isPresent() && !comment(lines.remove()).isEmpty()) {
            rows.add(FormRow.verbatim(end.get().number(), block.line(), "  # " + comment(end.get())));
        }
    }

    private boolean isEnd(Line line) {
        return Names.key(words(line)).replaceAll("\\P{L}", "").equals("end")
                && !script.unread().contains(line);
    }

    private void keep(Line line, int parent, List<Syntax> allowed) {
        if (line.text().isBlank()) {
            return;
        }
        Optional<FormRow> mendable = mendable(line, parent, allowed);
        FormRow before = rows.isEmpty() ? null : rows.get(rows.size() - 1);
        if (mendable.isPresent()) {
            rows.add(mendable.get());
        } else if (before != null && before.syntax() == null && before.parent() == parent) {
            rows.set(rows.size() - 1, FormRow.verbatim(before.id(), parent, before.remark() + "\n" + line.text()));
        } else {
            rows.add(FormRow.verbatim(line.number(), parent, line.text()));
        }
    }

    /** A faulty line goes back into its field, where it is mended best, if only one field can be meant. */
    private static Optional<FormRow> mendable(Line line, int parent, List<Syntax> allowed) {
        String[] parts = words(line).split("\\s+", 2);
        List<Syntax> meant = allowed.stream()
                .filter(syntax -> syntax.keyword().equalsIgnoreCase(parts[0]))
                .toList();
        if (parts.length < 2 || meant.size() != 1 || !hasOneFreeField(meant.get(0))) {
            return Optional.empty();
        }
        Syntax syntax = meant.get(0);
        Slot<?> field = syntax.slots().get(0);
        return Optional.of(
                FormRow.of(line.number(), parent, syntax, slot -> slot.equals(field) ? parts[1] : "", comment(line)));
    }

    private static boolean hasOneFreeField(Syntax syntax) {
        List<Slot<?>> slots = syntax.slots();
        return syntax.clauses().isEmpty()
                && !slots.isEmpty()
                && slots.get(0).lead().isEmpty()
                && slots.get(0).choices().isEmpty()
                && slots.stream().skip(1).noneMatch(Slot::required);
    }

    private static String words(Line line) {
        return line.text().split("#", 2)[0].strip();
    }

    /** A "#" in the statement's free text begins none. */
    private static String comment(Line line, Statement statement) {
        long inText = statement.syntax().slots().stream()
                .flatMapToInt(slot -> statement.values().typed(slot).chars())
                .filter(sign -> sign == '#')
                .count();
        return comment(line, (int) inText);
    }

    private static String comment(Line line) {
        return comment(line, 0);
    }

    private static String comment(Line line, int signsBefore) {
        String[] parts = line.text().split("#", signsBefore + 2);
        return parts.length < signsBefore + 2 ? "" : parts[signsBefore + 1].strip();
    }
}

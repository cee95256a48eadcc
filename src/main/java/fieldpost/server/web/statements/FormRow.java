package fieldpost.server.web.statements;

import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a form, as typed.
 *
 * @param id rows are written in the order of their ids
 * @param parent the id of the block that it is in, or {@link #TOP}
 * @param syntax null for comments and for lines that could not be read
 * @param typed a value for each slot
 * @param remark its comment; without a syntax, its whole lines
 */
record FormRow(int id, int parent, @Nullable Syntax syntax, List<String> typed, String remark) {
    static final int TOP = 0;

    static FormRow verbatim(int id, int parent, String lines) {
        return new FormRow(id, parent, null, List.of(), lines);
    }

    static FormRow of(int id, int parent, Syntax syntax, Function<Slot<?>, String> typed, String remark) {
        return new FormRow(
                id, parent, syntax, syntax.slots().stream().map(typed).toList(), remark);
    }

    FormRow shiftedBy(int offset) {
        return new FormRow(id + offset, parent == TOP ? TOP : parent + offset, syntax, typed, remark);
    }

    boolean is(Syntax other) {
        return syntax != null && syntax.key().equals(other.key());
    }

    List<Syntax> clauses() {
        return syntax == null ? List.of() : syntax.clauses();
    }

    /** What stands in its first slot, if that is a name. */
    Optional<String> name() {
        return syntax == null || typed.isEmpty() || syntax.slots().get(0).kind() != Slot.Kind.NAME
                ? Optional.empty()
                : Optional.of(typed.get(0).strip()).filter(name -> !name.isEmpty());
    }

    /** The labels of the required fields that are still empty. */
    List<String> missing() {
        List<Slot<?>> slots = syntax == null ? List.of() : syntax.slots();
        return IntStream.range(0, slots.size())
                .filter(i -> slots.get(i).required() && typed.get(i).isBlank())
                .mapToObj(i -> slots.get(i).label())
                .toList();
    }

    /** A row whose fields were all left empty says nothing. */
    List<String> lines() {
        if (syntax == null) {
            return remark.lines().filter(line -> !line.isBlank()).toList();
        }
        List<Slot<?>> slots = syntax.slots();
        boolean silent =
                !slots.isEmpty() && clauses().isEmpty() && typed.stream().allMatch(String::isBlank);
        String statement = silent ? "" : syntax.write(slot -> typed.get(slots.indexOf(slot)));
        String comment =
                remark.isBlank() ? "" : " # " + remark.replaceAll("\\R", " ").strip();
        String line = (statement + comment).strip();
        return line.isEmpty() ? List.of() : List.of((parent == TOP ? "" : "  ") + line);
    }
}

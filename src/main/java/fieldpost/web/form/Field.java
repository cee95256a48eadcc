package fieldpost.web.form;

import fieldpost.orders.Names;
import fieldpost.orders.Slot;
import fieldpost.orders.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One slot of a row, as a control.
 *
 * @param options for a menu; empty for a field that is typed into
 */
record Field(String name, Slot<?> slot, String value, List<Option> options, Suggestions.Tray tray) {
    record Option(String value, String label) {}

    static List<Field> all(Row row, Syntax syntax, Suggestions suggestions) {
        return IntStream.range(0, syntax.slots().size())
                .mapToObj(i -> of(
                        "r" + row.id() + "." + i,
                        syntax.slots().get(i),
                        row.typed().get(i),
                        suggestions,
                        i == 0 && StatementForm.givesName(syntax)))
                .toList();
    }

    private static Field of(String name, Slot<?> slot, String typed, Suggestions suggestions, boolean newName) {
        List<Option> options = new ArrayList<>(suggestions.menu(slot));
        String value = options.stream()
                .map(Option::value)
                .filter(option -> Names.key(option).equals(Names.key(typed)))
                .findFirst()
                .orElse(typed);
        // A menu must be able to hand back whatever was typed as text.
        if (!options.isEmpty()
                && options.stream().noneMatch(option -> option.value().equals(value))) {
            options.add(0, new Option(value, value));
        }
        if (!options.isEmpty() && !slot.required() && !value.isEmpty()) {
            options.add(0, new Option("", ""));
        }
        return new Field(name, slot, value, options, newName ? Suggestions.Tray.NONE : suggestions.tray(slot));
    }

    /** The id of the template that may stand in for typing. */
    public String sentence() {
        return Sentence.idFor(slot);
    }

    public String kind() {
        return Names.of(slot.kind());
    }
}

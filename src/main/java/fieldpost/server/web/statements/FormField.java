package fieldpost.server.web.statements;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One slot of a row, as a control.
 *
 * @param options for a menu; empty for a field that is typed into
 */
record FormField(String name, Slot<?> slot, String value, List<Option> options, FormSuggestions.Tray tray) {
    record Option(String value, Words label) {
        /** One that reads as it is written. */
        static Option of(String value) {
            return new Option(value, Words.verbatim(value));
        }
    }

    static List<FormField> all(FormRow row, Syntax syntax, FormSuggestions suggestions) {
        return IntStream.range(0, syntax.slots().size())
                .mapToObj(i -> of(
                        "r" + row.id() + "." + i,
                        syntax.slots().get(i),
                        row.typed().get(i),
                        suggestions,
                        i == 0 && StatementForm.givesName(syntax)))
                .toList();
    }

    private static FormField of(String name, Slot<?> slot, String typed, FormSuggestions suggestions, boolean newName) {
        List<Option> options = new ArrayList<>(suggestions.menu(slot));
        String value = options.stream()
                .map(Option::value)
                .filter(option -> Names.same(option, typed))
                .findFirst()
                .orElse(typed);
        // A menu must be able to hand back whatever was typed as text.
        if (!options.isEmpty()
                && options.stream().noneMatch(option -> option.value().equals(value))) {
            options.add(0, Option.of(value));
        }
        if (!options.isEmpty() && !slot.required() && !value.isEmpty()) {
            options.add(0, Option.of(""));
        }
        return new FormField(name, slot, value, options, newName ? FormSuggestions.Tray.NONE : suggestions.tray(slot));
    }

    /** The id of the template that may stand in for typing. */
    public String sentence() {
        return PhraseMenus.idFor(slot);
    }

    /** The label of the button that shows the field behind its menus. Null for a field that has none. */
    public @Nullable Words retype() {
        return switch (slot.kind()) {
            case CONDITION, ACTION, FORMATIONS -> say("form.retype", kind());
            default -> null;
        };
    }

    public Words label() {
        return Words.term(slot.label());
    }

    public String kind() {
        return Names.of(slot.kind());
    }
}

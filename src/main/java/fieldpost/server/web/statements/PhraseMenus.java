package fieldpost.server.web.statements;

import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.MenuPhrase;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The menus from which a condition or an action is put together. They only write into the slot's own field.
 *
 * @param subjects whom an action may be meant for, besides everyone
 * @param joins the words that may link several phrases
 */
record PhraseMenus(String id, List<FormField.Option> subjects, List<String> joins, List<Way> ways) {

    /** One entry of the menu, with a control for each of its blanks. */
    record Way(MenuPhrase phrase, List<Gap> gaps) {
        public Words reads() {
            return Words.term(phrase.reads());
        }
    }

    record Gap(Words reads, Slot<?> slot, boolean fixed, List<FormField.Option> options, FormSuggestions.Tray tray) {
        public Words label() {
            return Words.term(slot.label());
        }

        /** What stands in it while it is empty. */
        public Words prompt() {
            return Words.term(slot.label().toLowerCase(Locale.ROOT));
        }

        public String kind() {
            return Names.of(slot.kind());
        }
    }

    static Optional<PhraseMenus> of(Slot<?> slot, FormSuggestions suggestions) {
        List<Way> ways = MenuPhrase.allFor(slot).stream()
                .map(phrase -> new Way(
                        phrase,
                        phrase.blanks().stream()
                                .map(blank -> gap(blank, suggestions))
                                .toList()))
                .toList();
        if (ways.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                slot.kind() == Slot.Kind.CONDITION
                        ? new PhraseMenus(idFor(slot), List.of(), List.of("and", "or"), ways)
                        : new PhraseMenus(idFor(slot), suggestions.units(), List.of(), ways));
    }

    public int deepest() {
        return Condition.DEEPEST;
    }

    static String idFor(Slot<?> slot) {
        return "sentence-" + slot.name();
    }

    Stream<FormSuggestions.Tray> trays() {
        return ways.stream().flatMap(way -> way.gaps().stream()).map(Gap::tray);
    }

    private static Gap gap(MenuPhrase.Blank blank, FormSuggestions suggestions) {
        Slot<?> slot = blank.slot();
        List<FormField.Option> options =
                slot.kind() == Slot.Kind.FORMATION ? suggestions.formations() : suggestions.menu(slot);
        return new Gap(
                Words.term(blank.reads()),
                slot,
                blank.isFixed(),
                options,
                options.isEmpty() ? suggestions.tray(slot) : FormSuggestions.Tray.NONE);
    }
}

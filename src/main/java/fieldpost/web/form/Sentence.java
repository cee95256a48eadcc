package fieldpost.web.form;

import fieldpost.orders.Names;
import fieldpost.orders.Phrase;
import fieldpost.orders.Slot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The menus from which a condition or an action is put together. They only write into the slot's own field.
 *
 * @param subjects whom an action may be meant for, besides everyone
 * @param joins the words that may link several phrases
 */
record Sentence(String id, List<Field.Option> subjects, List<String> joins, List<Way> ways) {

    /** One entry of the menu, with a control for each of its blanks. */
    record Way(Phrase phrase, List<Gap> gaps) {}

    record Gap(String reads, Slot<?> slot, List<Field.Option> options, Suggestions.Tray tray) {
        public String kind() {
            return Names.of(slot.kind());
        }
    }

    static Optional<Sentence> of(Slot<?> slot, Suggestions suggestions) {
        List<Way> ways = Phrase.allFor(slot).stream()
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
                        ? new Sentence(idFor(slot), List.of(), List.of("and", "or"), ways)
                        : new Sentence(idFor(slot), suggestions.units(), List.of(), ways));
    }

    static String idFor(Slot<?> slot) {
        return "sentence-" + slot.name();
    }

    Stream<Suggestions.Tray> trays() {
        return ways.stream().flatMap(way -> way.gaps().stream()).map(Gap::tray);
    }

    private static Gap gap(Phrase.Blank blank, Suggestions suggestions) {
        Slot<?> slot = blank.slot();
        List<Field.Option> options =
                slot.kind() == Slot.Kind.FORMATION ? suggestions.formations() : suggestions.menu(slot);
        return new Gap(
                blank.reads(), slot, options, options.isEmpty() ? suggestions.tray(slot) : Suggestions.Tray.NONE);
    }
}

package fieldpost.server.web.statements;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.orders.VocabularyTerm.Sort;
import fieldpost.engine.wording.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a form offers for each kind of slot, so that little has to be typed or remembered. */
record FormSuggestions(Vocabulary vocabulary, List<String> names) {

    /** A button that puts words into a field. */
    record Chip(String words, Words label, String help, boolean major) {
        static Chip of(String words) {
            return new Chip(words, Words.verbatim(words), "", false);
        }
    }

    /**
     * What opens under a field while it is being filled in.
     *
     * @param onMap whether the field takes hexes and places
     */
    record Tray(String id, Words advice, boolean onMap, List<Chip> chips) {
        static final Tray NONE = new Tray("none", Words.NONE, false, List.of());

        public boolean isEmpty() {
            return equals(NONE);
        }
    }

    /** Without "#", which would begin a comment. */
    List<String> places() {
        return vocabulary.map().places().stream()
                .map(place -> place.name().replace("#", ""))
                .sorted()
                .toList();
    }

    List<FormField.Option> menu(Slot<?> slot) {
        return switch (slot.kind()) {
            case CHOICE ->
                slot.choices().stream()
                        .map(word -> new FormField.Option(word, Words.term(word.replace('-', ' '))))
                        .toList();
            case UNIT -> units();
            default -> List.of();
        };
    }

    /** The referee's menu holds both sides, so there each unit says whose it is. */
    List<FormField.Option> units() {
        boolean mixed = terms(Sort.SIDE).count() > 1;
        return terms(Sort.UNIT, Sort.COMPANY)
                .map(term -> new FormField.Option(
                        term.id(), mixed ? Words.verbatim(label(term) + owner(term)) : label(term)))
                .distinct()
                .toList();
    }

    List<FormField.Option> formations() {
        return terms(Sort.FORMATION)
                .map(term -> new FormField.Option(term.id(), label(term)))
                .toList();
    }

    /** A formation's name for its id; any other words as they are. */
    Words nameOf(String words) {
        return formations().stream()
                .filter(formation -> formation.value().equals(words))
                .map(FormField.Option::label)
                .findFirst()
                .orElse(Words.verbatim(words));
    }

    private String owner(VocabularyTerm unit) {
        return terms(Sort.FORMATION)
                .filter(formation -> formation.id().equals(unit.seat()))
                .map(formation -> " — " + label(formation))
                .findFirst()
                .orElse("");
    }

    Tray tray(Slot<?> slot) {
        String id = Names.of(slot.kind());
        return switch (slot.kind()) {
            case HEX -> new Tray(id, say("form.advice.hex"), true, List.of());
            case ROUTE -> new Tray(id, say("form.advice.route"), true, List.of());
            case HEXES -> new Tray(id, say("form.advice.hexes"), true, List.of());
            case AREA -> new Tray(id, say("form.advice.area"), true, List.of());
            case UNITS -> picking(id, say("form.advice.units"), Sort.COMPANY, Sort.UNIT);
            case FORMATION -> picking(id, say("form.advice.formation"), Sort.FORMATION);
            case ASSET -> picking(id, say("form.advice.asset"), Sort.ASSET);
            case SIDE -> picking(id, Words.NONE, Sort.SIDE);
            case NAME ->
                names.isEmpty()
                        ? Tray.NONE
                        : new Tray(
                                id,
                                Words.NONE,
                                false,
                                names.stream().map(Chip::of).toList());
            case NUMBER, TEXT, CHOICE, FLAG, UNIT, FORMATIONS, CONDITION, ACTION -> Tray.NONE;
        };
    }

    private Tray picking(String id, Words advice, Sort... sorts) {
        return new Tray(
                id,
                advice,
                false,
                terms(sorts)
                        .map(term -> term.sort() == Sort.UNIT
                                ? new Chip(term.id(), Words.verbatim(term.id()), term.name(), false)
                                : new Chip(term.id(), label(term), "", term.sort() == Sort.COMPANY))
                        .distinct()
                        .toList());
    }

    private Stream<VocabularyTerm> terms(Sort... sorts) {
        return Arrays.stream(sorts).flatMap(sort -> vocabulary.terms().stream().filter(term -> term.sort() == sort));
    }

    private static Words label(VocabularyTerm term) {
        if (term.name().isEmpty() || term.name().equals(term.id())) {
            return term.sort() == Sort.COMPANY ? say("form.company", term.id()) : Words.verbatim(term.id());
        }
        return Words.verbatim(
                term.sort() == Sort.UNIT || term.sort() == Sort.COMPANY
                        ? term.id() + " · " + term.name()
                        : term.name());
    }
}

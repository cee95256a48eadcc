package fieldpost.engine.orders;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A condition or an action, both as it is read out and as it is written, so that a form can offer it in a menu.
 *
 * @param reads how the sentence begins: "losses are over"
 * @param keyword how the order text begins: "losses over"
 * @param sign what is written straight after the last blank
 */
public record MenuPhrase(String reads, String keyword, List<Blank> blanks, String sign) {

    /** A slot, with the words that the sentence has before it. */
    public record Blank(String reads, Slot<?> slot) {
        /** A word that is written, but neither read out nor chosen. */
        static Blank fixed(String word) {
            return new Blank("", Slots.oneOf(word, List.of(word)));
        }

        public boolean isFixed() {
            return slot.alternatives().size() == 1 && slot.required();
        }
    }

    /** All that may stand in a slot; nothing unless it takes a condition or an action. */
    public static List<MenuPhrase> allFor(Slot<?> slot) {
        return slot.kind() == Slot.Kind.CONDITION
                ? ConditionPhrases.all(slot.choices()).stream()
                        .filter(phrase ->
                                !slot.actions().isEmpty() || !phrase.keyword().endsWith("request"))
                        .toList()
                : slot.actions().stream().flatMap(MenuPhrase::of).toList();
    }

    static MenuPhrase of(String reads, String keyword, Blank... blanks) {
        return new MenuPhrase(reads, keyword, List.of(blanks), "");
    }

    /** Where a word may stand in place of a hex, that is an entry of its own. */
    private static Stream<MenuPhrase> of(Syntax action) {
        String reads = action.title().toString().toLowerCase(Locale.ROOT);
        List<String> words = action.slots().stream()
                .filter(MenuPhrase::isHexOrWord)
                .flatMap(slot -> slot.choices().stream())
                .toList();
        return Stream.concat(
                words.stream().map(word -> of(reads + " on the " + word, action, slot -> Blank.fixed(word))),
                Stream.of(of(reads, action, slot -> blank(Slots.hex(slot.label())))));
    }

    private static MenuPhrase of(String reads, Syntax action, Function<Slot<?>, Blank> forHexOrWord) {
        List<Blank> blanks = action.slots().stream()
                .map(slot -> isHexOrWord(slot) ? forHexOrWord.apply(slot) : blank(slot))
                .toList();
        return new MenuPhrase(reads, action.keyword(), blanks, "");
    }

    private static Blank blank(Slot<?> slot) {
        return new Blank(isPlain(slot) ? "" : slot.label().toLowerCase(Locale.ROOT), slot);
    }

    private static boolean isHexOrWord(Slot<?> slot) {
        return slot.kind() == Slot.Kind.HEX && !slot.choices().isEmpty();
    }

    /** A name or a choice speaks for itself. */
    private static boolean isPlain(Slot<?> slot) {
        return slot.kind() == Slot.Kind.NAME || slot.kind() == Slot.Kind.CHOICE;
    }

    MenuPhrase followedBy(String mark) {
        return new MenuPhrase(reads, keyword, blanks, mark);
    }

    /** Itself, and its denial. */
    List<MenuPhrase> orElse(String denied) {
        return List.of(this, new MenuPhrase(denied, ("not " + keyword).strip(), blanks, sign));
    }
}

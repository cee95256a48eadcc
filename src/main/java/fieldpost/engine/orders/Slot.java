package fieldpost.engine.orders;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One value of a statement. It tells the reader how to take it from a line, and a form how to ask for it.
 *
 * @param name unique within its statement
 * @param placeholder what stands for the value in a line of usage, such as {@code TURN}
 * @param lead the keyword that stands before the value, or nothing
 * @param choices the words allowed in a {@link Kind#CHOICE}; the one word of a {@link Kind#FLAG}, or that may
 *     stand for a {@link Kind#HEX}; the kinds of enemy in a {@link Kind#CONDITION}
 * @param actions the statements allowed in an {@link Kind#ACTION}; the requests after which a condition may ask
 * @param otherwise its value when it is left out, if it has one then
 */
public record Slot<T>(
        String name,
        String label,
        String placeholder,
        Kind kind,
        String lead,
        boolean required,
        List<String> choices,
        List<Syntax> actions,
        Reading<T> reading,
        @Nullable T otherwise) {

    /** What a form should offer. */
    public enum Kind {
        NAME,
        NUMBER,
        TEXT,
        CHOICE,
        FLAG,
        HEX,
        /** Hexes or places, in order. */
        ROUTE,
        /** Hexes, places or rectangles, in no order. */
        HEXES,
        /** As {@link #HEXES}, or an outline. */
        AREA,
        /** One unit or company. */
        UNIT,
        /** Units and companies. */
        UNITS,
        FORMATION,
        FORMATIONS,
        ASSET,
        SIDE,
        CONDITION,
        ACTION
    }

    /** Takes a value from a line, up to one of the words that may follow it. */
    @FunctionalInterface
    interface Reading<T> {
        T read(WordReader words, Vocabulary vocabulary, Set<String> stops) throws UnreadableLine;
    }

    static <T> Slot<T> of(String label, Kind kind, Reading<T> reading) {
        return of(label, kind.name(), kind, reading);
    }

    static <T> Slot<T> of(String label, String placeholder, Kind kind, Reading<T> reading) {
        return new Slot<>(Names.key(label), label, placeholder, kind, "", true, List.of(), List.of(), reading, null);
    }

    public Slot<T> after(String keyword) {
        return new Slot<>(name, label, placeholder, kind, keyword, required, choices, actions, reading, otherwise);
    }

    public Slot<T> optional() {
        return new Slot<>(name, label, placeholder, kind, lead, false, choices, actions, reading, otherwise);
    }

    public Slot<T> optional(T whenLeftOut) {
        return new Slot<>(name, label, placeholder, kind, lead, false, choices, actions, reading, whenLeftOut);
    }

    Slot<T> offering(List<String> words, List<Syntax> statements) {
        return new Slot<>(name, label, placeholder, kind, lead, required, words, statements, reading, otherwise);
    }

    /** The words by which one can tell that this slot begins; none if it may begin with anything. */
    List<String> openings() {
        return lead.isEmpty() ? alternatives() : List.of(lead);
    }

    /** The words of which it must be one; none if it is no such slot. */
    List<String> alternatives() {
        return kind == Kind.CHOICE || kind == Kind.FLAG ? choices : List.of();
    }
}

package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One kind of statement: a keyword and slots. It drives both the reader and the form.
 *
 * @param key unique among its neighbours, which may share its keyword
 * @param help one sentence for the form
 * @param clauses if there are any, the statement opens a block of these that {@code end} closes
 * @param rule the one that must be on for it to be written; null if it always can be
 */
public record Syntax(
        String key,
        String keyword,
        Words title,
        Words help,
        Use use,
        List<Slot<?>> slots,
        List<Syntax> clauses,
        Function<SlotValues, Order> meaning,
        Concern concern,
        @Nullable Rule rule,
        Time time) {

    /**
     * What a statement is about, by which a later one takes its place.
     *
     * @param sort statements of one sort replace each other if their first slots name the same thing
     * @param withdraws the sorts that it takes back, by that name
     */
    public record Concern(String sort, List<String> withdraws) {}

    /** How a form offers a statement. Whether one is missing is for the staff to say. */
    public enum Use {
        /** Once, and always shown. */
        EXPECTED,
        /** At most once. */
        ONCE,
        /** Any number of times. */
        MANY
    }

    /** When a statement is offered. One that comes at another time is still read, so that the staff can say why not. */
    public enum Time {
        ANY_TURN,
        /** Turn 0. */
        OPENING,
        /** From turn 1. */
        BATTLE;

        boolean covers(int turn) {
            return this == ANY_TURN || (this == OPENING) == (turn == 0);
        }
    }

    public static Syntax of(String keyword, Words title, Function<SlotValues, Order> meaning, Slot<?>... slots) {
        return new Syntax(
                Names.key(title.toString()),
                keyword,
                title,
                Words.NONE,
                Use.MANY,
                List.of(slots),
                List.of(),
                meaning,
                new Concern(keyword, List.of()),
                null,
                Time.ANY_TURN);
    }

    public Syntax explained(Words sentence) {
        return new Syntax(key, keyword, title, sentence, use, slots, clauses, meaning, concern, rule, time);
    }

    public Syntax used(Use how) {
        return new Syntax(key, keyword, title, help, how, slots, clauses, meaning, concern, rule, time);
    }

    public Syntax opening(List<Syntax> block) {
        return new Syntax(key, keyword, title, help, use, slots, block, meaning, concern, rule, time);
    }

    /** For statements with different keywords that share their names. */
    public Syntax about(String sort) {
        return concerning(new Concern(sort, concern.withdraws()));
    }

    public Syntax withdrawing(String... sorts) {
        return concerning(new Concern(concern.sort(), List.of(sorts)));
    }

    private Syntax concerning(Concern other) {
        return new Syntax(key, keyword, title, help, use, slots, clauses, meaning, other, rule, time);
    }

    public Syntax under(Rule option) {
        return new Syntax(key, keyword, title, help, use, slots, clauses, meaning, concern, option, time);
    }

    public Syntax onlyIn(Time when) {
        return new Syntax(key, keyword, title, help, use, slots, clauses, meaning, concern, rule, when);
    }

    /** Those whose rule is on, each with only such clauses. */
    static List<Syntax> offered(List<Syntax> syntaxes, Predicate<Rule> isOn) {
        return syntaxes.stream()
                .filter(syntax -> syntax.rule == null || isOn.test(syntax.rule))
                .map(syntax -> syntax.opening(offered(syntax.clauses, isOn)))
                .toList();
    }

    /** The line that says what was typed into each slot. Blank slots are left out. */
    public String write(Function<Slot<?>, String> typed) {
        StringJoiner line = new StringJoiner(" ").add(keyword);
        for (Slot<?> slot : slots) {
            String value = typed.apply(slot).replaceAll("\\R", " ").strip();
            if (!slot.lead().isEmpty() && (slot.required() || !value.isEmpty())) {
                line.add(slot.lead());
            }
            if (!value.isEmpty()) {
                line.add(slot.kind() == Slot.Kind.TEXT ? FreeText.written(value) : value);
            }
        }
        return line.toString();
    }

    /** Reads the rest of a line as the first of some statements that fits. One's keyword must come next. */
    static Statement readAny(List<Syntax> syntaxes, WordReader words, Vocabulary vocabulary, int line)
            throws UnreadableLine {
        int start = words.position();
        List<UnreadableLine> faults = new ArrayList<>();
        for (Syntax syntax : syntaxes) {
            words.rewind(start);
            try {
                if (words.take(syntax.keyword)) {
                    SlotValues values = syntax.readSlots(words, vocabulary);
                    return new Statement(
                            syntax, line, values, syntax.meaning.apply(values), List.of(), List.of(), true);
                }
            } catch (UnreadableLine fault) {
                faults.add(fault);
            }
        }
        throw farthest(faults, syntaxes, words, start);
    }

    /** Where several statements part ways at the same word, the writer is told of all of them. */
    private static UnreadableLine farthest(
            List<UnreadableLine> faults, List<Syntax> syntaxes, WordReader words, int start) {
        UnreadableLine farthest = Collections.max(faults, comparingInt(UnreadableLine::reached));
        words.rewind(start);
        List<String> ways = syntaxes.stream()
                .filter(syntax -> words.sees(syntax.keyword))
                .flatMap(syntax -> syntax.slots.stream()
                        .map(Slot::openings)
                        .filter(open -> !open.isEmpty())
                        .limit(1))
                .flatMap(List::stream)
                .toList();
        boolean forked = faults.size() > 1 && faults.stream().allMatch(fault -> fault.reached() == farthest.reached());
        words.rewind(farthest.reached());
        return forked && !ways.isEmpty() ? words.expected(Names.list(ways, "or")) : farthest;
    }

    private SlotValues readSlots(WordReader words, Vocabulary vocabulary) throws UnreadableLine {
        SlotValues values = new SlotValues();
        List<Slot<?>> left = new ArrayList<>(slots);
        for (Optional<Slot<?>> next = next(left, words); next.isPresent(); next = next(left, words)) {
            Slot<?> slot = next.get();
            left.remove(slot);
            if (!slot.lead().isEmpty() && !words.take(slot.lead())) {
                throw words.expected(say("wanted.keyword", slot.lead()));
            }
            int start = words.position();
            Set<String> stops = new HashSet<>();
            left.forEach(later -> stops.addAll(later.openings()));
            Object value = slot.reading().read(words, vocabulary, stops);
            values.put(slot, value, words.since(start));
        }
        if (!words.atEnd()) {
            throw words.fault(say("complete", words.peek()));
        }
        return values;
    }

    /** Required slots come in order; optional ones follow in any order. */
    private static Optional<Slot<?>> next(List<Slot<?>> left, WordReader words) {
        return Items.first(left, Slot::required)
                .or(() -> Items.first(left, slot -> words.seesAny(slot.openings())))
                .or(() -> Items.first(left, slot -> slot.openings().isEmpty() && !words.atEnd()));
    }
}

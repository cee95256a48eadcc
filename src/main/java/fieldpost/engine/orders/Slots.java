package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Slot.Kind;
import fieldpost.engine.orders.VocabularyTerm.Sort;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds of value from which a rule system builds its statements. */
public final class Slots {
    private static final Set<Sort> WHO = EnumSet.of(Sort.UNIT, Sort.COMPANY);
    private static final Set<Sort> FORMATION = EnumSet.of(Sort.FORMATION);
    private static final int LONGEST_NAME = 60;

    /** An action of a condition, for the whole opsheet or for one company. */
    public record Directed(@Nullable String company, Order action) {}

    private Slots() {}

    /** A name of the writer's own choosing, in one word. */
    public static Slot<String> word(String label) {
        return Slot.of(
                label, Kind.NAME, (words, vocabulary, stops) -> shortEnough(words, words.next(say("wanted.name"))));
    }

    /** A name of one or more words. It runs up to the last keyword that could end it, as in "main attack attack". */
    public static Slot<String> name(String label) {
        return Slot.of(label, Kind.NAME, (words, vocabulary, stops) -> {
            int start = words.position();
            List<String> parts = new ArrayList<>();
            int length = 0;
            do {
                parts.add(words.next(say("wanted.name")));
                length = words.seesAny(stops) ? parts.size() : length;
            } while (!words.atEnd());
            length = length > 0 ? length : stops.isEmpty() ? parts.size() : 1;
            words.rewind(start + length);
            return shortEnough(words, String.join("-", parts.subList(0, length)));
        });
    }

    private static String shortEnough(WordReader words, String name) throws UnreadableLine {
        if (name.length() > LONGEST_NAME) {
            throw words.fault(say("long-name", LONGEST_NAME));
        }
        return name;
    }

    public static Slot<Integer> number(String label, String placeholder, int least, int most) {
        return Slot.of(label, placeholder, Kind.NUMBER, (words, vocabulary, stops) -> number(words, least, most));
    }

    static int number(WordReader words, int least, int most) throws UnreadableLine {
        return words.takeWhole(least, most).orElseThrow(() -> words.expected(say("wanted.number", least, most)));
    }

    /** The rest of the line, as typed. */
    public static Slot<String> text(String label) {
        return Slot.of(label, Kind.TEXT, (words, vocabulary, stops) -> {
            if (words.atEnd()) {
                throw words.expected(say("wanted.text"));
            }
            return words.rest();
        });
    }

    /** The rest of the line, word by word. */
    public static Slot<List<String>> words(String label) {
        return Slot.of(label, Kind.TEXT, listOf((words, vocabulary, stops) -> words.next(say("wanted.word"))));
    }

    public static <E extends Enum<E>> Slot<E> choice(String label, List<E> constants) {
        return choice(label, constants, Names::of);
    }

    static Slot<String> oneOf(String label, List<String> choices) {
        return choice(label, choices, word -> word);
    }

    private static <T> Slot<T> choice(String label, List<T> values, Function<T, String> spelling) {
        List<String> choices = values.stream().map(spelling).toList();
        return Slot.of(
                        label,
                        Kind.CHOICE,
                        (words, vocabulary, stops) -> values.stream()
                                .filter(value -> words.take(spelling.apply(value)))
                                .findFirst()
                                .orElseThrow(() -> words.expected(Names.list(choices, "or"))))
                .offering(choices, List.of());
    }

    /** A word that is there or not. */
    public static Slot<Boolean> flag(String label, String word) {
        return Slot.of(label, Kind.FLAG, (words, vocabulary, stops) -> words.take(word))
                .offering(List.of(word), List.of())
                .optional();
    }

    public static Slot<Hex> hex(String label) {
        return Slot.of(label, Kind.HEX, (words, vocabulary, stops) -> HexReader.hex(words, vocabulary));
    }

    /** A hex; or none, where a word stands in its place. */
    public static Slot<Optional<Hex>> hexOr(String label, String word) {
        return Slot.<Optional<Hex>>of(label, Kind.HEX, (words, vocabulary, stops) -> {
                    int start = words.position();
                    boolean isPlace = words.takeKnown(vocabulary::place).isPresent();
                    words.rewind(start);
                    return !isPlace && words.take(word)
                            ? Optional.empty()
                            : Optional.of(HexReader.hex(words, vocabulary));
                })
                .offering(List.of(word), List.of());
    }

    public static Slot<List<Waypoint>> route(String label) {
        return Slot.of(label, Kind.ROUTE, HexReader::waypoints);
    }

    public static Slot<List<Waypoint>> hexes(String label) {
        return Slot.of(label, Kind.HEXES, HexReader::waypoints);
    }

    public static Slot<Area> area(String label) {
        return Slot.of(label, Kind.AREA, HexReader::area);
    }

    public static Slot<String> unit(String label) {
        return Slot.of(label, Kind.UNIT, term(WHO, say("wanted.unit")));
    }

    public static Slot<List<String>> units(String label) {
        return Slot.of(label, Kind.UNITS, listOf(term(WHO, say("wanted.units"))));
    }

    public static Slot<String> formation(String label) {
        return Slot.of(label, Kind.FORMATION, term(FORMATION, say("wanted.formation")));
    }

    public static Slot<List<String>> formations(String label) {
        return Slot.of(label, Kind.FORMATIONS, listOf(term(FORMATION, say("wanted.formations"))));
    }

    public static Slot<String> asset(String label, String placeholder) {
        return Slot.of(label, placeholder, Kind.ASSET, term(EnumSet.of(Sort.ASSET), say("wanted.id")));
    }

    public static Slot<String> side(String label) {
        return Slot.of(label, Kind.SIDE, term(EnumSet.of(Sort.SIDE), say("wanted.side")));
    }

    /**
     * A form offers the kinds of enemy, and asks after requests only if some statements make them. Whether what is typed
     * exists is for the staff to say.
     */
    public static Slot<Condition> condition(String label, List<String> enemyKinds, List<Syntax> requests) {
        return Slot.of(
                        label,
                        Kind.CONDITION,
                        (words, vocabulary, stops) -> new ConditionReader(words, vocabulary).read())
                .offering(enemyKinds, requests);
    }

    /** One of some statements, perhaps with a company before it. */
    public static Slot<Directed> action(String label, List<Syntax> actions) {
        List<String> keywords = actions.stream().map(Syntax::keyword).toList();
        return Slot.of(label, Kind.ACTION, (words, vocabulary, stops) -> {
                    int start = words.position();
                    String company = companyBefore(keywords, words, vocabulary);
                    if (!words.seesAny(keywords)) {
                        words.rewind(start);
                        throw words.expected(
                                Names.list(keywords.stream().distinct().toList(), "or"));
                    }
                    return new Directed(
                            company,
                            Syntax.readAny(actions, words, vocabulary, 0).order());
                })
                .offering(List.of(), actions);
    }

    /** A company's name may begin as an action does, as "Task Force" would. */
    private static @Nullable String companyBefore(List<String> keywords, WordReader words, Vocabulary vocabulary)
            throws UnreadableLine {
        int start = words.position();
        Optional<String> known = vocabulary.takeKnownId(words, WHO);
        if (known.isPresent() && words.seesAny(keywords)) {
            return known.get();
        }
        words.rewind(start);
        return words.stopsAt(keywords) ? null : words.next(say("wanted.company"));
    }

    private static Slot.Reading<String> term(Set<Sort> sorts, Words wanted) {
        return (words, vocabulary, stops) -> vocabulary.takeId(words, sorts, wanted);
    }

    private static <T> Slot.Reading<List<T>> listOf(Slot.Reading<T> item) {
        return (words, vocabulary, stops) -> {
            List<T> items = new ArrayList<>();
            do {
                items.add(item.read(words, vocabulary, stops));
            } while (!words.stopsAt(stops));
            return List.copyOf(items);
        };
    }
}

package fieldpost.engine.scenario;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.SpreadsheetHexes;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.wording.Words;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A part of a scenario file as it was typed: text, a list or keys with values. Each reading of it either succeeds or
 * throws a {@link ScenarioFault} that names its line.
 *
 * @param name the key under which it stands
 * @param textLine the line on which its text begins, which for a block is below the key
 * @param path the keys and places in lists that lead to it, once its file is {@link #located}; until then empty
 * @param passesOver is offered the fault of each value that may be left out, and says whether the reading goes on
 */
public record ScenarioEntry(
        String name,
        int line,
        int textLine,
        Shape shape,
        String value,
        List<ScenarioEntry> children,
        List<String> path,
        Predicate<ScenarioFault> passesOver) {
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} _./'-]{0,39}");
    private static final Pattern TIME = Pattern.compile("([01]?[0-9]|2[0-3])[:.h]([0-5][0-9])(?::00)?");

    private static final int LONGEST_LABEL = 200;
    private static final int MOST_PARTS = 40_000;

    @SuppressWarnings("UnnecessaryLambda") // Entries are equal only if they share it.
    private static final Predicate<ScenarioFault> NO_FAULT = fault -> false;

    public enum Shape {
        TEXT,
        LIST,
        KEYS
    }

    public ScenarioEntry(String name, int line, int textLine, Shape shape, String value, List<ScenarioEntry> children) {
        this(name, line, textLine, shape, value, children, List.of(), NO_FAULT);
    }

    /** A value that stands in no file yet, and so has no line. */
    public static ScenarioEntry ofText(String name, String text) {
        return new ScenarioEntry(name, 0, 0, Shape.TEXT, text, List.of());
    }

    public static ScenarioEntry ofList(String name, List<ScenarioEntry> items) {
        return new ScenarioEntry(name, 0, 0, Shape.LIST, "", List.copyOf(items));
    }

    public static ScenarioEntry ofKeys(String name, List<ScenarioEntry> members) {
        return new ScenarioEntry(name, 0, 0, Shape.KEYS, "", List.copyOf(members));
    }

    public ScenarioEntry renamed(String other) {
        return new ScenarioEntry(other, line, textLine, shape, value, children, path, passesOver);
    }

    public ScenarioEntry withText(String text) {
        return withValueOf(ofText(name, text));
    }

    public ScenarioEntry withChildren(List<ScenarioEntry> others) {
        return new ScenarioEntry(name, line, textLine, shape, value, List.copyOf(others), path, passesOver);
    }

    /** Without its lines, which are not those of the scenario that it goes into. */
    public ScenarioEntry unnumbered() {
        return new ScenarioEntry(
                name,
                0,
                0,
                shape,
                value,
                children.stream().map(ScenarioEntry::unnumbered).toList());
    }

    /** It keeps its name, and its line, by which its comments are found. */
    public ScenarioEntry withValueOf(ScenarioEntry other) {
        return new ScenarioEntry(name, line, textLine, other.shape, other.value, other.children, path, passesOver);
    }

    /** With every part of it told its path, which its faults then carry. Many values may share a line. */
    public ScenarioEntry located() {
        return located(NO_FAULT);
    }

    /** The same, but a faulty value that may be left out counts as left out, if its fault is passed over. */
    public ScenarioEntry located(Predicate<ScenarioFault> passing) {
        return at(List.of(), passing);
    }

    private ScenarioEntry at(List<String> steps, Predicate<ScenarioFault> passing) {
        List<ScenarioEntry> inner = new ArrayList<>();
        for (ScenarioEntry child : children) {
            String step = shape == Shape.LIST ? String.valueOf(inner.size()) : Names.key(child.name);
            inner.add(child.at(Stream.concat(steps.stream(), Stream.of(step)).toList(), passing));
        }
        return new ScenarioEntry(name, line, textLine, shape, value, List.copyOf(inner), steps, passing);
    }

    public ScenarioFault fault(Words cause) {
        return fault(cause.toString());
    }

    public ScenarioFault fault(String cause) {
        return new ScenarioFault(line, path, cause);
    }

    private ScenarioFault expected(String wanted) {
        return fault("\"" + name + "\" must be " + wanted
                + (shape == Shape.TEXT && !value.isBlank() ? ", not \"" + value.strip() + "\"." : "."));
    }

    public boolean isEmpty() {
        return shape == Shape.TEXT && value.isBlank();
    }

    /** Its keys with their values, in the order written. */
    public List<ScenarioEntry> members() {
        if (shape != Shape.KEYS && !isEmpty()) {
            throw expected("keys with values");
        }
        return children;
    }

    /** Refuses any key but these. */
    public ScenarioEntry allowing(Collection<String> keys) {
        for (ScenarioEntry member : members()) {
            if (!keys.contains(Names.key(member.name))) {
                throw member.fault("unknown key \"" + member.name + "\" in " + name + "."
                        + Names.nearest(member.name, keys)
                                .map(near -> " The nearest known key is \"" + near + "\".")
                                .orElse(""));
            }
        }
        return this;
    }

    public ScenarioEntry allowing(String... keys) {
        return allowing(List.of(keys));
    }

    /** A key that has no value counts as left out. */
    public Optional<ScenarioEntry> find(String key) {
        return Items.first(members(), member -> Names.key(member.name).equals(key) && !member.isEmpty());
    }

    /** Reads a value that may be left out. */
    public <T> Optional<T> find(String key, Function<ScenarioEntry, T> reading) {
        try {
            return find(key).map(reading);
        } catch (ScenarioFault fault) {
            if (passesOver.test(fault)) {
                return Optional.empty();
            }
            throw fault;
        }
    }

    public ScenarioEntry get(String key) {
        return find(key).orElseThrow(() -> missing(key));
    }

    /** An item of a list has the list's name, so it goes by its id if it has one. */
    private ScenarioFault missing(String key) {
        String whose = find("id")
                .filter(id -> id.shape == Shape.TEXT)
                .map(ScenarioEntry::text)
                .orElse(name);
        return fault("\"" + key + "\" is missing from " + whose + ".");
    }

    public List<ScenarioEntry> items() {
        if (shape != Shape.LIST && !isEmpty()) {
            throw expected("a list");
        }
        return children;
    }

    public List<ScenarioEntry> items(String key) {
        return find(key).map(ScenarioEntry::items).orElse(List.of());
    }

    public List<ScenarioEntry> members(String key) {
        return find(key).map(ScenarioEntry::members).orElse(List.of());
    }

    public String text() {
        if (shape != Shape.TEXT) {
            throw expected("text");
        }
        return value.strip();
    }

    public String text(String key, String otherwise) {
        return find(key, ScenarioEntry::text).orElse(otherwise);
    }

    /** A name or title, which must fit on a map or in a mail's subject. */
    public String label() {
        if (text().length() > LONGEST_LABEL) {
            throw fault("a name or title may have " + LONGEST_LABEL + " letters; shorten this one.");
        }
        return text();
    }

    public String label(String key, String otherwise) {
        return find(key, ScenarioEntry::label).orElse(otherwise);
    }

    /** Its own key, to be read as a value. */
    public ScenarioEntry key() {
        return renamed("the key").withText(name);
    }

    public List<Line> lines() {
        return text().isEmpty() ? List.of() : Line.of(value, textLine);
    }

    /** Text that orders can name, and that is safe in a file name or a link. */
    public String id() {
        if (!ID.matcher(text()).matches()) {
            throw expected("at most 40 letters, digits and hyphens");
        }
        return text();
    }

    public int number(int least, int most) {
        return TypedNumbers.whole(value)
                .filter(number -> number >= least && number <= most)
                .orElseThrow(() -> expected("a whole number from " + least + " to " + most));
    }

    public int number(String key, int least, int most, int otherwise) {
        return find(key, entry -> entry.number(least, most)).orElse(otherwise);
    }

    public boolean flag() {
        return TypedNumbers.flag(text()).orElseThrow(() -> expected("on or off"));
    }

    public boolean flag(String key) {
        return find(key, ScenarioEntry::flag).orElse(false);
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> Names.of(constant).equals(Names.key(text())))
                .findFirst()
                .orElseThrow(
                        () -> expected(Names.list(constants, Names::of, "or").toString()));
    }

    public <E extends Enum<E>> E choice(String key, E otherwise) {
        return find(key, entry -> entry.choice(otherwise.getDeclaringClass())).orElse(otherwise);
    }

    public LocalTime time() {
        Matcher time = TIME.matcher(text());
        if (!time.matches()) {
            throw expected("a time such as 06:40");
        }
        return LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2)));
    }

    public Hex hex(Grid grid) {
        Hex hex = SpreadsheetHexes.read(grid, text()).orElseThrow(() -> expected("a hex from " + grid.extent()));
        if (!grid.contains(hex)) {
            throw fault("the hex " + text() + " is off the map, which runs from " + grid.extent() + ".");
        }
        return hex;
    }

    /** Its items; or, if it is text, each part of that between the separators. */
    public List<ScenarioEntry> parts(String separators) {
        List<ScenarioEntry> parts = shape == Shape.TEXT
                ? Pattern.compile(separators)
                        .splitAsStream(text())
                        .limit(MOST_PARTS + 1)
                        .map(this::withText)
                        .toList()
                : items();
        if (parts.size() > MOST_PARTS) {
            throw fault("\"" + name + "\" lists more than 40,000 things.");
        }
        return parts;
    }

    /** This with another's keys laid over it, at every depth. Lists and text are replaced whole. */
    public ScenarioEntry overlaidWith(ScenarioEntry other) {
        if (shape != Shape.KEYS || other.shape != Shape.KEYS) {
            return other;
        }
        Map<String, ScenarioEntry> merged = new LinkedHashMap<>();
        Stream.concat(children.stream(), other.children.stream())
                .forEach(member -> merged.merge(Names.key(member.name), member, ScenarioEntry::overlaidWith));
        return other.withChildren(List.copyOf(merged.values()));
    }
}

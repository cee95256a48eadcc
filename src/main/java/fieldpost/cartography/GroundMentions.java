package fieldpost.cartography;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Line;
import fieldpost.orders.Names;
import fieldpost.orders.Rewording;
import fieldpost.orders.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a scenario names ground outside its map, by the system's keys and grammar, and words that anew. */
final class GroundMentions {
    private static final Trail ORDERS = Trail.of("orders");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    private final MapDraft draft;
    private final RuleSystem<?> system;
    private final UnaryOperator<String> change;
    private final Set<String> places;

    /** The change is given each hex, rectangle and place as it was typed. */
    GroundMentions(MapDraft draft, RuleSystem<?> system, UnaryOperator<String> change) {
        this.draft = draft;
        this.system = system;
        this.change = change;
        this.places = draft.map().places().stream()
                .map(place -> Names.key(place.name()))
                .collect(Collectors.toSet());
    }

    boolean isPlace(String word) {
        return places.contains(Names.key(word));
    }

    Manuscript rewritten(Manuscript file) {
        ScenarioKeys keys = system.scenarioKeys();
        Key formations = list("formations", keys.formation(), list("units", keys.unit()));
        Manuscript rewritten = file;
        for (Entry member : within(file.root(), plus(keys.scenario(), list("sides", keys.side(), formations)))
                .children()) {
            rewritten = rewritten.with(Trail.of(member.name()), member);
        }
        Trail victory = Trail.of("victory");
        if (file.at(victory).isPresent()) {
            Key objectives = list("objectives", List.of(Key.of("place", "Place", Key.Kind.AREA)));
            rewritten =
                    rewritten.with(victory, within(file.at(victory).orElseThrow(), plus(keys.victory(), objectives)));
        }
        var reader = orderReader();
        String orders = orders().stream()
                .map(line -> reader.ofGround(line, change).orElse(line.text()) + "\n")
                .collect(joining());
        return orders.lines().toList().equals(orders().stream().map(Line::text).toList())
                ? rewritten
                : rewritten.with(ORDERS, orders);
    }

    /** A sentence for each text that seems to name the ground, but that no grammar could read. */
    List<String> leftBehind(Predicate<String> names, String what) {
        List<String> texts = new ArrayList<>();
        Manuscript file = draft.file();
        file.at(Trail.of("description"))
                .filter(text -> names.test(text.value()))
                .ifPresent(text -> texts.add("the description"));
        for (int i = 0; i < file.under(Trail.of("sides")).size(); i++) {
            if (file.at(Trail.of("sides", i, "briefing"))
                    .filter(text -> names.test(text.value()))
                    .isPresent()) {
                texts.add("the briefing of "
                        + file.at(Trail.of("sides", i, "id")).map(Entry::value).orElse("a side"));
            }
        }
        var reader = orderReader();
        orders().stream()
                .filter(line -> names.test(reader.ofGround(line, word -> "").orElse(line.text())))
                .limit(5)
                .forEach(line -> texts.add(
                        "the stock order “%.60s”".formatted(line.text().strip())));
        return texts.isEmpty()
                ? List.of()
                : List.of("Free text was left as it is. Check " + Names.list(texts, "and") + " for " + what + ".");
    }

    private Rewording orderReader() {
        return new Rewording(system.orders(), new Vocabulary(draft.map(), List.of()));
    }

    private List<Line> orders() {
        return Line.of(draft.file().at(ORDERS).map(Entry::value).orElse(""), 1);
    }

    private Entry within(Entry owner, List<Key> keys) {
        return each(
                owner,
                member -> keys.stream()
                        .filter(key -> key.name().equals(Names.key(member.name())))
                        .findFirst()
                        .map(key -> switch (key.kind()) {
                            case HEX, AREA -> ground(member);
                            case LIST, NAMED -> each(member, item -> within(item, key.parts()));
                            case FREE -> free(member);
                            default -> member;
                        })
                        .orElse(member));
    }

    /** A value that declares no shape names ground under the keys {@code hex} and {@code hexes}. */
    private Entry free(Entry entry) {
        return each(
                entry,
                child -> entry.shape() == Entry.Shape.KEYS
                                && Names.key(child.name()).matches("hex(es)?")
                        ? ground(child)
                        : free(child));
    }

    private Entry ground(Entry entry) {
        if (entry.shape() != Entry.Shape.TEXT) {
            return each(entry, this::ground);
        }
        String text = isPlace(entry.value())
                ? change.apply(entry.value())
                : Stream.of(entry.value().split(",", -1)).map(this::part).collect(joining(","));
        return new Entry(entry.name(), entry.line(), entry.textLine(), entry.shape(), text, List.of());
    }

    private String part(String text) {
        return isPlace(text)
                ? text.replace(text.strip(), change.apply(text.strip()))
                : WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(change.apply(word.group())));
    }

    private static Entry each(Entry entry, UnaryOperator<Entry> change) {
        return new Entry(
                entry.name(),
                entry.line(),
                entry.textLine(),
                entry.shape(),
                entry.value(),
                entry.children().stream().map(change).toList());
    }

    private static Key list(String name, List<Key> parts, Key... more) {
        return Key.of(name, name, Key.Kind.LIST).eachWith(plus(parts, more));
    }

    private static List<Key> plus(List<Key> keys, Key... more) {
        return Stream.concat(keys.stream(), Stream.of(more)).toList();
    }
}

package fieldpost.server.editor.map;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.LineRewriter;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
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
final class HexReferenceRewriter {
    private static final YamlPath ORDERS = YamlPath.of("orders");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    private final MapDraft draft;
    private final RuleSystem<?> system;
    private final UnaryOperator<String> change;
    private final Set<String> places;

    /** The change is given each hex, rectangle and place as it was typed. */
    HexReferenceRewriter(MapDraft draft, RuleSystem<?> system, UnaryOperator<String> change) {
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

    ScenarioDraft rewritten(ScenarioDraft file) {
        ScenarioKeys keys = system.scenarioKeys();
        ScenarioKey formations = list("formations", keys.formation(), list("units", keys.unit()));
        ScenarioDraft rewritten = file;
        for (ScenarioEntry member : within(file.root(), plus(keys.scenario(), list("sides", keys.side(), formations)))
                .children()) {
            rewritten = rewritten.with(YamlPath.of(member.name()), member);
        }
        YamlPath victory = YamlPath.of("victory");
        if (file.at(victory).isPresent()) {
            ScenarioKey objectives =
                    list("objectives", List.of(ScenarioKey.of("place", "Place", ScenarioKey.Kind.AREA)));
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
        ScenarioDraft file = draft.file();
        if (names.test(file.text(YamlPath.of("description")))) {
            texts.add("the description");
        }
        for (YamlPath side : file.items(YamlPath.of("sides"))) {
            if (names.test(file.text(side.then("briefing")))) {
                texts.add("the briefing of "
                        + file.at(side.then("id")).map(ScenarioEntry::value).orElse("a side"));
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

    private LineRewriter orderReader() {
        return new LineRewriter(system.orders(), new Vocabulary(draft.map(), List.of()));
    }

    private List<Line> orders() {
        return Line.of(draft.file().at(ORDERS).map(ScenarioEntry::value).orElse(""), 1);
    }

    private ScenarioEntry within(ScenarioEntry owner, List<ScenarioKey> keys) {
        return each(
                owner,
                member -> keys.stream()
                        .filter(key -> key.name().equals(Names.key(member.name())))
                        .findFirst()
                        .map(key -> switch (key.kind()) {
                            case HEX, AREA -> ground(member);
                            case LIST, NAMED -> each(member, item -> within(item, key.parts()));
                            case VARIANTS, FREE -> free(member);
                            default -> member;
                        })
                        .orElse(member));
    }

    /** A value that declares no shape names ground under the keys {@code hex} and {@code hexes}. */
    private ScenarioEntry free(ScenarioEntry entry) {
        return each(
                entry,
                child -> entry.shape() == ScenarioEntry.Shape.KEYS
                                && Names.key(child.name()).matches("hex(es)?")
                        ? ground(child)
                        : free(child));
    }

    private ScenarioEntry ground(ScenarioEntry entry) {
        if (entry.shape() != ScenarioEntry.Shape.TEXT) {
            return each(entry, this::ground);
        }
        String text = isPlace(entry.value())
                ? change.apply(entry.value())
                : Stream.of(entry.value().split(",", -1)).map(this::part).collect(joining(","));
        return entry.withText(text);
    }

    private String part(String text) {
        return isPlace(text)
                ? text.replace(text.strip(), change.apply(text.strip()))
                : WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(change.apply(word.group())));
    }

    private static ScenarioEntry each(ScenarioEntry entry, UnaryOperator<ScenarioEntry> change) {
        return entry.withChildren(entry.children().stream().map(change).toList());
    }

    private static ScenarioKey list(String name, List<ScenarioKey> parts, ScenarioKey... more) {
        return ScenarioKey.of(name, name, ScenarioKey.Kind.LIST).eachWith(plus(parts, more));
    }

    private static List<ScenarioKey> plus(List<ScenarioKey> keys, ScenarioKey... more) {
        return Stream.concat(keys.stream(), Stream.of(more)).toList();
    }
}

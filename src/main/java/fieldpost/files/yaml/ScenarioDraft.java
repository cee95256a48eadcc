package fieldpost.files.yaml;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file that is being written, and need not be sound yet. An edit changes one value and keeps all else, keys
 * that the editor does not know among them.
 */
public final class ScenarioDraft {
    private static final Pattern PLACE_IN_LIST = Pattern.compile("[0-9]{1,9}");

    private final String source;
    private final ScenarioEntry asRead;
    private final ScenarioEntry root;

    private ScenarioDraft(String source, ScenarioEntry asRead, ScenarioEntry root) {
        this.source = source;
        this.asRead = asRead;
        this.root = root;
    }

    /** Throws a {@link ScenarioFault} unless the text is YAML with keys. */
    public static ScenarioDraft of(String text) {
        ScenarioEntry root = ScenarioFile.parse(text);
        return new ScenarioDraft(text, root, root);
    }

    static ScenarioDraft of(ScenarioEntry root) {
        return new ScenarioDraft("", ScenarioEntry.ofText("", ""), root);
    }

    /** The file as it came, until it is edited. */
    public String text() {
        return root.equals(asRead) ? source : new YamlWriter(source).write(root);
    }

    public ScenarioEntry root() {
        return root;
    }

    public Optional<ScenarioEntry> at(YamlPath path) {
        ScenarioEntry here = root;
        for (String step : path.steps()) {
            int place = placeOf(step, here);
            if (place < 0) {
                return Optional.empty();
            }
            here = here.children().get(place);
        }
        return Optional.of(here);
    }

    /** The items or members there, or none. */
    public List<ScenarioEntry> under(YamlPath path) {
        return at(path).map(ScenarioEntry::children).orElse(List.of());
    }

    /** Empty if no text stands there. */
    public String text(YamlPath path) {
        return at(path).map(entry -> entry.value().strip()).orElse("");
    }

    /** The paths of a list's items; none if it is no list. */
    public List<YamlPath> items(YamlPath list) {
        boolean isList = at(list).filter(entry -> entry.shape() == ScenarioEntry.Shape.LIST)
                .isPresent();
        return IntStream.range(0, isList ? under(list).size() : 0)
                .mapToObj(list::then)
                .toList();
    }

    /** Throws a {@link ScenarioFault} if the map or its kinds are wrong. */
    public HexMap map() {
        return StockGround.mapOf(root);
    }

    /** Throws a {@link ScenarioFault} if they are wrong. */
    public GroundKinds kinds() {
        return StockGround.kindsOf(root);
    }

    public Optional<HexMap> soundMap() {
        return ScenarioFault.ifSound(this::map);
    }

    /** Sets a value, and makes the keys that lead to it. The value's own name is ignored. */
    public ScenarioDraft with(YamlPath path, ScenarioEntry value) {
        return new ScenarioDraft(source, asRead, edited(root, path.steps(), value));
    }

    /** Blank text removes the key. */
    public ScenarioDraft with(YamlPath path, String text) {
        return text.isBlank() ? without(path) : with(path, ScenarioEntry.ofText("", text));
    }

    public ScenarioDraft without(YamlPath path) {
        return at(path).isEmpty() ? this : new ScenarioDraft(source, asRead, edited(root, path.steps(), null));
    }

    /** Adds an item at the end of a list, which it makes if need be. */
    public ScenarioDraft plus(YamlPath list, ScenarioEntry item) {
        return with(
                list,
                ScenarioEntry.ofList(
                        "", Stream.concat(under(list).stream(), Stream.of(item)).toList()));
    }

    private static ScenarioEntry edited(ScenarioEntry parent, List<String> steps, @Nullable ScenarioEntry value) {
        String step = steps.get(0);
        int place = placeOf(step, parent);
        if (place < 0 && parent.shape() == ScenarioEntry.Shape.LIST) {
            throw new ScenarioFault("That item of " + parent.name() + " is no longer there.");
        }
        List<ScenarioEntry> children = new ArrayList<>(parent.children());
        if (place < 0) {
            place = children.size();
            children.add(ScenarioEntry.ofText(step, ""));
        }
        ScenarioEntry old = children.get(place);
        if (steps.size() > 1) {
            children.set(place, edited(old, steps.subList(1, steps.size()), value));
        } else if (value == null) {
            children.remove(place);
        } else {
            children.set(place, old.withValueOf(value));
        }
        return parent.shape() == ScenarioEntry.Shape.LIST
                ? parent.withChildren(children)
                : parent.withValueOf(ScenarioEntry.ofKeys("", children));
    }

    private static int placeOf(String step, ScenarioEntry parent) {
        List<ScenarioEntry> children = parent.children();
        if (parent.shape() == ScenarioEntry.Shape.LIST) {
            return PLACE_IN_LIST.matcher(step).matches() && Integer.parseInt(step) < children.size()
                    ? Integer.parseInt(step)
                    : -1;
        }
        String key = Names.key(step);
        return IntStream.range(0, children.size())
                .filter(i -> Names.key(children.get(i).name()).equals(key))
                .findFirst()
                .orElse(-1);
    }
}

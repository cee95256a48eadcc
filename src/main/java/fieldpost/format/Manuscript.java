package fieldpost.format;

import fieldpost.engine.Entry;
import fieldpost.engine.ScenarioFault;
import fieldpost.orders.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file that is being written, and need not be sound yet. An edit changes one value and keeps all else, keys
 * that the editor does not know among them.
 */
public final class Manuscript {
    private final String source;
    private final Entry asRead;
    private final Entry root;

    private Manuscript(String source, Entry asRead, Entry root) {
        this.source = source;
        this.asRead = asRead;
        this.root = root;
    }

    /** Throws a {@link ScenarioFault} unless the text is YAML with keys. */
    public static Manuscript of(String text) {
        Entry root = ScenarioFile.parse(text);
        return new Manuscript(text, root, root);
    }

    /** The file as it came, until it is edited. */
    public String text() {
        return root.equals(asRead) ? source : new YamlWriter(source).write(root);
    }

    public Entry root() {
        return root;
    }

    public Optional<Entry> at(Trail trail) {
        Entry here = root;
        for (String step : trail.steps()) {
            int place = placeOf(step, here);
            if (place < 0) {
                return Optional.empty();
            }
            here = here.children().get(place);
        }
        return Optional.of(here);
    }

    /** The items or members there, or none. */
    public List<Entry> under(Trail trail) {
        return at(trail).map(Entry::children).orElse(List.of());
    }

    /** Sets a value, and makes the keys that lead to it. The value's own name is ignored. */
    public Manuscript with(Trail trail, Entry value) {
        return new Manuscript(source, asRead, edited(root, trail.steps(), value));
    }

    /** Blank text removes the key. */
    public Manuscript with(Trail trail, String text) {
        return text.isBlank() ? without(trail) : with(trail, Entry.ofText("", text));
    }

    public Manuscript without(Trail trail) {
        return at(trail).isEmpty() ? this : new Manuscript(source, asRead, edited(root, trail.steps(), null));
    }

    /** Adds an item at the end of a list, which it makes if need be. */
    public Manuscript plus(Trail list, Entry item) {
        return with(
                list,
                Entry.ofList(
                        "", Stream.concat(under(list).stream(), Stream.of(item)).toList()));
    }

    private static Entry edited(Entry parent, List<String> steps, @Nullable Entry value) {
        String step = steps.get(0);
        int place = placeOf(step, parent);
        if (place < 0 && parent.shape() == Entry.Shape.LIST) {
            throw new ScenarioFault("That item of " + parent.name() + " is no longer there.");
        }
        List<Entry> children = new ArrayList<>(parent.children());
        if (place < 0) {
            place = children.size();
            children.add(Entry.ofText(step, ""));
        }
        Entry old = children.get(place);
        if (steps.size() > 1) {
            children.set(place, edited(old, steps.subList(1, steps.size()), value));
        } else if (value == null) {
            children.remove(place);
        } else {
            // It keeps its line, by which its comments are found.
            children.set(
                    place,
                    new Entry(old.name(), old.line(), old.textLine(), value.shape(), value.value(), value.children()));
        }
        Entry.Shape shape = parent.shape() == Entry.Shape.LIST ? Entry.Shape.LIST : Entry.Shape.KEYS;
        return new Entry(parent.name(), parent.line(), parent.textLine(), shape, "", List.copyOf(children));
    }

    private static int placeOf(String step, Entry parent) {
        List<Entry> children = parent.children();
        if (parent.shape() == Entry.Shape.LIST) {
            return step.matches("[0-9]{1,9}") && Integer.parseInt(step) < children.size() ? Integer.parseInt(step) : -1;
        }
        return IntStream.range(0, children.size())
                .filter(i -> Names.key(children.get(i).name()).equals(Names.key(step)))
                .findFirst()
                .orElse(-1);
    }
}

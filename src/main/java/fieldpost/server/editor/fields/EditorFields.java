package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.DraftForces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the fields of a page from the declared keys, and remembers them: only what a page offers can be changed. */
final class EditorFields {
    static final YamlPath TYPES = YamlPath.of("unit-types");

    private final ScenarioDraft draft;
    private final RuleSystem<?> system;
    private final ScenarioDraft defaults;
    private final Map<YamlPath, EditorField> offered = new HashMap<>();
    private final Map<YamlPath, Listing> listings = new HashMap<>();
    private final Set<YamlPath> removable = new HashSet<>();

    /** A row of fields for each item. */
    record Listing(YamlPath path, ScenarioKey key, List<Row> rows) {}

    record Row(YamlPath path, List<EditorField> fields) {}

    /** The fields of one thing, such as a side. */
    record Group(List<EditorField> fields, List<Listing> listings) {}

    EditorFields(ScenarioDraft draft, RuleSystems systems) {
        this.draft = draft;
        this.system = ScenarioFault.<RuleSystem<?>>ifSound(() -> systems.of(draft.root()))
                .orElse(systems.all().get(0));
        this.defaults = ScenarioDraft.of(ScenarioFile.defaults(system));
    }

    ScenarioDraft draft() {
        return draft;
    }

    RuleSystem<?> system() {
        return system;
    }

    /** With the draft's own house rules, once they are sound. */
    RuleCatalogue catalogue() {
        return ScenarioFault.ifSound(() -> system.catalogue(defaults.root().overlaidWith(draft.root())))
                .orElse(system.catalogue());
    }

    ScenarioDraft defaults() {
        return defaults;
    }

    /** The keys there in the defaults or in the file. */
    List<String> namesUnder(YamlPath path) {
        return Stream.concat(defaults.under(path).stream(), draft.under(path).stream())
                .map(member -> Names.key(member.name()))
                .distinct()
                .toList();
    }

    EditorField offer(YamlPath path, ScenarioKey key, EditorField.Input input) {
        return offer(path, key, input, defaults.at(path).map(input::show).orElse(""));
    }

    EditorField offer(YamlPath path, ScenarioKey key, EditorField.Input input, String usual) {
        String value =
                draft.at(path).map(input::show).filter(text -> !text.isEmpty()).orElse(usual);
        return offer(new EditorField(path, key, input, value, usual));
    }

    EditorField offer(EditorField field) {
        offered.put(field.path(), field);
        return field;
    }

    EditorField offer(YamlPath owner, ScenarioKey key) {
        return offer(owner.then(key.name()), withChoices(key), EditorField.Input.of(key.kind()));
    }

    private ScenarioKey withChoices(ScenarioKey key) {
        return switch (key.kind()) {
            case UNIT_TYPE -> key.among(namesUnder(TYPES));
            case SIDE ->
                key.among(draft.items(YamlPath.of("sides")).stream()
                        .map(side -> draft.text(side.then("id")))
                        .toList());
            default -> key;
        };
    }

    Group group(YamlPath owner, List<EditorField> first, List<ScenarioKey> keys) {
        List<EditorField> fields = new ArrayList<>(first);
        List<Listing> lists = new ArrayList<>();
        for (ScenarioKey key : keys) {
            YamlPath path = owner.then(key.name());
            switch (key.kind()) {
                case LIST ->
                    lists.add(listing(
                            path,
                            key,
                            draft.items(path).stream()
                                    .map(item -> new Row(
                                            item,
                                            key.parts().stream()
                                                    .map(part -> offer(item, part))
                                                    .toList()))
                                    .toList()));
                case BY_TURN ->
                    lists.add(listing(
                            path,
                            key.parts().isEmpty() ? key.hinted("So many in each turn, until the next row begins") : key,
                            ByTurnField.rows(this, path, key)));
                // The Forces tab has places of its own for them.
                case COMPANY_NAMES, VARIANTS -> {}
                default -> fields.add(offer(owner, key));
            }
        }
        return new Group(fields, lists);
    }

    private Listing listing(YamlPath path, ScenarioKey key, List<Row> rows) {
        var listing = new Listing(path, key, rows);
        listings.put(path, listing);
        rows.forEach(row -> removable.add(row.path()));
        return listing;
    }

    void allowRemoving(YamlPath path) {
        removable.add(path);
    }

    ScenarioDraft fill(YamlPath path, String typed) {
        Listing byTurn = listings.get(path.parent().parent());
        EditorField field = found(offered.get(path));
        return byTurn != null && byTurn.key().kind() == ScenarioKey.Kind.BY_TURN
                ? ByTurnField.fill(draft, byTurn, field, typed)
                : field.fill(draft, typed);
    }

    EditorField field(YamlPath path) {
        return found(offered.get(path));
    }

    /** The new item has an id of its own, and the first choice wherever it needs one. */
    ScenarioDraft addTo(YamlPath list) {
        Listing listing = found(listings.get(list));
        if (listing.key().kind() == ScenarioKey.Kind.BY_TURN) {
            return ByTurnField.add(draft, listing);
        }
        List<ScenarioEntry> members = new ArrayList<>();
        for (ScenarioKey part :
                listing.key().parts().stream().map(this::withChoices).toList()) {
            List<String> taken = listing.rows().stream()
                    .map(row -> draft.text(row.path().then(part.name())))
                    .toList();
            if (part.required() && part.kind() == ScenarioKey.Kind.ID) {
                members.add(ScenarioEntry.ofText(
                        part.name(), DraftForces.freeId(singular(listing.key().name()) + "-", taken)));
            } else if (part.required() && !part.choices().isEmpty()) {
                members.add(ScenarioEntry.ofText(
                        part.name(),
                        part.choices().stream()
                                .filter(choice -> !taken.contains(choice))
                                .findFirst()
                                .orElse(part.choices().get(0))));
            }
        }
        return draft.plus(list, ScenarioEntry.ofKeys("", members));
    }

    private static String singular(String plural) {
        return plural.replaceFirst("ies$", "y").replaceFirst("s$", "");
    }

    ScenarioDraft remove(YamlPath path) {
        found(removable.contains(path) ? path : null);
        Listing listing = listings.get(path.parent());
        return listing != null && listing.key().kind() == ScenarioKey.Kind.BY_TURN
                ? ByTurnField.remove(draft, listing, path)
                : EditorField.pruned(draft, path);
    }

    static <T> T found(@Nullable T thing) {
        if (thing == null) {
            throw Refusal.faulty("That is no longer in the scenario. Look again, then repeat it.");
        }
        return thing;
    }
}

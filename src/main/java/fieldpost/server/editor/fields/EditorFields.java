package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.DraftForces;
import fieldpost.server.editor.library.LenientEntries;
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

    private final ScenarioDraft manuscript;
    private final RuleSystem<?> system;
    private final ScenarioDraft defaults;
    private final Map<YamlPath, EditorField> offered = new HashMap<>();
    private final Map<YamlPath, Listing> listings = new HashMap<>();
    private final Set<YamlPath> removable = new HashSet<>();

    /** A row of fields for each item. */
    record Listing(YamlPath trail, ScenarioKey key, List<Row> rows) {}

    record Row(YamlPath trail, List<EditorField> blanks) {}

    /** The fields of one thing, such as a side. */
    record Group(List<EditorField> blanks, List<Listing> listings) {}

    EditorFields(ScenarioDraft manuscript, RuleSystems systems) {
        this.manuscript = manuscript;
        this.system = LenientEntries.<RuleSystem<?>>read(() -> systems.of(manuscript.root()))
                .orElse(systems.all().get(0));
        String text = ScenarioFile.defaults(system);
        this.defaults = ScenarioDraft.of(text.isBlank() ? "{}" : text);
    }

    ScenarioDraft manuscript() {
        return manuscript;
    }

    RuleSystem<?> system() {
        return system;
    }

    ScenarioDraft defaults() {
        return defaults;
    }

    /** The keys there in the defaults or in the file. */
    List<String> namesUnder(YamlPath trail) {
        return Stream.concat(defaults.under(trail).stream(), manuscript.under(trail).stream())
                .map(member -> Names.key(member.name()))
                .distinct()
                .toList();
    }

    EditorField offer(YamlPath trail, ScenarioKey key, EditorField.Input input) {
        return offer(trail, key, input, defaults.at(trail).map(input::show).orElse(""));
    }

    EditorField offer(YamlPath trail, ScenarioKey key, EditorField.Input input, String usual) {
        String value = manuscript
                .at(trail)
                .map(input::show)
                .filter(text -> !text.isEmpty())
                .orElse(usual);
        return offer(new EditorField(trail, key, input, value, usual));
    }

    EditorField offer(EditorField blank) {
        offered.put(blank.trail(), blank);
        return blank;
    }

    EditorField offer(YamlPath owner, ScenarioKey key) {
        return offer(
                owner.then(key.name()),
                key.kind() == ScenarioKey.Kind.UNIT_TYPE ? among(key, namesUnder(TYPES)) : key,
                EditorField.Input.of(key.kind()));
    }

    static ScenarioKey among(ScenarioKey key, List<String> choices) {
        return new ScenarioKey(key.name(), key.label(), key.kind(), key.required(), choices, key.parts(), key.hint());
    }

    Group group(YamlPath owner, List<EditorField> first, List<ScenarioKey> keys) {
        List<EditorField> blanks = new ArrayList<>(first);
        List<Listing> lists = new ArrayList<>();
        for (ScenarioKey key : keys) {
            YamlPath trail = owner.then(key.name());
            switch (key.kind()) {
                case LIST ->
                    lists.add(listing(
                            trail,
                            key,
                            LenientEntries.items(manuscript, trail).stream()
                                    .map(item -> new Row(
                                            item,
                                            key.parts().stream()
                                                    .map(part -> offer(item, part))
                                                    .toList()))
                                    .toList()));
                case BY_TURN ->
                    lists.add(listing(
                            trail,
                            key.hinted("So many in each turn, until the next row begins"),
                            ByTurnField.rows(this, trail)));
                // They stand beside the companies' units.
                case COMPANY_NAMES -> {}
                default -> blanks.add(offer(owner, key));
            }
        }
        return new Group(blanks, lists);
    }

    private Listing listing(YamlPath trail, ScenarioKey key, List<Row> rows) {
        var listing = new Listing(trail, key, rows);
        listings.put(trail, listing);
        rows.forEach(row -> removable.add(row.trail()));
        return listing;
    }

    void allowRemoving(YamlPath trail) {
        removable.add(trail);
    }

    ScenarioDraft fill(YamlPath trail, String typed) {
        Listing byTurn = listings.get(trail.parent().parent());
        EditorField blank = found(offered.get(trail));
        return byTurn != null && byTurn.key().kind() == ScenarioKey.Kind.BY_TURN
                ? ByTurnField.fill(manuscript, byTurn, blank, typed)
                : blank.fill(manuscript, typed);
    }

    EditorField blank(YamlPath trail) {
        return found(offered.get(trail));
    }

    /** The new item has an id of its own, and the first choice wherever it needs one. */
    ScenarioDraft addTo(YamlPath list) {
        Listing listing = found(listings.get(list));
        if (listing.key().kind() == ScenarioKey.Kind.BY_TURN) {
            return ByTurnField.add(manuscript, listing);
        }
        List<ScenarioEntry> members = new ArrayList<>();
        for (ScenarioKey part : listing.key().parts()) {
            List<String> taken = listing.rows().stream()
                    .map(row -> LenientEntries.text(manuscript, row.trail().then(part.name())))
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
        return manuscript.plus(list, ScenarioEntry.ofKeys("", members));
    }

    private static String singular(String plural) {
        return plural.replaceFirst("ies$", "y").replaceFirst("s$", "");
    }

    ScenarioDraft remove(YamlPath trail) {
        found(removable.contains(trail) ? trail : null);
        Listing listing = listings.get(trail.parent());
        return listing != null && listing.key().kind() == ScenarioKey.Kind.BY_TURN
                ? ByTurnField.remove(manuscript, listing, trail)
                : EditorField.pruned(manuscript, trail);
    }

    static <T> T found(@Nullable T thing) {
        if (thing == null) {
            throw Refusal.faulty("That is no longer in the scenario. Look again, then repeat it.");
        }
        return thing;
    }
}

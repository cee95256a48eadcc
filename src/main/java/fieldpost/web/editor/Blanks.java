package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.format.Manuscript;
import fieldpost.format.ScenarioFile;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.orders.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the fields of a page from the declared keys, and remembers them: only what a page offers can be changed. */
final class Blanks {
    static final Trail TYPES = Trail.of("unit-types");

    private final Manuscript manuscript;
    private final RuleSystem<?> system;
    private final Manuscript defaults;
    private final Map<Trail, Blank> offered = new HashMap<>();
    private final Map<Trail, Listing> listings = new HashMap<>();
    private final Set<Trail> removable = new HashSet<>();

    /** A row of fields for each item. */
    record Listing(Trail trail, Key key, List<Row> rows) {}

    record Row(Trail trail, List<Blank> blanks) {}

    /** The fields of one thing, such as a side. */
    record Group(List<Blank> blanks, List<Listing> listings) {}

    Blanks(Manuscript manuscript, RuleSystems systems) {
        this.manuscript = manuscript;
        this.system = Leniently.<RuleSystem<?>>read(() -> systems.of(manuscript.root()))
                .orElse(systems.all().get(0));
        String text = ScenarioFile.defaults(system);
        this.defaults = Manuscript.of(text.isBlank() ? "{}" : text);
    }

    Manuscript manuscript() {
        return manuscript;
    }

    RuleSystem<?> system() {
        return system;
    }

    Manuscript defaults() {
        return defaults;
    }

    /** The keys there in the defaults or in the file. */
    List<String> namesUnder(Trail trail) {
        return Stream.concat(defaults.under(trail).stream(), manuscript.under(trail).stream())
                .map(member -> Names.key(member.name()))
                .distinct()
                .toList();
    }

    Blank offer(Trail trail, Key key, Blank.Input input) {
        return offer(trail, key, input, defaults.at(trail).map(input::show).orElse(""));
    }

    Blank offer(Trail trail, Key key, Blank.Input input, String usual) {
        String value = manuscript
                .at(trail)
                .map(input::show)
                .filter(text -> !text.isEmpty())
                .orElse(usual);
        return offer(new Blank(trail, key, input, value, usual));
    }

    Blank offer(Blank blank) {
        offered.put(blank.trail(), blank);
        return blank;
    }

    Blank offer(Trail owner, Key key) {
        return offer(
                owner.then(key.name()),
                key.kind() == Key.Kind.UNIT_TYPE ? among(key, namesUnder(TYPES)) : key,
                Blank.Input.of(key.kind()));
    }

    static Key among(Key key, List<String> choices) {
        return new Key(key.name(), key.label(), key.kind(), key.required(), choices, key.parts(), key.hint());
    }

    Group group(Trail owner, List<Blank> first, List<Key> keys) {
        List<Blank> blanks = new ArrayList<>(first);
        List<Listing> lists = new ArrayList<>();
        for (Key key : keys) {
            Trail trail = owner.then(key.name());
            switch (key.kind()) {
                case LIST ->
                    lists.add(listing(
                            trail,
                            key,
                            Leniently.items(manuscript, trail).stream()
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
                            ByTurn.rows(this, trail)));
                // They stand beside the companies' units.
                case COMPANY_NAMES -> {}
                default -> blanks.add(offer(owner, key));
            }
        }
        return new Group(blanks, lists);
    }

    private Listing listing(Trail trail, Key key, List<Row> rows) {
        var listing = new Listing(trail, key, rows);
        listings.put(trail, listing);
        rows.forEach(row -> removable.add(row.trail()));
        return listing;
    }

    void allowRemoving(Trail trail) {
        removable.add(trail);
    }

    Manuscript fill(Trail trail, String typed) {
        Listing byTurn = listings.get(trail.parent().parent());
        Blank blank = found(offered.get(trail));
        return byTurn != null && byTurn.key().kind() == Key.Kind.BY_TURN
                ? ByTurn.fill(manuscript, byTurn, blank, typed)
                : blank.fill(manuscript, typed);
    }

    Blank blank(Trail trail) {
        return found(offered.get(trail));
    }

    /** The new item has an id of its own, and the first choice wherever it needs one. */
    Manuscript addTo(Trail list) {
        Listing listing = found(listings.get(list));
        if (listing.key().kind() == Key.Kind.BY_TURN) {
            return ByTurn.add(manuscript, listing);
        }
        List<Entry> members = new ArrayList<>();
        for (Key part : listing.key().parts()) {
            List<String> taken = listing.rows().stream()
                    .map(row -> Leniently.text(manuscript, row.trail().then(part.name())))
                    .toList();
            if (part.required() && part.kind() == Key.Kind.ID) {
                members.add(Entry.ofText(
                        part.name(), Forces.freeId(singular(listing.key().name()) + "-", taken)));
            } else if (part.required() && !part.choices().isEmpty()) {
                members.add(Entry.ofText(
                        part.name(),
                        part.choices().stream()
                                .filter(choice -> !taken.contains(choice))
                                .findFirst()
                                .orElse(part.choices().get(0))));
            }
        }
        return manuscript.plus(list, Entry.ofKeys("", members));
    }

    private static String singular(String plural) {
        return plural.replaceFirst("ies$", "y").replaceFirst("s$", "");
    }

    Manuscript remove(Trail trail) {
        found(removable.contains(trail) ? trail : null);
        Listing listing = listings.get(trail.parent());
        return listing != null && listing.key().kind() == Key.Kind.BY_TURN
                ? ByTurn.remove(manuscript, listing, trail)
                : Blank.pruned(manuscript, trail);
    }

    static <T> T found(@Nullable T thing) {
        if (thing == null) {
            throw Refusal.faulty("That is no longer in the scenario. Look again, then repeat it.");
        }
        return thing;
    }
}

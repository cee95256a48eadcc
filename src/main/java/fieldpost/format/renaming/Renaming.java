package fieldpost.format.renaming;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.ScenarioFault;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
import fieldpost.orders.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Finds what an edit has renamed, and makes the stock plans and the other keys that name it follow. */
public final class Renaming {
    static final Trail SIDES = Trail.of("sides");

    private final Manuscript before;
    private final RuleSystem<?> system;
    private final ScenarioKeys keys;
    private final BiConsumer<String, String> followed;

    /** @param followed is told the old and the new id, wherever something has followed one */
    public Renaming(Manuscript before, RuleSystem<?> system, BiConsumer<String, String> followed) {
        this.before = before;
        this.system = system;
        this.keys = system.scenarioKeys();
        this.followed = followed;
    }

    /** Throws a {@link ScenarioFault} if something should follow and cannot. */
    public Manuscript follow(Manuscript edited) {
        Manuscript file = edited;
        for (Trail side : Member.items(before, SIDES)) {
            file = file.at(side).equals(before.at(side)) ? file : follow(file, side);
        }
        return file;
    }

    private Manuscript follow(Manuscript edited, Trail side) {
        List<Member> old = Member.of(before, side, keys);
        List<Member> present = Member.of(edited, side, keys);
        var plans = new StockPlans(before, old, system);
        Manuscript file = edited;
        List<Rename> renames = Rename.between(old, present);
        for (Rename rename : renames) {
            Member was = rename.was();
            if (!was.nameKey().equals(was.key()) && !keepsName(rename, present) && !isMerged(rename, plans)) {
                // By its id, which no later name can take from it.
                file = plans.reworded(file, was, was.nameKey(), was.id());
            }
        }
        for (Rename rename : renames) {
            // What names an id that two had stays with the one that keeps it.
            if (rename.changesId()
                    && !isMerged(rename, plans)
                    && !isTaken(rename.was(), rename.is(), edited, present)) {
                Manuscript after = withNewId(file, rename, plans, present);
                if (!after.root().equals(file.root())) {
                    if (rename.is().sort() != Term.Sort.COMPANY && isTaken(rename.is(), rename.is(), edited, present)) {
                        throw new ScenarioFault("The id " + rename.is().id()
                                + " is taken, and what names it could not tell the two apart. Choose another.");
                    }
                    followed.accept(rename.was().id(), rename.is().id());
                }
                file = after;
            }
        }
        return file;
    }

    /** Its units have joined a company that has orders of its own. */
    private static boolean isMerged(Rename rename, StockPlans plans) {
        return rename.is().sort() == Term.Sort.COMPANY && rename.changesId() && plans.mention(rename.is());
    }

    private static boolean keepsName(Rename rename, List<Member> present) {
        String name = rename.was().nameKey();
        return name.equals(rename.is().nameKey())
                && present.stream()
                        .noneMatch(other -> other.sort() == rename.is().sort()
                                && other.key().equals(name));
    }

    /** Whether any but {@code except} has the member's id. Both sides' seats share one stock of ids. */
    private boolean isTaken(Member member, Member except, Manuscript file, List<Member> present) {
        List<Member> rivals = member.sort() == Term.Sort.SIDE || member.sort() == Term.Sort.FORMATION
                ? StockPlans.seats(file, keys)
                : present.stream()
                        .filter(other -> other.sort() == member.sort())
                        .toList();
        return rivals.stream()
                .anyMatch(other -> !other.equals(except) && other.key().equals(member.key()));
    }

    private Manuscript withNewId(Manuscript edited, Rename rename, StockPlans plans, List<Member> present) {
        Manuscript file = plans.reworded(
                edited, rename.was(), rename.was().key(), rename.is().id());
        for (Member holder : present) {
            if (holder.sort() == Term.Sort.FORMATION) {
                file = inFormation(file, holder.trail(), rename);
            } else if (holder.sort() == Term.Sort.ASSET) {
                file = inAsset(file, holder.trail(), rename);
            }
        }
        return file;
    }

    /** Companies' names stand under their ids. So do the changes in a free list's items, such as a variant's hexes. */
    private Manuscript inFormation(Manuscript edited, Trail formation, Rename rename) {
        if (rename.is().sort() != Term.Sort.UNIT && rename.is().sort() != Term.Sort.COMPANY) {
            return edited;
        }
        List<Trail> byId = new ArrayList<>();
        for (Key key : keys.formation()) {
            Trail trail = formation.then(key.name());
            if (key.kind() == Key.Kind.COMPANY_NAMES) {
                byId.add(trail);
            } else if (key.kind() == Key.Kind.FREE) {
                Member.items(edited, trail)
                        .forEach(item -> edited.under(item).forEach(part -> byId.add(item.then(part.name()))));
            }
        }
        Manuscript file = edited;
        for (Trail map : byId) {
            if (file.at(map.then(rename.was().id())).isPresent()
                    && file.at(map.then(rename.is().id())).isEmpty()) {
                List<Entry> members = file.under(map).stream()
                        .map(member ->
                                Names.key(member.name()).equals(rename.was().key())
                                        ? member.renamed(rename.is().id())
                                        : member)
                        .toList();
                file = file.with(map, Entry.ofKeys("", members));
            }
        }
        return file;
    }

    /** A battery names its observer, and may name as its battalion another battery that gives none. */
    private Manuscript inAsset(Manuscript edited, Trail asset, Rename rename) {
        Manuscript file = edited;
        for (Key part : partsOf(asset)) {
            boolean namesSuch = part.kind() == Key.Kind.UNIT
                    ? rename.is().sort() == Term.Sort.UNIT
                    : part.kind() == Key.Kind.ID
                            && !part.required()
                            && rename.is().sort() == Term.Sort.ASSET
                            && file.at(rename.is().trail().then(part.name())).isEmpty();
            Trail value = asset.then(part.name());
            if (namesSuch
                    && Names.key(Member.text(file, value)).equals(rename.was().key())) {
                file = file.with(value, rename.is().id());
            }
        }
        return file;
    }

    private List<Key> partsOf(Trail asset) {
        Optional<Key> list = keys.side().stream()
                .filter(key -> key.name().equals(asset.parent().last()))
                .findFirst();
        return list.map(Key::parts).orElse(List.of());
    }
}

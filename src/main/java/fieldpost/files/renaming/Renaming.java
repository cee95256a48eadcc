package fieldpost.files.renaming;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Finds what an edit has renamed, and makes the stock plans and the other keys that name it follow.
 *
 * @param followed is told the old and the new id, wherever something has followed one
 */
public record Renaming(ScenarioDraft before, RuleSystem<?> system, BiConsumer<String, String> followed) {
    static final YamlPath SIDES = YamlPath.of("sides");

    /** Throws a {@link ScenarioFault} if something should follow and cannot. */
    public ScenarioDraft follow(ScenarioDraft edited) {
        ScenarioDraft file = edited;
        for (YamlPath side : before.items(SIDES)) {
            file = file.at(side).equals(before.at(side)) ? file : follow(file, side);
        }
        return file;
    }

    private ScenarioDraft follow(ScenarioDraft edited, YamlPath side) {
        List<RenameCandidate> old = RenameCandidate.of(before, side, system.scenarioKeys());
        List<RenameCandidate> present = RenameCandidate.of(edited, side, system.scenarioKeys());
        var plans = new StockPlanRenaming(before, old, system);
        ScenarioDraft file = edited;
        List<Rename> renames = Rename.between(old, present);
        for (Rename rename : renames) {
            RenameCandidate was = rename.was();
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
                ScenarioDraft after = withNewId(file, rename, plans, present);
                if (!after.root().equals(file.root())) {
                    if (rename.is().sort() != VocabularyTerm.Sort.COMPANY
                            && isTaken(rename.is(), rename.is(), edited, present)) {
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
    private static boolean isMerged(Rename rename, StockPlanRenaming plans) {
        return rename.is().sort() == VocabularyTerm.Sort.COMPANY && rename.changesId() && plans.mention(rename.is());
    }

    private static boolean keepsName(Rename rename, List<RenameCandidate> present) {
        String name = rename.was().nameKey();
        return name.equals(rename.is().nameKey())
                && present.stream()
                        .noneMatch(other -> other.sort() == rename.is().sort()
                                && other.key().equals(name));
    }

    /** Whether any but {@code except} has the member's id. Both sides' seats share one stock of ids. */
    private boolean isTaken(
            RenameCandidate member, RenameCandidate except, ScenarioDraft file, List<RenameCandidate> present) {
        List<RenameCandidate> rivals =
                member.sort() == VocabularyTerm.Sort.SIDE || member.sort() == VocabularyTerm.Sort.FORMATION
                        ? StockPlanRenaming.seats(file, system.scenarioKeys())
                        : present.stream()
                                .filter(other -> other.sort() == member.sort())
                                .toList();
        return rivals.stream()
                .anyMatch(other -> !other.equals(except) && other.key().equals(member.key()));
    }

    private ScenarioDraft withNewId(
            ScenarioDraft edited, Rename rename, StockPlanRenaming plans, List<RenameCandidate> present) {
        ScenarioDraft file = plans.reworded(
                edited, rename.was(), rename.was().key(), rename.is().id());
        if (rename.is().sort() == VocabularyTerm.Sort.SIDE) {
            file = whereSidesAreNamed(file, YamlPath.of(), system.scenarioKeys().scenario(), rename);
            file = whereSidesAreNamed(
                    file, YamlPath.of("victory"), system.scenarioKeys().victory(), rename);
        }
        for (RenameCandidate holder : present) {
            if (holder.sort() == VocabularyTerm.Sort.FORMATION) {
                file = inFormation(file, holder.path(), rename);
            } else if (holder.sort() == VocabularyTerm.Sort.ASSET) {
                file = inAsset(file, holder.path(), rename);
            }
        }
        return file;
    }

    /** Companies' names stand under their ids. So do a variant's changes. */
    private ScenarioDraft inFormation(ScenarioDraft edited, YamlPath formation, Rename rename) {
        if (rename.is().sort() != VocabularyTerm.Sort.UNIT && rename.is().sort() != VocabularyTerm.Sort.COMPANY) {
            return edited;
        }
        List<YamlPath> byId = new ArrayList<>();
        for (ScenarioKey key : system.scenarioKeys().formation()) {
            YamlPath path = formation.then(key.name());
            if (key.kind() == ScenarioKey.Kind.COMPANY_NAMES) {
                byId.add(path);
            } else if (key.kind() == ScenarioKey.Kind.VARIANTS) {
                edited.items(path)
                        .forEach(item -> edited.under(item).forEach(part -> byId.add(item.then(part.name()))));
            }
        }
        ScenarioDraft file = edited;
        for (YamlPath map : byId) {
            if (file.at(map.then(rename.was().id())).isPresent()
                    && file.at(map.then(rename.is().id())).isEmpty()) {
                List<ScenarioEntry> members = file.under(map).stream()
                        .map(member ->
                                Names.key(member.name()).equals(rename.was().key())
                                        ? member.renamed(rename.is().id())
                                        : member)
                        .toList();
                file = file.with(map, ScenarioEntry.ofKeys("", members));
            }
        }
        return file;
    }

    /** A battery names its observer, and may name as its battalion another battery that gives none. */
    private ScenarioDraft inAsset(ScenarioDraft edited, YamlPath asset, Rename rename) {
        ScenarioDraft file = edited;
        for (ScenarioKey part : partsOf(asset)) {
            boolean namesSuch = part.kind() == ScenarioKey.Kind.UNIT
                    ? rename.is().sort() == VocabularyTerm.Sort.UNIT
                    : part.kind() == ScenarioKey.Kind.ID
                            && !part.required()
                            && rename.is().sort() == VocabularyTerm.Sort.ASSET
                            && file.at(rename.is().path().then(part.name())).isEmpty();
            YamlPath value = asset.then(part.name());
            if (namesSuch && Names.key(file.text(value)).equals(rename.was().key())) {
                file = file.with(value, rename.is().id());
            }
        }
        return file;
    }

    private List<ScenarioKey> partsOf(YamlPath asset) {
        Optional<ScenarioKey> list = system.scenarioKeys().side().stream()
                .filter(key -> key.name().equals(asset.parent().last()))
                .findFirst();
        return list.map(ScenarioKey::parts).orElse(List.of());
    }

    private static ScenarioDraft whereSidesAreNamed(
            ScenarioDraft edited, YamlPath owner, List<ScenarioKey> keys, Rename rename) {
        ScenarioDraft file = edited;
        for (ScenarioKey key : keys) {
            YamlPath path = owner.then(key.name());
            boolean isList = file.at(path)
                    .filter(entry -> entry.shape() == ScenarioEntry.Shape.LIST)
                    .isPresent();
            for (YamlPath each : isList ? file.items(path) : List.of(path)) {
                if (key.kind() == ScenarioKey.Kind.SIDE
                        && Names.same(file.text(each), rename.was().id())) {
                    file = file.with(each, rename.is().id());
                } else if (file.at(each).isPresent()) {
                    file = whereSidesAreNamed(file, each, key.parts(), rename);
                }
            }
        }
        return file;
    }
}

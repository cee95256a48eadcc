package fieldpost.systems.common.rules;

import static fieldpost.systems.common.rules.CommonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The statement {@code mission}, in any system.
 *
 * @param task null to lift the formation's mission
 */
public record MissionOrder(String formation, Mission.@Nullable Task task, Area area) implements Order {
    private enum Word {
        ATTACK,
        DEFEND,
        RESERVE,
        NONE
    }

    private static final Syntax SYNTAX = new SyntaxBook("common")
            .from(
                    "mission",
                    (formation, word, area) -> new MissionOrder(
                            formation, word == Word.NONE ? null : Mission.Task.valueOf(word.name()), area),
                    Slots.formation("Formation"),
                    Slots.choice("Task", List.of(Word.values())),
                    Slots.area("Area").optional(Area.NONE));

    public static final Grammar.Section SECTION =
            new Grammar.Section("Missions", Grammar.Writer.OVERALL, List.of(SYNTAX));

    /** Why a seat of a side cannot give it, if it cannot. */
    public Optional<Words> fault(boolean isOverall, List<String> formations) {
        if (!isOverall) {
            return Optional.of(say("mission.overall-only"));
        }
        return formations.contains(formation)
                ? Optional.empty()
                : Optional.of(say("mission.no-formation", formation, Names.list(formations, "or")));
    }

    /** What it says in vain, after those that its writer has given earlier in the turn. */
    public Optional<Words> caution(List<MissionOrder> earlier) {
        if (task == null && !area.isEmpty()) {
            return Optional.of(say("mission.idle-area"));
        }
        return earlier.stream().anyMatch(other -> other.formation.equals(formation) && !other.equals(this))
                ? Optional.of(say("mission.overrules", formation))
                : Optional.empty();
    }

    /** The missions by formation, once this is given. */
    public SortedMap<String, Mission> appliedTo(SortedMap<String, Mission> standing) {
        SortedMap<String, Mission> missions = new TreeMap<>(standing);
        if (task == null) {
            missions.remove(formation);
        } else {
            missions.put(formation, new Mission(formation, task, area));
        }
        return missions;
    }
}

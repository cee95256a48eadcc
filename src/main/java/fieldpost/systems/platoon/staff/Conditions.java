package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One opsheet's conditional instructions, and how far each has been used. {@link ConditionRunner} reads them. */
public final class Conditions {
    private final Set<Clause.Trigger> heldThisTurn = new HashSet<>();
    private final Map<Clause.Trigger, Integer> uses = new HashMap<>();
    private List<Clause.Trigger> triggers;
    private List<Clause.Trigger> holding = List.of();
    private List<Condition.Reaches> checkpoints;
    private Area watched;

    Conditions(Opsheet sheet, List<Integer> saved) {
        adopt(sheet);
        for (int i = 0; i < saved.size(); i++) {
            uses.put(triggers.get(i), saved.get(i));
        }
    }

    List<Integer> save() {
        return triggers.stream()
                .map(trigger -> usesOf(trigger) + (heldThisTurn.contains(trigger) ? 1 : 0))
                .toList();
    }

    /** A line that an amendment leaves as it was keeps its uses. */
    void adopt(Opsheet sheet) {
        triggers = sheet.triggers();
        checkpoints = triggers.stream()
                .flatMap(trigger -> trigger.condition().parts())
                .filter(Condition.Reaches.class::isInstance)
                .map(Condition.Reaches.class::cast)
                .toList();
        watched = triggers.stream()
                .flatMap(trigger -> trigger.condition().parts())
                .map(part -> groundOf(part, sheet))
                .reduce(Area.NONE, Area::plus);
    }

    private static Area groundOf(Condition condition, Opsheet sheet) {
        if (condition instanceof Condition.EnemyIn enemy) {
            return enemy.area();
        }
        if (condition instanceof Condition.Reaches reaches) {
            return reaches.area();
        }
        return condition instanceof Condition.ObjectiveTaken ? sheet.objectiveArea() : Area.NONE;
    }

    /** The ground that its conditions ask about. */
    Area watched() {
        return watched;
    }

    List<Clause.Trigger> triggers() {
        return triggers;
    }

    /** The areas whose entering its conditions wait for. */
    List<Condition.Reaches> checkpoints() {
        return checkpoints;
    }

    /** As they were written. */
    public List<String> unspent() {
        return triggers.stream()
                .filter(trigger -> usesOf(trigger) == 0)
                .map(Clause.Trigger::text)
                .toList();
    }

    int usesOf(Clause.Trigger trigger) {
        return uses.getOrDefault(trigger, 0);
    }

    void use(Clause.Trigger trigger) {
        uses.put(trigger, 1);
    }

    /** Sets the holds that are true now, and gives those that were not yet in this turn. */
    List<Clause.Trigger> holdFor(List<Clause.Trigger> holds) {
        holding = holds;
        return holds.isEmpty()
                ? holds
                : holds.stream().filter(heldThisTurn::add).toList();
    }

    public boolean hold(Unit unit) {
        return holding.stream().anyMatch(hold -> Plan.concerns(hold.company(), unit));
    }
}

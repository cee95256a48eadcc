package fieldpost.systems.platoon.staff;

import fieldpost.orders.Condition;
import fieldpost.systems.platoon.rules.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Remembers which of the areas that conditions ask about have been entered, since a unit may pass straight through. */
final class Checkpoints {
    private final Set<Condition.Reaches> reached;
    private final List<Plan> plans;
    private final Roster roster;

    /** The list of plans is the live one. */
    Checkpoints(List<Condition.Reaches> saved, List<Plan> plans, Roster roster) {
        this.reached = new HashSet<>(saved);
        this.plans = plans;
        this.roster = roster;
    }

    List<Condition.Reaches> save() {
        return watched().filter(reached::contains).distinct().toList();
    }

    void note(Unit unit) {
        watched().filter(reaches -> isThere(reaches, unit)).forEach(reached::add);
    }

    boolean hasReached(Condition.Reaches reaches) {
        if (roster.all().stream().anyMatch(unit -> isThere(reaches, unit))) {
            reached.add(reaches);
        }
        return reached.contains(reaches);
    }

    private static boolean isThere(Condition.Reaches reaches, Unit unit) {
        return unit.isOnMap()
                && reaches.area().contains(unit.hex())
                && (reaches.who().equals(unit.formation()) || Plan.concerns(reaches.who(), unit));
    }

    private Stream<Condition.Reaches> watched() {
        return plans.stream()
                .flatMap(plan -> plan.triggers().stream())
                .flatMap(trigger -> trigger.condition().parts())
                .filter(Condition.Reaches.class::isInstance)
                .map(Condition.Reaches.class::cast);
    }
}

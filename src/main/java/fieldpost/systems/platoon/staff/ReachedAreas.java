package fieldpost.systems.platoon.staff;

import fieldpost.engine.orders.Condition;
import fieldpost.systems.platoon.rules.Unit;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Remembers which of the areas that conditions ask about have been entered, since a unit may pass straight through. */
final class ReachedAreas {
    private final Set<Condition.Reaches> reached;
    private final Collection<Plan> plans;
    private final UnitRoster roster;

    /** The plans are the live ones. */
    ReachedAreas(List<Condition.Reaches> saved, Collection<Plan> plans, UnitRoster roster) {
        this.reached = new HashSet<>(saved);
        this.plans = plans;
        this.roster = roster;
    }

    List<Condition.Reaches> save() {
        return plans.stream()
                .flatMap(plan -> plan.conditions().checkpoints().stream())
                .filter(reached::contains)
                .distinct()
                .toList();
    }

    void note(Unit unit) {
        for (Plan plan : plans) {
            for (Condition.Reaches reaches : plan.conditions().checkpoints()) {
                if (isThere(reaches, unit)) {
                    reached.add(reaches);
                }
            }
        }
    }

    boolean hasReached(Condition.Reaches reaches) {
        if (!reached.contains(reaches) && roster.in(reaches.area()).stream().anyMatch(unit -> isThere(reaches, unit))) {
            reached.add(reaches);
        }
        return reached.contains(reaches);
    }

    private boolean isThere(Condition.Reaches reaches, Unit unit) {
        return (reaches.who().equals(unit.formation()) || Plan.concerns(reaches.who(), unit))
                && roster.hasReached(unit, reaches.area());
    }
}

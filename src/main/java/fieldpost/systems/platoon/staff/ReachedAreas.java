package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.orders.Condition;
import fieldpost.systems.platoon.rules.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Remembers which of the areas that conditions ask about have been entered, since a unit may pass straight through. */
final class ReachedAreas {
    private final Set<Condition.Reaches> reached;
    private final PlanList plans;
    private final UnitRoster roster;

    ReachedAreas(List<Condition.Reaches> saved, PlanList plans, UnitRoster roster) {
        this.reached = new HashSet<>(saved);
        this.plans = plans;
        this.roster = roster;
    }

    List<Condition.Reaches> save() {
        return plans.all().stream()
                .flatMap(plan -> plan.conditions().checkpoints().stream())
                .filter(reached::contains)
                .distinct()
                .toList();
    }

    void note(Unit unit) {
        for (Plan plan : plans.all()) {
            List<Condition.Reaches> checkpoints = plan.conditions().checkpoints();
            if (!checkpoints.isEmpty()) {
                reached.addAll(Items.where(checkpoints, reaches -> isThere(reaches, unit)));
            }
        }
    }

    boolean hasReached(Condition.Reaches reaches) {
        if (!reached.contains(reaches) && Items.any(roster.in(reaches.area()), unit -> isThere(reaches, unit))) {
            reached.add(reaches);
        }
        return reached.contains(reaches);
    }

    private boolean isThere(Condition.Reaches reaches, Unit unit) {
        return (reaches.who().equals(unit.formation()) || Plan.concerns(reaches.who(), unit))
                && roster.hasReached(unit, reaches.area());
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a unit is bound under an opsheet.
 *
 * @param legs the places that it has still to reach, of which the last is its goal
 * @param shortBy how many hexes from that goal it gets ready to fight; 0 if it goes all the way
 */
public record Journey(Plan plan, List<Area> legs, int shortBy) {
    /** So that a mortar can fire on the far side of its ground too. */
    private static final int RANGE_TO_SPARE = 2;

    public static Journey to(Hex place, Plan plan) {
        return new Journey(plan, List.of(Area.of(place)), 0);
    }

    /** By what is left of its route, to its objective or to the ground that it is to cover. */
    public static Journey onTask(Headquarters hq, Plan plan, Unit unit) {
        boolean isUnderWay = hq.plans().of(unit).equals(Optional.of(plan));
        UnitTask task = isUnderWay ? hq.plans().taskOf(plan, unit) : plan.taskOf(unit, false);
        List<Area> legs = new ArrayList<>(task.legs().stream()
                .skip(isUnderWay ? hq.plans().duty(unit).leg() : 0)
                .toList());
        Area goal = task.isSupportOnly() ? task.support() : task.objective();
        legs.add(goal.isEmpty() ? Area.of(unit.hex()) : goal);
        int within = hq.theatre().number(PlatoonNumber.DISMOUNT_WITHIN);
        if (unit.kind() == UnitKind.MORTAR && plan.type() != OpsheetType.MOVE && !task.hasOwnObjective()) {
            return new Journey(plan, legs, Math.max(within, unit.type().range() - RANGE_TO_SPARE));
        }
        return new Journey(plan, legs, plan.type() == OpsheetType.ATTACK || task.isSupportOnly() ? within : 0);
    }

    public Area goal() {
        return legs.get(legs.size() - 1);
    }

    public boolean isSameWay(Journey other) {
        return plan.equals(other.plan) && legs.equals(other.legs);
    }
}

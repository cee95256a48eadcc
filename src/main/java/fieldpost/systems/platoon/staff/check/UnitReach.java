package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;

/** Where a unit can get to at all, however long it takes. It counts hexes and not costs, and so is quick. */
record UnitReach(Headquarters hq, Unit unit) {

    /** By how many hexes it falls short of a goal, if it keeps within some ground once it has entered that. */
    int shortOf(Area goal, Area ground) {
        MovingStack stride = MovingStack.of(hq, List.of(unit), false);
        List<Hex> way = PathFinder.cheapest(hq.theatre().grid(), unit.hex(), goal, 1, (from, to) -> {
            boolean leaves = ground.contains(from) && !ground.contains(to);
            return leaves || stride.cost(from, to) == PathFinder.BARRED ? PathFinder.BARRED : 1;
        });
        return goal.distanceTo(way.isEmpty() ? unit.hex() : way.get(way.size() - 1));
    }

    boolean isBarredByGround(Area goal) {
        return shortOf(goal, hq.map().whole()) > 0;
    }

    /** Whether any opsheet that names it, in effect or waiting, could bring it there. */
    boolean mayEnter(Area goal) {
        List<Plan> plans =
                hq.plans().withAmendments(plan -> hq.plans().members(plan).contains(unit));
        List<Area> zones = plans.stream().map(hq.boundaries()::zoneOf).toList();
        // No zone binds the way into it, or the way back.
        boolean isBound = !plans.isEmpty()
                && !hq.roamsFree(unit)
                && zones.stream().allMatch(zone -> zone.contains(unit.hex()))
                && plans.stream().noneMatch(plan -> wayBack(plan.sheet()).overlaps(goal));
        return shortOf(
                        goal,
                        isBound
                                ? zones.stream().reduce(Area.NONE, Area::plus)
                                : hq.map().whole())
                == 0;
    }

    private Area wayBack(Opsheet sheet) {
        List<Hex> corners = new ArrayList<>(Waypoint.centres(sheet.wayBack()));
        corners.add(0, sheet.objectiveArea().centre());
        return Waypoint.union(sheet.wayBack()).plus(Area.of(hq.theatre().grid().line(corners)));
    }
}

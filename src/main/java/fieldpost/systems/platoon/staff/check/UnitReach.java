package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.items.Items;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where a unit can get to at all, however long it takes. It counts hexes and not costs, and so is quick. */
record UnitReach(Headquarters hq, Unit unit) {

    /** All that decides which steps a unit can make. */
    private record Means(String type, boolean isAfoot) {}

    /** By how many hexes it falls short of a goal, if it keeps within some ground once it has entered that. */
    int shortOf(Area goal, Area ground) {
        List<Hex> way = wayTo(goal, ground);
        return goal.distanceTo(way.get(way.size() - 1));
    }

    /** From its own hex, to the goal or as near as it can come. */
    private List<Hex> wayTo(Area goal, Area ground) {
        MovingStack stride = MovingStack.of(hq, List.of(unit), false);
        return Items.join(
                List.of(unit.hex()), PathFinder.cheapest(hq.theatre().grid(), unit.hex(), goal, 1, (from, to) -> {
                    boolean leaves = ground.contains(from) && !ground.contains(to);
                    return leaves || stride.cost(from, to) == PathFinder.BARRED ? PathFinder.BARRED : 1;
                }));
    }

    /** For each of some units, {@link #shortOf}. One that can join the way of another like it needs none of its own. */
    static Map<Unit, Integer> shortOf(Headquarters hq, List<Unit> units, Area goal, Area ground) {
        Map<Unit, Integer> gaps = new HashMap<>();
        Map<Means, Area> leadThere = new HashMap<>();
        for (Unit unit : units) {
            UnitReach reach = new UnitReach(hq, unit);
            Means means = new Means(unit.type().key(), MovingStack.mustDismount(hq, unit));
            Area known = leadThere.getOrDefault(means, goal);
            List<Hex> way = reach.wayTo(known, ground);
            if (known.contains(way.get(way.size() - 1))) {
                leadThere.put(means, known.plus(Area.of(way)));
                gaps.put(unit, 0);
            } else {
                gaps.put(unit, reach.shortOf(goal, ground));
            }
        }
        return gaps;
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

package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds a stack's way by what its side knows.
 *
 * @param threats the enemies out of whose sight it tries to keep; with none, it takes the quickest way
 */
record RouteFinder(Headquarters hq, MovingStack stride, List<Hex> threats) {
    private static final int THREAT_RANGE = 5;
    /** In half movement points: what a hex in the enemy's sight is worth going round. */
    private static final int EXPOSURE = 3;

    /** Round the spotted enemy, unless he is in the goal and it may assault. */
    List<Hex> to(Area goal, Predicate<Hex> allowed, boolean assaults, int mostEffort) {
        List<Hex> way = cheapest(goal, allowed, assaults, mostEffort);
        if (!hq.theatre().movement().hasStops() || !threats.isEmpty() || stride.reach(way) == way.size()) {
            return way;
        }
        // What the map shows as within reach must be reached, although another way would be better in the long run.
        Predicate<Hex> isFree = hex -> allowed.test(hex)
                && !hq.intelligence().seesEnemyAt(hex)
                && hq.roster().hasRoom(hex, Unit.steps(stride.withLoads()));
        return stride
                .waysWithinOneMove(
                        stride.units().get(0), isFree.or(hex -> assaults && goal.contains(hex) && allowed.test(hex)))
                .entrySet()
                .stream()
                .filter(reached -> goal.contains(reached.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(way);
    }

    private List<Hex> cheapest(Area goal, Predicate<Hex> allowed, boolean assaults, int mostEffort) {
        Unit leader = stride.units().get(0);
        int room = hq.theatre().number(PlatoonNumber.STACKING) - Unit.steps(stride.withLoads());
        return PathFinder.cheapest(
                hq.theatre().grid(),
                leader.hex(),
                goal,
                Theatre.ROAD_STEP,
                mostEffort,
                hex -> {
                    if (!allowed.test(hex)
                            || (hq.intelligence().seesEnemyAt(hex) && !(assaults && goal.contains(hex)))
                            || hq.roster().stepsAt(hex, stride.units()) > room) {
                        return PathFinder.BARRED;
                    }
                    return threats.isEmpty()
                            ? 0
                            : (isExposed(hex) ? EXPOSURE : 0) + (hq.journal().wasBeaten(hex) ? EXPOSURE : 0);
                },
                (from, to) -> {
                    int cost = stride.effort(from, to);
                    boolean comesOut = leader.isHidden()
                            && hq.theatre().isVillage(from)
                            && !hq.theatre().isVillage(to);
                    return cost != PathFinder.BARRED && comesOut
                            ? cost + leader.allowance().half()
                            : cost;
                });
    }

    private boolean isExposed(Hex hex) {
        if (hq.theatre().cover(hex).shelter() > 0) {
            return false;
        }
        for (int i = 0; i < threats.size(); i++) {
            Hex threat = threats.get(i);
            if (threat.distanceTo(hex) <= THREAT_RANGE
                    && hq.intelligence().sight().isClear(threat, hex)
                    && hq.theatre().hexsideCover(hex, threat).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}

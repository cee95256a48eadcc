package fieldpost.systems.platoon.staff.tactics;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Paths;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journal;
import fieldpost.systems.platoon.staff.Stride;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds a stack's way by what its side knows.
 *
 * @param threats the enemies out of whose sight it tries to keep; with none, it takes the quickest way
 */
record Way(Headquarters hq, Stride stride, List<Hex> threats) {
    private static final int THREAT_RANGE = 5;
    /** In half movement points: what a hex in the enemy's sight, or one full of friends, is worth going round. */
    private static final int EXPOSURE = 3;

    private static final int CROWDING = 2;

    /** Round the spotted enemy, unless he is in the goal and it may assault. */
    List<Hex> to(Area goal, Predicate<Hex> allowed, boolean assaults) {
        List<Unit> stack = stride.units();
        Unit leader = stack.get(0);
        Area enemies =
                Area.of(hq.intelligence().spotted().stream().map(Contact::hex).toList());
        Area barred = assaults ? enemies.minus(goal) : enemies;
        Map<Hex, Integer> friends = new HashMap<>();
        hq.roster()
                .where(unit -> unit.isOnMap() && !stack.contains(unit))
                .forEach(unit -> friends.merge(unit.hex(), unit.steps(), Integer::sum));
        Area beaten = Area.of(
                hq.journal().incoming().stream().map(Journal.Incoming::hex).toList());
        int room = hq.theatre().figure(Figure.STACKING) - Unit.steps(stack);
        return Paths.cheapest(hq.theatre().grid(), leader.hex(), goal, Theatre.ROAD_STEP, (from, to) -> {
            int cost = allowed.test(to) && !barred.contains(to) ? stride.cost(from, to) : Paths.BARRED;
            int steps = cost == Paths.BARRED ? 0 : friends.getOrDefault(to, 0);
            if (cost == Paths.BARRED || steps > room) {
                return Paths.BARRED;
            }
            if (leader.isHidden()
                    && hq.theatre().isVillage(from)
                    && !hq.theatre().isVillage(to)) {
                cost += leader.halfMove();
            }
            return threats.isEmpty()
                    ? cost
                    : cost
                            + (isExposed(to) ? EXPOSURE : 0)
                            + (beaten.contains(to) ? EXPOSURE : 0)
                            + (steps > 2 ? CROWDING : 0);
        });
    }

    private boolean isExposed(Hex hex) {
        if (hq.theatre().cover(hex).shelter() > 0) {
            return false;
        }
        for (Hex threat : threats) {
            if (threat.distanceTo(hex) <= THREAT_RANGE
                    && hq.intelligence().sight().isClear(threat, hex)) {
                return true;
            }
        }
        return false;
    }
}

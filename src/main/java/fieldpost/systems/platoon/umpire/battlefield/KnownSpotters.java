package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.UnitRoster;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** For each enemy unit in sight, one of a side's units that sees it. Until either changes, nobody need look again. */
final class KnownSpotters {
    /** A witness nearby is likelier to be found, and quicker to ask. */
    private static final int NEAR = 8;

    private final UnitRoster own;
    private final BiPredicate<Unit, Unit> sees;
    private final Map<Unit, Unit> byTarget = new HashMap<>();
    private final Map<Unit, Set<Unit>> targets = new HashMap<>();
    private Set<Unit> doubtful = new HashSet<>();

    KnownSpotters(UnitRoster own, BiPredicate<Unit, Unit> sees) {
        this.own = own;
        this.sees = sees;
        own.watch(witness -> doubtful.addAll(targets.getOrDefault(witness, Set.of())));
    }

    void doubt(Unit target) {
        doubtful.add(target);
    }

    /** Those that may have passed out of sight since this was last asked. */
    Set<Unit> takeDoubtful() {
        if (doubtful.isEmpty()) {
            return Set.of();
        }
        Set<Unit> taken = doubtful;
        doubtful = new HashSet<>();
        return taken;
    }

    boolean isInSight(Unit target) {
        if (!target.isOnMap()) {
            return false;
        }
        Unit last = byTarget.get(target);
        if (last != null) {
            if (sees.test(last, target)) {
                return true;
            }
            targetsOf(last).remove(target);
        }
        return findAmong(own.near(target.hex(), NEAR, unit -> true), target) || findAmong(own.all(), target);
    }

    private boolean findAmong(List<Unit> units, Unit target) {
        for (Unit unit : units) {
            if (sees.test(unit, target)) {
                byTarget.put(target, unit);
                targetsOf(unit).add(target);
                return true;
            }
        }
        byTarget.remove(target);
        return false;
    }

    private Set<Unit> targetsOf(Unit witness) {
        return targets.computeIfAbsent(witness, each -> new HashSet<>());
    }
}

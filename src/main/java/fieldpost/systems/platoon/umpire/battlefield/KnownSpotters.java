package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.items.Items;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.UnitRoster;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** For each enemy unit in sight, one of a side's units that sees it. Until either changes, nobody need look again. */
final class KnownSpotters {
    /** A witness nearby is likelier to be found, and quicker to ask. */
    private static final int NEAR = 8;

    private final UnitRoster own;
    private final BiPredicate<Unit, Unit> sees;
    private final DeadGround deadGround;
    private final IdentityHashMap<Unit, Unit> byTarget = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, List<Unit>> targets = new IdentityHashMap<>();
    private List<Unit> doubtful = List.of();

    KnownSpotters(UnitRoster own, BiPredicate<Unit, Unit> sees, DeadGround deadGround) {
        this.own = own;
        this.deadGround = deadGround;
        this.sees = sees;
        own.watch(witness -> targets.getOrDefault(witness, List.of()).forEach(this::doubt));
    }

    void doubt(Unit target) {
        if (!doubtful.contains(target)) {
            doubtful = Items.with(doubtful, target);
        }
    }

    /** Those that may have passed out of sight since this was last asked. */
    List<Unit> takeDoubtful() {
        List<Unit> taken = doubtful;
        doubtful = List.of();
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
        byTarget.remove(target);
        Predicate<Unit> seesIt = unit -> sees.test(unit, target);
        Optional<Unit> found = own.firstNear(target.hex(), NEAR, seesIt)
                .or(() -> deadGround.witnessOf(target.hex()).filter(seesIt));
        found.ifPresent(witness -> {
            byTarget.put(target, witness);
            targetsOf(witness).add(target);
        });
        return found.isPresent();
    }

    private List<Unit> targetsOf(Unit witness) {
        return targets.computeIfAbsent(witness, each -> new ArrayList<>());
    }
}

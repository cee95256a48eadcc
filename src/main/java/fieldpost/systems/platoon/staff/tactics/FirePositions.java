package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Picks the hex for one unit: to defend from, or to fire from. */
record FirePositions(StaffPhase phase, Unit unit) {
    /** A post so near to the objective still defends it. */
    static final int BY_THE_OBJECTIVE = 2;

    private static final int SAMPLES = 12;
    private static final int LOOKS_AHEAD = 4;
    private static final int NEAREST_FIRING_POST = 2;
    private static final int FARTHEST_DIRECT_POST = 8;

    private Headquarters hq() {
        return phase.hq();
    }

    /** The best cover on or by the objective, with a field of fire toward the enemy, and not in a crowd. */
    Hex toDefend(Plan plan, Area objective) {
        boolean isNear = objective.distanceTo(unit.hex()) <= BY_THE_OBJECTIVE
                && hq().boundaries().openTo(plan).contains(unit.hex());
        if (isNear && (unit.mode() == UnitMode.DUG_IN || unit.isHidden())) {
            return unit.hex();
        }
        Hex centre = objective.centre();
        Hex threat = hq().intelligence()
                .nearestTo(centre)
                .map(Contact::hex)
                .orElse(hq().side().front());
        List<Hex> around = objective.stream()
                .sorted(comparingInt(hex -> hex.distanceTo(unit.hex())))
                .limit(10 * SAMPLES)
                .flatMap(hex -> hq().theatre().grid().within(hex, 1).stream())
                .distinct()
                .toList();
        return best(
                        plan,
                        around,
                        hex -> (objective.contains(hex) ? 12 : 0)
                                + 4 * shelter(hex)
                                + fieldOfFire(hex, threat)
                                - 0.1 * hex.distanceTo(unit.hex()))
                .orElse(objective.nearestTo(unit.hex()));
    }

    /** From 0 to 3, and twice that for weapons and vehicles, which are of no use without one. */
    private double fieldOfFire(Hex hex, Hex threat) {
        if (!Shot.isDirect(unit)) {
            return 0;
        }
        List<Hex> ahead = hq().theatre().grid().within(hex, LOOKS_AHEAD).stream()
                .filter(other -> other.distanceTo(hex) > 1 && other.distanceTo(threat) < hex.distanceTo(threat))
                .toList();
        double share = ahead.stream()
                        .filter(other -> hq().intelligence().sight().isClear(hex, other))
                        .count()
                / (double) Math.max(1, ahead.size());
        return (unit.kind() == UnitKind.INFANTRY ? 3 : 6) * share;
    }

    int usefulRange() {
        if (unit.kind() == UnitKind.OBSERVER) {
            return FARTHEST_DIRECT_POST;
        }
        return Shot.isDirect(unit)
                ? Math.min(unit.type().range(), FARTHEST_DIRECT_POST)
                : unit.type().range() * 3 / 4;
    }

    boolean covers(Hex hex, Area ground) {
        return ground.stream().anyMatch(target -> canFire(hex, target));
    }

    /** An observer covers what he can see. */
    private boolean canFire(Hex from, Hex target) {
        if (unit.kind() == UnitKind.OBSERVER) {
            return hq().intelligence().sight().isClear(from, target);
        }
        return from.distanceTo(target) <= unit.type().range()
                && (!Shot.isDirect(unit) || hq().intelligence().sight().isClear(from, target));
    }

    /** A place in cover that sees some ground from a good range, and is not far to go. */
    Optional<Hex> toFireOn(Plan plan, Area ground) {
        List<Hex> targets = ground.stream()
                .sorted(comparingInt(unit.hex()::distanceTo))
                .limit(SAMPLES)
                .toList();
        Area aimedAt = Area.of(targets);
        List<Hex> candidates = new ArrayList<>(hq().theatre().grid().within(targets.get(0), usefulRange()));
        candidates.add(unit.hex());
        candidates.removeIf(
                hex -> aimedAt.distanceTo(hex) < Math.min(NEAREST_FIRING_POST, usefulRange()) || !covers(hex, aimedAt));
        return best(plan, candidates, hex -> {
            long seen = targets.stream().filter(target -> canFire(hex, target)).count();
            int rangeShift = Shot.isDirect(unit)
                    ? Math.min(0, hq().theatre().tables().areaRange().at(aimedAt.distanceTo(hex)))
                    : 0;
            double toGo = 6.0
                    * hex.distanceTo(unit.hex())
                    / Math.min(6, unit.allowance().whole() / 2);
            return 2.0 * shelter(hex)
                    + Math.min(3, seen)
                    + 5.0 * rangeShift
                    + (Shot.isDirect(unit) ? Math.min(aimedAt.distanceTo(hex), 3) : 0)
                    - 0.7 * toGo;
        });
    }

    /** The hex of an objective that covers most of some ground; while the objective has no room, one beside it. */
    Optional<Hex> toCoverFrom(Plan plan, Area objective, Area ground) {
        List<Hex> targets = ground.stream()
                .sorted(comparingInt(objective::distanceTo))
                .limit(SAMPLES)
                .toList();
        List<Hex> inside = objective.stream()
                .sorted(comparingInt(ground::distanceTo))
                .limit(10 * SAMPLES)
                .toList();
        ToDoubleFunction<Hex> worth = hex -> {
            long seen = targets.stream().filter(target -> canFire(hex, target)).count();
            return (seen > 0 ? 12 : 0) + Math.min(3, seen) + 2.0 * shelter(hex) - 0.1 * hex.distanceTo(unit.hex());
        };
        return best(plan, inside, worth)
                .or(() -> best(
                        plan,
                        inside.stream()
                                .flatMap(hex -> hq().theatre().grid().within(hex, 1).stream())
                                .toList(),
                        worth));
    }

    private int shelter(Hex hex) {
        return hq().theatre().cover(hex).shelter();
    }

    private Optional<Hex> best(Plan plan, List<Hex> hexes, ToDoubleFunction<Hex> worth) {
        Area open = hq().boundaries().openTo(plan);
        Map<Hex, Integer> taken = new HashMap<>();
        for (Unit other : hq().roster().where(each -> each.isOnMap() && !each.equals(unit))) {
            taken.merge(phase.duty(other).post().orElse(other.hex()), other.weight(), Integer::sum);
        }

        return hexes.stream()
                .filter(hex -> open.contains(hex)
                        && hq().intelligence().at(hex).isEmpty()
                        && !hq().theatre().isWading(hex)
                        && (!unit.type().traits().train() || hq().map().hasRoad(hex))
                        && hq().theatre().canStand(unit.type(), hex))
                .filter(hex -> unit.isAt(hex)
                        || taken.getOrDefault(hex, 0) + unit.steps()
                                <= hq().theatre().number(PlatoonNumber.STACKING))
                .map(hex -> Map.entry(
                        hex,
                        worth.applyAsDouble(hex) + (unit.isAt(hex) ? 2 : 0) - crowding(taken.getOrDefault(hex, 0))))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private double crowding(int others) {
        return others == 0
                ? 0
                : others + unit.weight() > hq().theatre().number(PlatoonNumber.CROWDED_ABOVE)
                        ? 25
                        : 0.3 * others * Math.min(3, unit.steps());
    }
}

package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.Detours;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Picks the hex for one unit: to defend from, or to fire from. */
record FirePositions(StaffPhase phase, Unit unit) {
    /** A post so near to the objective still defends it. */
    private static final int BY_THE_OBJECTIVE = 3;

    private static final int SAMPLES = 12;
    private static final int LOOKS_AHEAD = 4;
    private static final int NEAREST_FIRING_POST = 2;
    private static final int FARTHEST_DIRECT_POST = 8;

    /** A mortar stands at least so far back, and has so much range to spare for what lies beyond its ground. */
    private static final int MORTARS_BACK = 5;

    private static final int RANGE_TO_SPARE = 2;

    private Headquarters hq() {
        return phase.hq();
    }

    /** The best cover on or by the objective, with a field of fire toward the enemy, and not in a crowd. */
    Hex toDefend(Plan plan, Area objective) {
        boolean isNear = objective.distanceTo(unit.hex()) < BY_THE_OBJECTIVE
                && hq().boundaries().openTo(plan).contains(unit.hex());
        if (isNear && (unit.mode() == UnitMode.DUG_IN || unit.isHidden())) {
            return unit.hex();
        }
        Hex threat = threatTo(objective);
        int level = hq().map().height(objective.centre());
        Detours.From fromObjective = hq().theatre().detours(objective, unit);
        List<Hex> around = objective.plus(roomAt(plan, objective)).stream()
                .sorted(comparingInt(hex -> hex.distanceTo(unit.hex())))
                .limit(10 * SAMPLES)
                .flatMap(hex -> hq().theatre().grid().within(hex, 1).stream())
                .distinct()
                .filter(hex -> objective.contains(hex)
                        || unit.isAt(hex)
                        || (!hq().wire().catches(hex) && fromObjective.isDirect(hex)))
                .toList();
        Hex ahead = ahead(objective, threat);
        List<Hex> guns = otherGuns();
        return best(
                        plan,
                        around,
                        hex -> (objective.contains(hex) ? 12 : -6 * (objective.distanceTo(hex) - 1))
                                + 4 * shelter(hex, threat)
                                + fieldOfFire(hex, threat)
                                + Integer.signum(hq().map().height(hex) - level)
                                + apart(hex, ahead, guns)
                                - 0.1 * hex.distanceTo(unit.hex()))
                .orElse(objective.nearestTo(unit.hex()));
    }

    /** Whether a post is by an objective, or as near to it as there is room. */
    boolean defends(Plan plan, Hex post, Area objective) {
        int distance = objective.distanceTo(post);
        if (distance > 0 && isWantedIn(plan, objective)) {
            return false;
        }
        return distance <= BY_THE_OBJECTIVE
                || (distance <= Spacing.WIDEST_RING + 1
                        && roomAt(plan, objective).stream().allMatch(hex -> objective.distanceTo(hex) >= distance - 1));
    }

    /** Infantry that stood outside for want of room moves in when cover, or the whole objective, falls empty. */
    private boolean isWantedIn(Plan plan, Area objective) {
        if (unit.kind() != UnitKind.INFANTRY
                || unit.mode() == UnitMode.DUG_IN
                || unit.wasFiredOnSince(hq().turn() - 2)) {
            return false;
        }
        Area open = hq().boundaries().openTo(plan);
        Spacing spacing = spacing();
        boolean isEmpty = hq().roster().in(objective).isEmpty();
        return objective.stream()
                .anyMatch(hex -> (isEmpty || shelter(hex) > 0)
                        && open.contains(hex)
                        && spacing.taken().applyAsInt(hex) == 0
                        && isUsable(hex));
    }

    private Area roomAt(Plan plan, Area objective) {
        Area open = hq().boundaries().openTo(plan);
        Detours.From fromObjective = hq().theatre().detours(objective, unit);
        return spacing().roomAt(objective, hex -> open.contains(hex) && fromObjective.isDirect(hex) && isUsable(hex));
    }

    /** Whether a post that it has not yet reached is still to be had. */
    boolean isVacant(Hex post) {
        return isUsable(post) && spacing().fits(post);
    }

    private Hex threatTo(Area ground) {
        return hq().intelligence()
                .nearestTo(ground.centre())
                .map(Contact::hex)
                .orElse(hq().side().front());
    }

    /** Where an enemy who came straight on would be as he closed. */
    private Hex ahead(Area objective, Hex threat) {
        List<Hex> line = hq().theatre().grid().line(List.of(objective.nearestTo(threat), threat));
        return line.get(Math.min(NEAREST_FIRING_POST, line.size() - 1));
    }

    /** For a gun, where the other guns of its formation are to stay. */
    private List<Hex> otherGuns() {
        return unit.kind().rough() != UnitKind.GUN
                ? List.of()
                : hq().roster().of(unit.formation(), each -> each.kind().rough() == UnitKind.GUN).stream()
                        .flatMap(other -> placeOf(other).stream())
                        .toList();
    }

    /** Guns stand apart, and best where their fire crosses on some hex. */
    private double apart(Hex hex, Hex aim, List<Hex> guns) {
        double worth = 0;
        boolean crosses = false;
        for (Hex post : guns) {
            worth -= post.equals(hex) ? 30 : post.distanceTo(hex) == 1 ? 2 : 0;
            crosses |= aim.liesBetween(hex, post);
        }
        return worth + (crosses && canFire(hex, aim) ? 3 : 0);
    }

    /** From 0 to 3, and twice that for weapons and vehicles, which are of no use without one. */
    private double fieldOfFire(Hex hex, Hex threat) {
        if (!Shot.isDirect(unit)) {
            return 0;
        }
        List<Hex> ahead = hq().theatre().grid().within(hex, LOOKS_AHEAD);
        ahead.removeIf(other -> other.distanceTo(hex) <= 1 || other.distanceTo(threat) >= hex.distanceTo(threat));
        double share = Items.count(ahead, other -> hq().intelligence().sight().isClear(hex, other))
                / (double) Math.max(1, ahead.size());
        return (unit.kind() == UnitKind.INFANTRY ? 3 : 6) * share;
    }

    int usefulRange() {
        if (unit.kind() == UnitKind.OBSERVER) {
            return FARTHEST_DIRECT_POST;
        }
        return Shot.isDirect(unit)
                ? Math.min(unit.type().range(), FARTHEST_DIRECT_POST)
                : Math.max(1, unit.type().range() - RANGE_TO_SPARE);
    }

    boolean covers(Hex hex, Area ground) {
        return ground.any(target -> canFire(hex, target));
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
        List<Hex> guns = otherGuns();
        ToDoubleFunction<Hex> ofItsKind = Shot.isDirect(unit)
                ? hex -> inSight(hex, aimedAt, guns)
                : behind(aimedAt, plan.type() == OpsheetType.ATTACK);
        Detours.From walk = walk();
        return best(plan, candidates, hex -> {
            int seen = Items.count(targets, target -> canFire(hex, target));

            double toGo = 6.0 * walk.to(hex) / Math.min(6, unit.allowance().whole() / 2);
            return 2.0 * shelter(hex, targets.get(0)) + Math.min(3, seen) + ofItsKind.applyAsDouble(hex) - 0.7 * toGo;
        });
    }

    /** Near enough to tell, and from above if it can be. */
    private double inSight(Hex hex, Area targets, List<Hex> guns) {
        Hex aim = targets.nearestTo(hex);
        int range = aim.distanceTo(hex);
        return 5.0 * Math.min(0, hq().theatre().tables().areaRange().at(range))
                + Math.min(range, 3)
                + 2.0 * Integer.signum(hq().map().height(hex) - hq().map().height(aim))
                + apart(hex, aim, guns);
    }

    /**
     * Well back, in a defence behind the ground and not beside it, and out of sight of wherever the enemy is or will
     * come from. Where it stands is best if that will do.
     */
    private ToDoubleFunction<Hex> behind(Area ground, boolean attacks) {
        Hex threat = attacks ? ground.nearestTo(unit.hex()) : ahead(ground, threatTo(ground));
        List<Hex> watchers = new ArrayList<>(hq().intelligence().hexesNearest(unit.hex(), LOOKS_AHEAD));
        watchers.add(threat);
        Hex centre = ground.centre();
        return hex -> {
            int offToOneSide = hex.distanceTo(centre) + centre.distanceTo(threat) - hex.distanceTo(threat);
            boolean isSeen = shelter(hex) == 0
                    && Items.any(
                            watchers,
                            watcher -> watcher.distanceTo(hex) <= FARTHEST_DIRECT_POST
                                    && hq().intelligence().sight().isClear(watcher, hex));
            return 2.0 * Math.min(MORTARS_BACK, threat.distanceTo(hex))
                    - (attacks ? 0 : 2.0 * offToOneSide)
                    - (isSeen ? 4 : 0)
                    + (unit.isAt(hex) ? 4 : 0);
        };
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
            int seen = Items.count(targets, target -> canFire(hex, target));
            return (seen > 0 ? 12 : 0) + Math.min(3, seen) + 2.0 * shelter(hex) - 0.1 * hex.distanceTo(unit.hex());
        };
        return best(plan, inside, worth)
                .or(() -> best(plan, roomAt(plan, objective).stream().toList(), worth));
    }

    private int shelter(Hex hex) {
        return hq().theatre().cover(hex).shelter();
    }

    private int shelter(Hex hex, Hex enemy) {
        return hq().theatre().cover(hex, enemy).shelter();
    }

    private Detours.From walk() {
        return hq().theatre().detours(Area.of(unit.hex()), unit);
    }

    private boolean isUsable(Hex hex) {
        return !hq().intelligence().knowsOfEnemyWithin(hex, 0)
                && !hq().theatre().isWading(hex)
                && new StandingGround(hq(), unit).isUsable(hex);
    }

    /** Where another unit is to stay: at its post, or where it has halted. */
    private Optional<Hex> placeOf(Unit other) {
        return !other.isOnMap() || other.equals(unit)
                ? Optional.empty()
                : phase.duty(other)
                        .post()
                        .or(() -> Optional.of(other.hex()).filter(hex -> other.mode() != UnitMode.MOVE));
    }

    /** As the others will stand. */
    private Spacing spacing() {
        return hq().theatre()
                .tables()
                .spacing(
                        unit,
                        hex -> Items.where(
                                Items.join(
                                        hq().plans().postedTo(hex),
                                        hq().roster()
                                                .withHex(
                                                        hex,
                                                        other -> phase.duty(other)
                                                                .post()
                                                                .isEmpty())),
                                other -> placeOf(other).isPresent()));
    }

    private Optional<Hex> best(Plan plan, List<Hex> hexes, ToDoubleFunction<Hex> worth) {
        Area open = hq().boundaries().openTo(plan);
        Spacing spacing = spacing();
        Detours.From walk = walk();
        return hexes.stream()
                .filter(hex -> open.contains(hex) && walk.reaches(hex) && spacing.fits(hex) && isUsable(hex))
                .map(hex -> Map.entry(
                        hex,
                        worth.applyAsDouble(hex)
                                + (unit.isAt(hex) ? 2 : 0)
                                - 0.5 * spacing.taken().applyAsInt(hex)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}

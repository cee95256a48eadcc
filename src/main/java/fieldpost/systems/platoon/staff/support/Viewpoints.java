package fieldpost.systems.platoon.staff.support;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MarchTimes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where one observer can go to see a target, setting out from some hex in some turn. */
final class Viewpoints {

    /** Within so many hexes of the enemy he is under their noses. */
    private static final int TOO_NEAR = 2;

    /** Within so many, he is likely to be spotted in the open. */
    private static final int EXPOSED = 5;

    /** How many more moves he will spend to see other targets as well. */
    private static final int DETOUR = 3;

    /** @param from the first turn at whose allotment he is there */
    record Viewpoint(Hex hex, int from) {}

    private final Headquarters hq;
    private final Unit observer;
    private final Viewpoint start;
    private final List<FireTarget> targets;
    private final Area open;
    private final MarchTimes times;

    /** The targets are all of his formation's, as he keeps out from under each. */
    Viewpoints(Headquarters hq, Unit observer, Viewpoint start, List<FireTarget> targets) {
        this.hq = hq;
        this.observer = observer;
        this.start = start;
        this.targets = targets;
        open = hq.plans()
                .of(observer)
                .filter(plan -> !hq.roamsFree(observer))
                .map(hq.boundaries()::openTo)
                .orElse(hq.map().whole());
        this.times = new MarchTimes(
                hq,
                observer,
                start.hex(),
                hex -> open.contains(hex) && !hq.intelligence().seesEnemyAt(hex));
    }

    /** He keeps to the place that he has set out for, and to one that serves, or he would never settle. */
    Optional<Viewpoint> on(FireTarget target, List<FireTarget> others) {
        Optional<Viewpoint> kept = hq.plans()
                .duty(observer)
                .bound()
                .filter(hex -> serves(hex, target))
                .flatMap(hex -> arrivalAt(hex, Math.max(target.first(), start.from() + 1)));
        if (kept.isPresent()) {
            return kept;
        }
        Optional<Viewpoint> best = candidates(target, others).stream()
                .max(comparingDouble((Viewpoint place) -> alsoSeen(place, others))
                        .thenComparing(start::equals)
                        .thenComparingDouble(place -> worth(place, target)));
        boolean wouldMissIt = best.filter(place -> place.from() <= Math.max(target.first(), start.from() + 1))
                .isEmpty();
        return wouldMissIt && target.isSeenFrom(hq, start.hex()) && start.from() <= target.last()
                ? Optional.of(start)
                : best;
    }

    private Optional<Viewpoint> arrivalAt(Hex hex, int latest) {
        return IntStream.rangeClosed(start.from(), latest)
                .filter(turn -> times.reachedIn(turn - start.from()).contains(hex))
                .mapToObj(turn -> new Viewpoint(hex, turn))
                .findFirst();
    }

    /** The nearest places that serve, and those a little farther if he has the time. */
    private List<Viewpoint> candidates(FireTarget target, List<FireTarget> others) {
        List<Viewpoint> found = new ArrayList<>();
        // Where no place serves, the search would walk the whole map to learn it.
        if (!serves(start.hex(), target) && !isServedAnywhere(target)) {
            return found;
        }
        int spare = others.isEmpty() || target.conditional() ? 1 : DETOUR;
        int latest = Math.min(target.last(), hq.theatre().timetable().turns());
        for (int turn = start.from(); turn <= latest; turn++) {
            for (Hex hex : times.reachedIn(turn - start.from())) {
                if (serves(hex, target)) {
                    found.add(new Viewpoint(hex, turn));
                    latest = Math.min(latest, Math.max(turn, Math.min(target.first(), turn + spare)));
                }
            }
        }
        return found;
    }

    /** Most targets are seen from close by, so that is tried first. */
    private boolean isServedAnywhere(FireTarget target) {
        Predicate<Hex> serves = hex -> open.contains(hex) && serves(hex, target);
        return Items.any(target.hex().within(EXPOSED), serves) || open.any(serves);
    }

    /** He does not leave a trench for safety's sake, nor any place for shells that may never be asked for. */
    private boolean serves(Hex hex, FireTarget target) {
        boolean isThere = observer.isAt(hex);
        return target.isSeenFrom(hq, hex)
                && ((isThere && observer.mode() == UnitMode.DUG_IN)
                        || (Items.none(targets, each -> each.beats(hex) && !(isThere && each.conditional()))
                                && !hq.intelligence().knowsOfEnemyWithin(hex, TOO_NEAR)
                                && !isShelled(hex)
                                && hq.roster().spacingFor(observer).fits(hex)));
    }

    private boolean isShelled(Hex hex) {
        return hq.theatre().cover(hex).shelter() == 0 && hq.journal().wasShelledWithin(hex, observer.isAt(hex) ? 0 : 1);
    }

    /** Each target outweighs all that come after it. */
    private double alsoSeen(Viewpoint place, List<FireTarget> others) {
        return IntStream.range(0, others.size())
                .filter(i ->
                        place.from() <= others.get(i).last() && others.get(i).isSeenFrom(hq, place.hex()))
                .mapToDouble(i -> Math.pow(0.5, i))
                .sum();
    }

    private double worth(Viewpoint place, FireTarget target) {
        Hex hex = place.hex();
        int shelter = hq.theatre().cover(hex).shelter();
        int range = hex.distanceTo(target.hex());
        boolean isExposed = shelter == 0 && hq.intelligence().knowsOfEnemyWithin(hex, EXPOSED);
        return 2.0 * shelter
                + (hq.map().height(hex) > hq.map().height(target.hex()) ? 3 : 0)
                + 0.5 * hq.map().height(hex)
                - (range > hq.theatre().number(PlatoonNumber.DISTANT_BEYOND) ? 2 : 0)
                - 1.5 * Math.max(0, EXPOSED - range)
                - (isExposed ? 3 : 0)
                - 1.5 * (place.from() - start.from())
                - 0.3 * hex.distanceTo(start.hex());
    }
}

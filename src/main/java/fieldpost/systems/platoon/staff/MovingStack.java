package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Movement;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Units that move together from one hex, and what each pays.
 *
 * @param riders each foot unit that rides on a vehicle for this move, with that vehicle. A carrier's load is no
 *     part of the stack: it goes along by itself.
 * @param onFoot motorcyclists who have had to dismount
 */
public record MovingStack(
        Headquarters hq, List<Unit> units, Map<Unit, Unit> riders, List<Unit> onFoot, boolean cautious) {
    /** How a unit stands part of the way through a move. */
    record Headway(Hex hex, int spent, Movement.Footing footing) {

        static Headway fresh(Hex hex, int spent) {
            return new Headway(hex, spent, Movement.Footing.UNMOVED);
        }
    }

    public static MovingStack of(Headquarters hq, List<Unit> units, boolean cautious) {
        List<Unit> onFoot = Items.where(units, unit -> mustDismount(hq, unit));
        Map<Unit, Unit> riders = units.size() > 1 && hq.rules().marching().canRide() ? ridersAmong(units) : Map.of();
        return new MovingStack(
                hq, units, riders, onFoot, cautious && hq.rules().marching().canBeCautious());
    }

    private static Map<Unit, Unit> ridersAmong(List<Unit> units) {
        Map<Unit, Unit> riders = new LinkedHashMap<>();
        Iterator<Unit> vehicles = units.stream()
                .filter(unit -> unit.isVehicle() && !unit.type().isCarrier())
                .iterator();
        for (Unit unit : units) {
            if (unit.type().canRide() && vehicles.hasNext()) {
                riders.put(unit, vehicles.next());
            }
        }
        return riders;
    }

    public static boolean mustDismount(Headquarters hq, Unit unit) {
        int within = hq.rules().marching().dismountWithin();
        return within > 0
                && unit.type().isMotorcycle()
                && hq.intelligence().anyNear(unit.hex(), within, Contact::current);
    }

    /** In half movement points, or {@link PathFinder#BARRED}. */
    public int cost(Unit unit, Hex from, Hex to) {
        if (!riders.isEmpty() && riders.containsKey(unit)) {
            return 0;
        }
        if ((hq.theatre().isWading(from) || hq.theatre().isWading(to))
                && hq.intelligence().seesEnemyAt(to)) {
            return PathFinder.BARRED;
        }
        if (unit.type().traits().train() && !hq.map().isAlongRoad(from, to)) {
            return PathFinder.BARRED;
        }
        int cost = movement().cost(hq.map(), unit.type(), onFoot.contains(unit), from, to);
        if (cost != PathFinder.BARRED && hq.rules().modifiers().bearOnMovement()) {
            Occasion step = hq.occasion(List.of(new Occasion.Party(unit, from)), Occasion.Party.at(to));
            cost = Math.max(
                    Theatre.ROAD_STEP,
                    cost + 2 * Modifier.sum(hq.rules().modifiers().on(RuleSubject.MOVEMENT, step)));
        }
        return cost == PathFinder.BARRED || !cautious ? cost : 2 * cost;
    }

    private Movement movement() {
        return hq.theatre().movement();
    }

    private boolean isMined(Hex hex) {
        return hq.mines().enemy().contains(hex);
    }

    /** A step, as far as the side knows what lies in its way. */
    public Movement.Step step(Hex from, Hex to) {
        boolean occupied = movement().hasStops()
                && (!units.containsAll(hq.roster().at(to)) || hq.intelligence().seesEnemyAt(to));
        return new Movement.Step(hq.map(), from, to, hq.wire().stands(to), occupied);
    }

    /** What a step counts for when a way is chosen, or {@link PathFinder#BARRED}. */
    public int effort(Hex from, Hex to) {
        int cost = cost(from, to);
        if (cost == PathFinder.BARRED) {
            return cost;
        }
        int detour = isMined(to) ? hq.theatre().number(PlatoonNumber.MINES_DETOUR) : 0;
        return movement().hasStops()
                ? movement().effort(units.get(0).type(), cost + detour, step(from, to))
                : cost + detour;
    }

    /** What the slowest pays. */
    public int cost(Hex from, Hex to) {
        int most = 0;
        for (int i = 0; i < units.size(); i++) {
            int cost = cost(units.get(i), from, to);
            if (cost == PathFinder.BARRED) {
                return cost;
            }
            most = Math.max(most, cost);
        }
        return most;
    }

    /** The units, and then what their carriers take along. */
    public List<Unit> withLoads() {
        List<Unit> all = units;
        for (int i = 0; i < units.size(); i++) {
            if (units.get(i).type().isCarrier()) {
                all = Items.join(all, Items.where(hq.roster().aboard(units.get(i)), Unit::isCarried));
            }
        }
        return all;
    }

    public Hex hex() {
        return units.get(0).hex();
    }

    public boolean canStep(Hex to) {
        return Items.all(
                units,
                unit -> unit.canAct()
                        && next(
                                        unit,
                                        new Headway(
                                                hex(),
                                                unit.allowance().spent(),
                                                unit.allowance().footing()),
                                        to)
                                != null);
    }

    /** How many hexes of a path all can still enter this turn, after changing mode and unhiding where they must. */
    public int reach(List<Hex> path) {
        int reach = path.size();
        for (Unit unit : units) {
            Headway headway = settingOff(unit);
            for (int steps = 0; steps < reach; steps++) {
                Headway next = next(unit, headway, path.get(steps));
                if (next != null) {
                    headway = next;
                } else {
                    reach = steps;
                }
            }
        }
        return reach;
    }

    /** The most effort that a way can take, and still leave the leader enough for one last step in this turn. */
    public int effortLeftBefore(Hex from, Hex to) {
        Unit leader = units.get(0);
        // Where effort is not what is paid, it sets no limit.
        return movement().hasStops() || leader.isHidden()
                ? PathFinder.ANY_COST
                : leader.allowance().whole() - settingOff(leader).spent() - cost(from, to);
    }

    /** Every hex that one of them can still enter this turn, by the ground alone. */
    public Area withinOneMove(Unit unit) {
        return withinOneMove(unit, hex -> true);
    }

    /** For each hex that one of them can reach this turn through allowed ones, the hexes to enter. Cheapest first. */
    public Map<Hex, List<Hex>> waysWithinOneMove(Unit unit, Predicate<Hex> allowed) {
        Map<Hex, List<Hex>> ways = new LinkedHashMap<>();
        trailsWithinOneMove(unit, allowed).forEach((hex, trail) -> ways.put(hex, trail.steps()));
        return ways;
    }

    /** The hexes of those ways' ends. */
    public Area withinOneMove(Unit unit, Predicate<Hex> allowed) {
        return Area.of(trailsWithinOneMove(unit, allowed).keySet());
    }

    private record Trail(Headway headway, @Nullable Trail before) implements Comparable<Trail> {
        @Override
        public int compareTo(Trail other) {
            return Integer.compare(headway.spent(), other.headway.spent());
        }

        List<Hex> steps() {
            List<Hex> steps = new ArrayList<>();
            for (Trail trail = this; trail.before != null; trail = trail.before) {
                steps.add(0, trail.headway.hex());
            }
            return steps;
        }
    }

    private Map<Hex, Trail> trailsWithinOneMove(Unit unit, Predicate<Hex> allowed) {
        Map<Hex, Trail> trails = new LinkedHashMap<>();
        Set<Headway> settled = new HashSet<>();
        PriorityQueue<Trail> open = new PriorityQueue<>();
        open.add(new Trail(settingOff(unit), null));
        while (!open.isEmpty()) {
            Trail trail = open.remove();
            Hex from = trail.headway().hex();
            // Without stops, no second way into a hex leads any farther.
            boolean isFirst = trails.putIfAbsent(from, trail) == null;
            if (movement().hasStops()
                    ? settled.add(new Headway(from, 0, trail.headway().footing()))
                    : isFirst) {
                for (Hex to : hq.theatre().grid().within(from, 1)) {
                    if (!to.equals(from) && allowed.test(to)) {
                        Optional.ofNullable(next(unit, trail.headway(), to))
                                .ifPresent(next -> open.add(new Trail(next, trail)));
                    }
                }
            }
        }
        return trails;
    }

    Headway settingOff(Unit unit) {
        int spent = unit.allowance().spent()
                + (unit.mode() == UnitMode.MOVE ? 0 : unit.allowance().half())
                + (unit.isHidden() ? unit.allowance().half() : 0);
        return new Headway(
                hex(),
                spent,
                hq.wire().holds(unit)
                        ? Movement.Footing.HALTED
                        : unit.allowance().footing());
    }

    /** Null if it cannot make the step. A unit that has spent nothing can always make one, or the slowest could never climb. */
    @Nullable
    Headway next(Unit unit, Headway before, Hex to) {
        int cost = cost(unit, before.hex(), to);
        int limit = movement().limit(hq.map(), unit.type(), before.footing(), before.hex(), to);
        if (cost == PathFinder.BARRED
                || limit == Movement.NOT_NOW
                || (before.spent() > 0 && before.spent() + cost > limit)) {
            return null;
        }
        if (isMined(to)) {
            return new Headway(to, before.spent() + cost + unit.allowance().whole(), Movement.Footing.HALTED);
        }
        return new Headway(
                to,
                before.spent() + cost,
                movement().hasStops() ? movement().after(before.footing(), step(before.hex(), to)) : before.footing());
    }
}

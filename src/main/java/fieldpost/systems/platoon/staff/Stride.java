package fieldpost.systems.platoon.staff;

import static java.util.Objects.requireNonNull;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Paths;
import fieldpost.systems.platoon.rules.Mobility;
import fieldpost.systems.platoon.rules.Mode;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Units that move together from one hex, and what each pays.
 *
 * @param riders each carried foot unit, with its vehicle
 * @param onFoot motorcyclists who have had to dismount
 */
public record Stride(Theatre theatre, List<Unit> units, Map<Unit, Unit> riders, List<Unit> onFoot, boolean cautious) {
    /** Dismounted, motorcyclists have the MP of other infantry. */
    private static final int WALKING_MP = 6;

    public static Stride of(Headquarters hq, List<Unit> units, boolean cautious) {
        Map<Unit, Unit> riders = new LinkedHashMap<>();
        Iterator<Unit> vehicles = units.stream().filter(Unit::isVehicle).iterator();
        for (Unit unit : units) {
            if (hq.rules().marching().canRide()
                    && unit.type().moves() == Mobility.FOOT
                    && !unit.isVehicle()
                    && vehicles.hasNext()) {
                riders.put(unit, vehicles.next());
            }
        }
        List<Unit> onFoot =
                units.stream().filter(unit -> mustDismount(hq, unit)).toList();
        return new Stride(
                hq.theatre(),
                units,
                riders,
                onFoot,
                cautious && hq.rules().marching().canBeCautious());
    }

    public static boolean mustDismount(Headquarters hq, Unit unit) {
        int within = hq.rules().marching().dismountWithin();
        return within > 0
                && unit.type().isMotorcycle()
                && !hq.intelligence().near(unit.hex(), within, Contact::current).isEmpty();
    }

    /** In half movement points, or {@link Paths#BARRED}. */
    public int cost(Unit unit, Hex from, Hex to) {
        if (riders.containsKey(unit)) {
            return 0;
        }
        boolean walks = onFoot.contains(unit);
        int cost = theatre.stepCost(walks ? Mobility.FOOT : unit.type().moves(), from, to);
        return cost == Paths.BARRED ? cost : (walks ? cost * unit.type().mp() / WALKING_MP : cost) * (cautious ? 2 : 1);
    }

    /** What the slowest pays. */
    public int cost(Hex from, Hex to) {
        int most = 0;
        for (Unit unit : units) {
            int cost = cost(unit, from, to);
            if (cost == Paths.BARRED) {
                return cost;
            }
            most = Math.max(most, cost);
        }
        return most;
    }

    public Hex hex() {
        return units.get(0).hex();
    }

    public boolean canStep(Hex to) {
        return cost(hex(), to) != Paths.BARRED && units.stream().allMatch(unit -> unit.canPay(cost(unit, hex(), to)));
    }

    /** How many hexes of a path all can still enter this turn, after changing mode and unhiding where they must. */
    public int reach(List<Hex> path) {
        int reach = path.size();
        for (Unit unit : units) {
            int spent = spentOnSettingOff(unit);
            int steps = 0;
            for (Hex at = hex(); steps < reach; at = path.get(steps++)) {
                int cost = cost(unit, at, path.get(steps));
                if (!affords(unit, spent, cost)) {
                    break;
                }
                spent += cost;
            }
            reach = steps;
        }
        return reach;
    }

    /** Every hex that one of them can still enter this turn, by the ground alone. */
    public Area withinOneMove(Unit unit) {
        Map<Hex, Integer> cheapest = new HashMap<>(Map.of(hex(), spentOnSettingOff(unit)));
        Deque<Hex> open = new ArrayDeque<>(List.of(hex()));
        while (!open.isEmpty()) {
            Hex from = open.remove();
            int spent = requireNonNull(cheapest.get(from));
            for (Hex to : theatre.grid().within(from, 1)) {
                int cost = to.equals(from) ? Paths.BARRED : cost(unit, from, to);
                if (cost != Paths.BARRED
                        && affords(unit, spent, cost)
                        && spent + cost < cheapest.getOrDefault(to, Integer.MAX_VALUE)) {
                    cheapest.put(to, spent + cost);
                    open.add(to);
                }
            }
        }
        return Area.of(cheapest.keySet());
    }

    private static int spentOnSettingOff(Unit unit) {
        return unit.spent()
                + (unit.mode() == Mode.MOVE ? 0 : unit.halfMove())
                + (unit.isHidden() ? unit.halfMove() : 0);
    }

    private static boolean affords(Unit unit, int spent, int cost) {
        return spent == 0 || spent + cost <= unit.allowance();
    }
}

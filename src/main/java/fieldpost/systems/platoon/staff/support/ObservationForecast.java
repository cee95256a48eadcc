package fieldpost.systems.platoon.staff.support;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Itinerary;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitTask;
import fieldpost.systems.platoon.staff.support.Viewpoints.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Whether anybody who can call fire will see a target in time, as a side's orders stand. */
public final class ObservationForecast {

    /** How far from its way's end a unit may take post in its objective, and an observer from his company. */
    private static final int SPREAD = 3;

    private record Task(Plan plan, Unit unit) {}

    private final Headquarters hq;
    private final int now;
    private final Map<String, ObservationPlan> observers = new HashMap<>();
    private final Map<Task, Itinerary> ways = new HashMap<>();

    public ObservationForecast(Headquarters hq) {
        this.hq = hq;
        this.now = Math.max(1, hq.turn());
    }

    public boolean willSee(String formation, FireTarget target) {
        ArtilleryAllotment artillery = new ArtilleryAllotment(hq, Map.of());
        List<Unit> callers = hq.roster()
                .where(unit -> (unit.isOnMap() || (unit.isPromised() && unit.arrives() <= target.last()))
                        && artillery.canCall(unit));
        boolean isDue = target.first() <= now && !target.conditional();
        if (isDue && !artillery.observers(target.hex()).isEmpty()) {
            return true;
        } else if (isDue && target.last() == now) {
            return callers.stream().anyMatch(unit -> unit.isDue() && target.isSeenFrom(hq, unit.hex()));
        }
        return planOf(formation).covers(target)
                || callers.stream()
                        .sorted(Comparator.comparingInt(unit -> unit.hex().distanceTo(target.hex())))
                        .anyMatch(unit -> willSee(unit, formation, target));
    }

    private ObservationPlan planOf(String formation) {
        return observers.computeIfAbsent(formation, each -> new ObservationPlan(hq, each));
    }

    private boolean willSee(Unit unit, String formation, FireTarget target) {
        // A load goes where its carrier is told to.
        List<Instruction> told = hq.plans().duty(moverOf(unit)).instructions();
        if (!told.isEmpty()) {
            return willSeeAsTold(unit, told, formation, target);
        }
        Optional<ObservationPlan.Post> post = planOf(unit.formation()).postOf(unit);
        if (post.isPresent()) {
            return post.get().from() <= target.last()
                    && target.isSeenFrom(hq, post.get().hex());
        }
        return (!unit.isHidden() && target.isSeenFrom(hq, unit.hex()))
                || (unit.isDue() && findsViewpoint(unit, new Viewpoint(unit.hex(), setsOut(unit)), formation, target))
                || seesOnItsWay(unit, target);
    }

    private boolean willSeeAsTold(Unit unit, List<Instruction> told, String formation, FireTarget target) {
        Itinerary way = new Itinerary(
                hq,
                moverOf(unit),
                told.stream().anyMatch(each -> each instanceof Instruction.Move move && move.cautious()));
        for (Instruction instruction : told) {
            if (instruction instanceof Instruction.Move move) {
                move.route()
                        .forEach(waypoint -> way.goTo(waypoint.area(), hq.map().whole()));
            }
        }
        Instruction last = told.get(told.size() - 1);
        boolean staysHidden = unit.isHidden() && way.moves() == 0 && !told.contains(stance(Instruction.Change.UNHIDE));
        int start = setsOut(unit);
        int first = target.conditional() ? start + way.moves() : Math.max(start, target.first());
        boolean sees = !staysHidden
                && !told.contains(stance(Instruction.Change.HIDE))
                && IntStream.rangeClosed(first, Math.min(target.last(), Math.max(first, start + way.moves())))
                        .anyMatch(turn -> target.isSeenFrom(hq, way.after(turn - start)));
        if (sees || last.equals(stance(Instruction.Change.HOLD))) {
            return sees;
        } else if (last instanceof Instruction.Follow follow) {
            return hq.roster().named(follow.company()).stream().anyMatch(leader -> seesOnItsWay(leader, target));
        }
        return findsViewpoint(unit, new Viewpoint(way.end(), start + Math.max(1, way.moves())), formation, target)
                || (unit.kind() != UnitKind.OBSERVER && seesOnItsWay(unit, target));
    }

    private Unit moverOf(Unit unit) {
        return unit.vehicle()
                .filter(any ->
                        unit.isCarried() && hq.plans().duty(unit).instructions().isEmpty())
                .orElse(unit);
    }

    private static Instruction stance(Instruction.Change change) {
        return new Instruction.Stance(change);
    }

    /** An observer who has arrived, or has done as he was told, goes on by himself. */
    private boolean findsViewpoint(Unit unit, Viewpoint start, String formation, FireTarget target) {
        return unit.kind() == UnitKind.OBSERVER
                && unit.formation().equals(formation)
                && planOf(formation).isLeftToItself(unit)
                && new Viewpoints(hq, unit, start, FireTarget.of(hq, formation))
                        .on(target, List.of())
                        .isPresent();
    }

    /** Under any opsheet that it follows or waits for. It may be held up anywhere, so each hex of the way counts. */
    private boolean seesOnItsWay(Unit unit, FireTarget target) {
        int moves = target.last() - setsOut(unit);
        for (Plan plan : hq.plans().where(each -> hq.plans().members(each).contains(unit))) {
            Itinerary way = ways.computeIfAbsent(
                    new Task(plan, unit),
                    task -> Itinerary.toObjective(
                            hq, plan, unit, hq.boundaries().zoneOf(plan)));
            UnitTask task = plan.taskOf(unit, false);
            List<Hex> places = new ArrayList<>(way.within(moves));
            if (way.moves() <= moves) {
                way.end().within(SPREAD).stream()
                        .filter(task.objective()::contains)
                        .forEach(places::add);
            }
            if ((moves > 0 && task.support().contains(target.hex()))
                    || places.stream().anyMatch(hex -> target.isSeenFrom(hq, hex))) {
                return true;
            }
        }
        return false;
    }

    private int setsOut(Unit unit) {
        return unit.isDue() ? Math.max(now, unit.arrives()) : now;
    }
}

package fieldpost.systems.platoon.staff;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The way that a unit would go from place to place, and how soon, if no enemy and no comrade delayed it. */
public final class Itinerary {

    private final Hex start;
    private final List<MarchProgress> steps = new ArrayList<>();
    private MovingStack stride;
    private MarchProgress latest;

    public Itinerary(Headquarters hq, Unit unit, boolean cautious) {
        stride = MovingStack.of(hq, List.of(unit), cautious);
        start = unit.hex();
        latest = MarchProgress.settingOff(stride, start);
    }

    /** By what is left of its route under an opsheet, and within some ground once it has entered that. It rides where the staff would have it ride. */
    public static Itinerary toObjective(Headquarters hq, Plan plan, Unit unit, Area ground) {
        boolean isUnderWay = hq.plans().of(unit).equals(Optional.of(plan));
        UnitTask task = isUnderWay ? hq.plans().taskOf(plan, unit) : plan.taskOf(unit, false);
        int passed = isUnderWay ? hq.plans().duty(unit).leg() : 0;
        Itinerary way = new Itinerary(hq, unit, plan.isCautious());
        way.goTo(ground, hq.map().whole());
        for (int leg = Math.min(passed, task.route().size());
                leg <= task.route().size();
                leg++) {
            way.goTo(task.goal(leg), ground);
        }
        return task.isSupportOnly()
                ? way
                : riding(hq, plan, unit)
                        .filter(ride ->
                                ride.end().equals(way.end()) || task.objective().contains(ride.end()))
                        .orElse(way);
    }

    private static Optional<Itinerary> riding(Headquarters hq, Plan plan, Unit unit) {
        if (!unit.type().canRide() || !hq.rules().marching().canRide()) {
            return Optional.empty();
        }
        Map<Unit, Unit> allotted = new Transport(hq)
                .allot(
                        plan,
                        hq.plans().members(plan),
                        (load, carrier) -> carrier.arrives() <= Math.max(hq.turn(), load.arrives()));
        return Optional.ofNullable(allotted.get(unit))
                .flatMap(carrier -> new Ride(hq, carrier, Journey.onTask(hq, plan, unit)).ifWorthwhile(unit));
    }

    /** Or as near to it as it can come. */
    public void goTo(Area goal, Area ground) {
        goTo(goal, ground, (from, to) -> true);
    }

    /** The same, up to the first step that it may not make. Says whether there was none. */
    boolean goTo(Area goal, Area ground, BiPredicate<Hex, Hex> mayStep) {
        if (goal.isEmpty() || goal.contains(end())) {
            return true;
        }
        for (Hex hex : PathFinder.cheapest(
                stride.hq().theatre().grid(),
                end(),
                goal,
                Theatre.ROAD_STEP,
                (from, to) -> ground.contains(to) ? stride.effort(from, to) : PathFinder.BARRED)) {
            if (!mayStep.test(end(), hex)) {
                return false;
            }
            latest = requireNonNull(latest.onTo(hex));
            steps.add(latest);
        }
        return true;
    }

    /** A carrier that must first load has half of its first move left. */
    void beginLoading() {
        latest = new MarchProgress(
                stride,
                1,
                MovingStack.Headway.fresh(
                        start, stride.units().get(0).allowance().half()));
    }

    /** A carrier's load goes on by itself, from the next move on. */
    void walkOn(Unit load) {
        stride = MovingStack.of(stride.hq(), List.of(load), stride.cautious());
        latest = new MarchProgress(stride, moves() + 1, MovingStack.Headway.fresh(end(), 0));
    }

    /** In hexes. */
    int length() {
        return steps.size();
    }

    public Hex end() {
        return latest.hex();
    }

    public int moves() {
        return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).move();
    }

    /** Where it starts, and the hexes that it enters in so many moves. */
    public List<Hex> within(int moves) {
        return Stream.concat(
                        Stream.of(start),
                        steps.stream().takeWhile(step -> step.move() <= moves).map(MarchProgress::hex))
                .toList();
    }

    public Hex after(int moves) {
        List<Hex> passed = within(moves);
        return passed.get(passed.size() - 1);
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The way that a unit would go from place to place, and how soon, if no enemy and no comrade delayed it. */
public final class Itinerary {

    private final MovingStack stride;
    private final List<MarchProgress> steps = new ArrayList<>();

    public Itinerary(Headquarters hq, Unit unit, boolean cautious) {
        stride = MovingStack.of(hq, List.of(unit), cautious);
    }

    /** By what is left of its route under an opsheet, and within some ground once it has entered that. */
    public static Itinerary toObjective(Headquarters hq, Plan plan, Unit unit, Area ground) {
        boolean isUnderWay = hq.plans().of(unit).equals(Optional.of(plan));
        UnitTask task = isUnderWay ? hq.plans().taskOf(plan, unit) : plan.taskOf(unit, false);
        int passed = isUnderWay ? hq.plans().duty(unit).leg() : 0;
        Itinerary way = new Itinerary(hq, unit, plan.sheet().isCautious());
        way.goTo(ground, hq.map().whole());
        for (int leg = Math.min(passed, task.route().size());
                leg <= task.route().size();
                leg++) {
            way.goTo(task.goal(leg), ground);
        }
        return way;
    }

    /** Or as near to it as it can come. */
    public void goTo(Area goal, Area ground) {
        if (goal.isEmpty() || goal.contains(end())) {
            return;
        }
        for (Hex hex : PathFinder.cheapest(
                stride.hq().theatre().grid(),
                end(),
                goal,
                Theatre.ROAD_STEP,
                (from, to) -> ground.contains(to) ? stride.effort(from, to) : PathFinder.BARRED)) {
            steps.add(latest().onTo(hex).orElseThrow());
        }
    }

    private MarchProgress latest() {
        return steps.isEmpty() ? MarchProgress.settingOff(stride, stride.hex()) : steps.get(steps.size() - 1);
    }

    public Hex end() {
        return latest().hex();
    }

    public int moves() {
        return steps.isEmpty() ? 0 : latest().move();
    }

    /** Where it starts, and the hexes that it enters in so many moves. */
    public List<Hex> within(int moves) {
        return Stream.concat(
                        Stream.of(stride.hex()),
                        steps.stream().takeWhile(step -> step.move() <= moves).map(MarchProgress::hex))
                .toList();
    }

    public Hex after(int moves) {
        List<Hex> passed = within(moves);
        return passed.get(passed.size() - 1);
    }
}

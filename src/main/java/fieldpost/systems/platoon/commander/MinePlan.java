package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.Movement;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Places the mines that its colleagues have left. Each field goes on the enemy's best way to a place that the side
 * holds, as that way is with the fields before it, so that they close a defile first and then grow into belts.
 */
final class MinePlan {
    private static final List<String> ENEMY_TYPES = List.of("medium-tank", "rifle-platoon");
    /** From the goal: where its defenders' fire tells, and the farthest that is of use. */
    private static final int UNDER_FIRE = 2;

    private static final int FARTHEST = 6;

    private final Briefing briefing;
    private final Theatre theatre;
    private final List<Goal> goals;
    private Area mined;

    MinePlan(Briefing briefing, Decision decision) {
        this.briefing = briefing;
        theatre = briefing.theatre();
        mined = briefing.hq().mines().own();
        List<Goal> held = decision.prospects().stream()
                .filter(Prospect::isFirstThere)
                .map(Prospect::goal)
                .toList();
        goals = held.isEmpty() ? List.of(Goal.on(Area.of(briefing.hq().side().base()), briefing, 1)) : held;
    }

    Support support() {
        int stock = briefing.hq().turn() == 0 ? briefing.hq().mines().toPlace() : 0;
        Map<Goal, Integer> fields = new LinkedHashMap<>();
        List<Goal> open = new ArrayList<>(goals);
        while (stock > 0 && !open.isEmpty()) {
            // Each goal gets its share by its points.
            Goal goal = Collections.max(
                    open, comparingDouble(each -> each.points() / (fields.getOrDefault(each, 0) + 1.0)));
            Optional<Hex> hex = nextFor(goal, fields.getOrDefault(goal, 0));
            if (hex.isPresent()) {
                mined = mined.plus(Area.of(hex.get()));
                fields.merge(goal, 1, Integer::sum);
                stock--;
            } else {
                open.remove(goal);
            }
        }
        Area placed = mined.minus(briefing.hq().mines().own());
        return placed.isEmpty()
                ? new Support(List.of(), List.of())
                : new Support(
                        List.of("deploy mines at " + briefing.grid().label(placed) + "\n"),
                        List.of(new Reasoning.MinesPlaced(
                                fields.keySet().stream().map(Goal::name).toList())));
    }

    /** Against tanks and infantry by turns. */
    private Optional<Hex> nextFor(Goal goal, int earlier) {
        return IntStream.range(earlier, earlier + ENEMY_TYPES.size())
                .mapToObj(turn -> ENEMY_TYPES.get(turn % ENEMY_TYPES.size()))
                .flatMap(key -> theatre.tables().unitType(key).stream())
                .flatMap(type -> wayTo(goal, type).stream()
                        .filter(hex -> !mined.contains(hex)
                                && !goal.area().contains(hex)
                                && goal.area().distanceTo(hex) <= FARTHEST)
                        .max(comparingDouble(hex -> worth(hex, goal, type)))
                        .stream())
                .findFirst();
    }

    private List<Hex> wayTo(Goal goal, UnitType type) {
        Movement movement = theatre.movement();
        return PathFinder.cheapest(
                briefing.grid(), briefing.hq().side().front(), goal.area(), Theatre.ROAD_STEP, (from, to) -> {
                    int cost = movement.cost(theatre.map(), type, false, from, to);
                    return cost == PathFinder.BARRED || !mined.contains(to) ? cost : cost + movement.allowance(type);
                });
    }

    /** A field that is hard to go round, and that the defenders can fire on. */
    private double worth(Hex hex, Goal goal, UnitType type) {
        return (new Ground(briefing).isNarrow(hex, type) ? 5 : 0)
                + (theatre.daylight().isClear(goal.area().nearestTo(hex), hex) ? 1.5 : 0)
                + hex.neighbours().stream().filter(mined::contains).limit(1).count() * 0.5
                - Math.abs(goal.area().distanceTo(hex) - UNDER_FIRE)
                + briefing.whim("mines", hex);
    }
}

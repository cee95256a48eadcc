package fieldpost.systems.platoon.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a formation's zones so that they keep out of the neighbours' way, or else asks for passage. */
record Zoning(Briefing briefing, Decision decision) {

    private static final int AROUND_A_GOAL = 5;
    private static final int BESIDE_THE_WAY = 2;
    private static final int LEG = 12;
    private static final int A_SMALL_PARTY = 2;

    /**
     * Where an opsheet's units may go.
     *
     * @param hosts the formations through which it asks to pass
     */
    record Zone(Area area, List<String> hosts) {}

    private Headquarters hq() {
        return briefing.hq();
    }

    private Ground ground() {
        return new Ground(briefing);
    }

    /**
     * For the attack or defence of a goal. It passes through those who will have been there before it. The way there
     * is left out if it crosses a neighbour's ground, as units may take the shortest way into their zone.
     */
    Zone forGoal(Goal goal, List<Unit> units) {
        Area line = lineOf(goal, units);
        Area box = ground().around(goal.area(), marginFor(units));
        Area near = box;
        Area neighbours = claimedBy(claims());
        for (Wave other : decision.waves()) {
            if (!other.formation().equals(briefing.seat())) {
                Goal theirs = decision.goalOf(other);
                neighbours = neighbours.plus(ground().around(theirs.area(), marginFor(other.units()))
                        .plus(beside(approaches(theirs.area(), other.units())))
                        .sharedWith(briefing.sectorOf(other.formation())));
                if (decision.wavesOf(briefing.seat()).stream().noneMatch(own -> own.goal() == other.goal())) {
                    near = near.minus(leftTo(other, line, box));
                }
            }
        }
        Area way = beside(approaches(goal.area(), units))
                .sharedWith(briefing.sectorOf(briefing.seat()))
                .minus(box);
        List<String> ahead = decision.waves().stream()
                .filter(wave -> decision.goalOf(wave).equals(goal))
                .map(Wave::formation)
                .takeWhile(formation -> !formation.equals(briefing.seat()))
                .toList();
        return fitted(
                way.overlaps(neighbours) ? near : near.plus(way),
                goal.area(),
                units.size() <= A_SMALL_PARTY ? Area.NONE : line.sharedWith(box),
                ahead);
    }

    /** A goal and the ways to it. */
    private Area lineOf(Goal goal, List<Unit> units) {
        return goal.area()
                .plus(Area.of(approaches(goal.area(), units).stream()
                        .flatMap(List::stream)
                        .toList()));
    }

    /** The boundary with a neighbour who has another goal runs midway between the two lines of advance. */
    private Area leftTo(Wave neighbour, Area line, Area box) {
        Goal goal = decision.goalOf(neighbour);
        Area theirs = lineOf(goal, neighbour.units());
        return box.sharedWith(ground().around(goal.area(), marginFor(neighbour.units())))
                .where(hex -> goal.area().contains(hex)
                        ? !line.contains(hex)
                        : theirs.distanceTo(hex) < line.distanceTo(hex));
    }

    private static int marginFor(List<Unit> units) {
        return units.size() <= A_SMALL_PARTY ? BESIDE_THE_WAY : AROUND_A_GOAL;
    }

    /** For waiting at a hex. The way there is left out, so that it holds up nobody. */
    Zone forWaiting(Hex place) {
        return fitted(ground().around(Area.of(place), BESIDE_THE_WAY + 1), Area.of(place), Area.NONE, List.of());
    }

    /** The ground of the sector that no neighbour's opsheet is in the way of. */
    Area unclaimed() {
        return briefing.sectorOf(briefing.seat())
                .minus(claimedBy(claims().stream()
                        .filter(plan -> !canPass() || !plan.sheet().passesThrough(briefing.seat()))
                        .toList()));
    }

    private List<List<Hex>> approaches(Area goal, List<Unit> units) {
        Set<List<Object>> seen = new HashSet<>();
        return units.stream()
                .filter(unit -> seen.add(List.of(unit.company(), unit.type())))
                .map(unit -> ground().approach(goal, unit))
                .toList();
    }

    private Area beside(List<List<Hex>> approaches) {
        return approaches.stream()
                .flatMap(way -> IntStream.iterate(0, from -> from < way.size(), from -> from + LEG)
                        .mapToObj(from -> Area.of(way.subList(from, Math.min(way.size(), from + LEG)))))
                .map(leg -> ground().around(leg, BESIDE_THE_WAY))
                .reduce(Area.NONE, Area::plus);
    }

    private boolean canPass() {
        return hq().rules().zones().canBePassed() && hq().rules().zones().bindMovement();
    }

    /** A passage halts one of the two, so it shares only the zones that hold its objective, and a lane through others that are no attack. */
    private Zone fitted(Area wanted, Area objective, Area way, List<String> ahead) {
        List<Plan> crossed = claims().stream()
                .filter(plan -> canPass()
                        && plan.zone()
                                .overlaps(
                                        plan.type() == OpsheetType.ATTACK && plan.isWanted()
                                                ? objective
                                                : objective.plus(way)))
                .toList();
        List<Plan> avoided =
                claims().stream().filter(plan -> !crossed.contains(plan)).toList();
        Area laned = claimedBy(crossed.stream()
                .filter(plan -> !plan.zone().overlaps(objective))
                .toList());
        Area free = wanted.sharedWith(briefing.sectorOf(briefing.seat()))
                .minus(claimedBy(avoided))
                .minus(laned.sharedWith(wanted).where(hex -> way.distanceTo(hex) > 1));
        Stream<String> hosts = crossed.stream()
                .filter(plan -> !plan.sheet().passesThrough(briefing.seat()))
                .map(Plan::formation);
        Stream<String> coming = ahead.stream()
                .filter(formation -> canPass()
                        && crossed.stream().noneMatch(plan -> plan.formation().equals(formation)));
        return new Zone(
                joinedTo(objective, free),
                Stream.concat(hosts, coming).distinct().toList());
    }

    private List<Plan> claims() {
        return hq().plans()
                .withAmendments(plan -> hq().rules().zones().bindMovement()
                        && !plan.formation().equals(briefing.seat())
                        && plan.status() != Plan.Status.FAILING);
    }

    private static Area claimedBy(List<Plan> plans) {
        return plans.stream().map(Plan::zone).reduce(Area.NONE, Area::plus);
    }

    /** A unit that entered a part which is cut off from the objective would be caught there. */
    private static Area joinedTo(Area objective, Area zone) {
        Set<Hex> joined = new HashSet<>(objective.sharedWith(zone).stream().toList());
        Deque<Hex> edge = new ArrayDeque<>(joined);
        while (!edge.isEmpty()) {
            for (Hex next : edge.remove().neighbours()) {
                if (zone.contains(next) && joined.add(next)) {
                    edge.add(next);
                }
            }
        }
        return Area.of(joined);
    }
}

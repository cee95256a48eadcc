package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One unit as the planning sees it. Goals go by their position among the prospects.
 *
 * @param formation its position in the side
 * @param company the same number for the units that belong together
 * @param turns until it can be at each goal
 * @param present the goal that it has orders for, or {@link Course#RESERVE}
 * @param choices what it may be given
 */
record Troop(
        Unit unit,
        int formation,
        int company,
        double strength,
        List<Double> turns,
        int present,
        boolean isEngaged,
        List<Integer> choices) {

    /** A post or a forming-up place so near to a goal is meant for it. */
    static final int MEANT_FOR = 9;

    private static final int ENGAGED = 4;
    private static final double A_REMNANT = 9;

    static List<Troop> muster(Briefing briefing, List<Prospect> prospects) {
        Ground ground = new Ground(briefing);
        Carriers carriers = new Carriers(briefing.hq());
        Map<List<String>, Integer> companies = new HashMap<>();
        List<Troop> troops = new ArrayList<>();
        for (Unit unit : briefing.troops()) {
            List<Double> turns = prospects.stream()
                    .map(prospect -> ground.turnsTo(prospect.goal().area(), unit, carriers))
                    .toList();
            int present = presentGoal(briefing, prospects, unit);
            boolean isEngaged = unit.isOnMap()
                    && briefing.hq().turn() > 0
                    && !briefing.hq()
                            .intelligence()
                            .near(unit.hex(), ENGAGED, contact -> true)
                            .isEmpty();
            troops.add(new Troop(
                    unit,
                    briefing.hq().side().formationIds().indexOf(unit.formation()),
                    companies.computeIfAbsent(List.of(unit.formation(), unit.company()), key -> companies.size()),
                    Strength.of(unit),
                    turns,
                    present,
                    isEngaged,
                    briefing.isFree(unit.formation())
                            ? whilePinned(
                                    isEngaged
                                            && Strength.of(briefing.hq()
                                                            .roster()
                                                            .companyOf(unit))
                                                    < A_REMNANT,
                                    present,
                                    choices(briefing, prospects, unit, turns, present))
                            : List.of(present)));
        }
        return troops;
    }

    private static int presentGoal(Briefing briefing, List<Prospect> prospects, Unit unit) {
        Optional<Area> bound =
                briefing.planOf(unit).map(plan -> plan.taskOf(unit, false).objective());
        Stream<Area> readied = briefing.standbysOf(unit.formation()).stream()
                .filter(plan -> plan.sheet().units().contains(unit.id()))
                .map(plan -> plan.sheet().objectiveArea());
        List<Integer> all = IntStream.range(0, prospects.size()).boxed().toList();
        ToIntBiFunction<Integer, Area> distance =
                (goal, area) -> prospects.get(goal).goal().area().distanceTo(area.centre());
        return Stream.concat(bound.stream(), readied)
                .flatMap(area -> all.stream()
                        .filter(goal -> prospects.get(goal).goal().area().overlaps(area)))
                .findFirst()
                .or(() -> bound.filter(area -> !area.isEmpty())
                        .flatMap(area -> all.stream()
                                .filter(goal -> distance.applyAsInt(goal, area) <= MEANT_FOR)
                                .min(comparingInt(goal -> distance.applyAsInt(goal, area)))))
                .orElse(Course.RESERVE);
    }

    /** The remnant of a company with the enemy at hand can fight on or break off, but not march away to another fight. */
    private static List<Integer> whilePinned(boolean isPinned, int present, List<Integer> choices) {
        return isPinned && present != Course.RESERVE && choices.contains(present)
                ? choices.stream()
                        .filter(goal -> goal == present || goal == Course.RESERVE)
                        .toList()
                : choices;
    }

    /** A mission leaves no choice but among the goals that it names. */
    private static List<Integer> choices(
            Briefing briefing, List<Prospect> prospects, Unit unit, List<Double> turns, int present) {
        Optional<Mission> mission = briefing.missionOf(unit.formation());
        Area sector = briefing.sectorOf(unit.formation());
        boolean onlyDefends = briefing.hq().rules().command().byCards() && ChainOfCommand.isArtillery(unit);
        List<Integer> goals = IntStream.range(0, prospects.size())
                .filter(goal -> Double.isFinite(turns.get(goal))
                        && sector.overlaps(prospects.get(goal).goal().area())
                        && !(onlyDefends && prospects.get(goal).tenure() != Prospect.Tenure.OURS)
                        && mission.filter(given -> !calls(given, prospects.get(goal)))
                                .isEmpty())
                .boxed()
                .toList();
        List<Integer> clear = goals.stream()
                .filter(goal -> goal == present
                        || !isInANeighboursWay(
                                briefing, unit, prospects.get(goal).goal()))
                .toList();
        if (mission.isPresent() && !goals.isEmpty()) {
            return clear.isEmpty() ? goals : clear;
        }
        return Stream.concat(clear.stream(), Stream.of(Course.RESERVE)).toList();
    }

    /** Whether troops going to a goal would hold up another formation's attack on something else. */
    private static boolean isInANeighboursWay(Briefing briefing, Unit unit, Goal goal) {
        return briefing.hq().rules().zones().bindMovement()
                && !briefing.hq()
                        .plans()
                        .where(plan -> plan.isActive()
                                && plan.type() == OpsheetType.ATTACK
                                && !plan.formation().equals(unit.formation())
                                && plan.zone().overlaps(goal.area())
                                && !plan.sheet().objectiveArea().overlaps(goal.area()))
                        .isEmpty();
    }

    private static boolean calls(Mission mission, Prospect prospect) {
        if (mission.area().isEmpty()) {
            return mission.task() == Mission.Task.ATTACK
                    || (mission.task() == Mission.Task.DEFEND && prospect.tenure() != Prospect.Tenure.THEIRS);
        }
        return mission.task() != Mission.Task.RESERVE
                && mission.area().overlaps(prospect.goal().area());
    }
}

package fieldpost.systems.platoon.umpire;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.fog.Incident;
import fieldpost.fog.Scene;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Duty;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Roster;
import fieldpost.systems.platoon.staff.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads off the field of a rehearsal how the side's companies stand. */
final class Scenes {
    private final Map<String, Integer> openingSteps = new HashMap<>();

    Scenes(List<Unit.Saved> opening) {
        opening.forEach(unit -> openingSteps.put(unit.badge().id(), unit.steps()));
    }

    Scene of(Field field, Side side, int turn) {
        Army army = field.armies().get(side.number());
        Headquarters hq = army.hq();
        Roster enemy = field.enemyOf(army).roster();
        Map<Scene.Company, List<Unit>> companies = hq.roster().where(unit -> openingSteps(unit) > 0).stream()
                .collect(groupingBy(unit -> companyOf(side, unit), LinkedHashMap::new, toList()));
        return new Scene(
                turn,
                companies.entrySet().stream()
                        .map(company -> stand(hq, company.getKey(), company.getValue()))
                        .toList(),
                List.copyOf(hq.journal().incidents()),
                hq.plans().all().stream()
                        .flatMap(plan -> plan.conditions().unspent().stream()
                                .map(text ->
                                        new Incident(plan.formation(), plan.name(), Incident.Kind.CONDITION, text)))
                        .toList(),
                hexes(enemy.all()),
                enemy.all().stream()
                        .mapToInt(unit -> unit.badge().startingSteps() - unit.steps())
                        .sum());
    }

    private int openingSteps(Unit unit) {
        return openingSteps.getOrDefault(unit.id(), 0);
    }

    private static Scene.Company companyOf(Side side, Unit unit) {
        return unit.company().isEmpty()
                ? new Scene.Company(unit.formation(), unit.id(), unit.badge().name())
                : new Scene.Company(unit.formation(), unit.company(), side.nameOfCompany(unit.company()));
    }

    private static List<Hex> hexes(List<Unit> units) {
        return units.stream().filter(Unit::isOnMap).map(Unit::hex).distinct().toList();
    }

    private Scene.Stand stand(Headquarters hq, Scene.Company company, List<Unit> units) {
        List<Scene.Goal> goals = new ArrayList<>();
        for (Unit unit : units) {
            hq.plans().of(unit).flatMap(plan -> goal(hq, plan, unit)).ifPresent(goals::add);
            hq.plans()
                    .where(plan -> plan.isPending()
                            && plan.isWanted()
                            && plan.sheet().units().contains(unit.id()))
                    .forEach(plan -> goal(hq, plan, unit).ifPresent(goals::add));
        }
        int steps = Unit.steps(units);
        return new Scene.Stand(
                company,
                hexes(units),
                steps,
                units.stream().mapToInt(this::openingSteps).sum() - steps,
                goals.stream().distinct().toList());
    }

    /** A unit that gives fire support, or waits in reserve, is bound for no objective. */
    private static Optional<Scene.Goal> goal(Headquarters hq, Plan plan, Unit unit) {
        Task task = plan.taskOf(unit, false);
        Duty duty = hq.plans().duty(unit);
        boolean waits = plan.isPending() ? plan.reservePlaceOf(unit).isPresent() : duty.role() == Duty.Role.IN_RESERVE;
        if (waits || task.isSupportOnly() || task.objective().isEmpty()) {
            return Optional.empty();
        }
        Area common = plan.sheet().objectiveArea();
        boolean isCommon = task.objective().equals(common) || task.objective().equals(common.sharedWith(plan.zone()));
        return Optional.of(new Scene.Goal(
                plan.name(),
                isCommon
                        ? plan.sheet().objectiveName()
                        : hq.map().describe(task.objective().centre()),
                !plan.isPending() && unit.isOnMap() && task.objective().contains(unit.hex())));
    }
}

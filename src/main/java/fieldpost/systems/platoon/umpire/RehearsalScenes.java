package fieldpost.systems.platoon.umpire;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitRoster;
import fieldpost.systems.platoon.staff.UnitTask;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads off the field of a rehearsal how the side's companies stand. */
final class RehearsalScenes {
    private final Map<String, Integer> openingSteps = new HashMap<>();

    RehearsalScenes(List<SavedUnit> opening) {
        opening.forEach(unit -> openingSteps.put(unit.badge().id(), unit.steps()));
    }

    RehearsalScene of(Battlefield field, SideSetup side, int turn) {
        Army army = field.armies().get(side.number());
        Headquarters hq = army.hq();
        UnitRoster enemy = field.enemyOf(army).roster();
        Map<RehearsalScene.Company, List<Unit>> companies = hq.roster().where(unit -> openingSteps(unit) > 0).stream()
                .collect(groupingBy(unit -> companyOf(side, unit), LinkedHashMap::new, toList()));
        return new RehearsalScene(
                turn,
                companies.entrySet().stream()
                        .map(company -> stand(hq, company.getKey(), company.getValue()))
                        .toList(),
                List.copyOf(hq.journal().incidents()),
                hq.plans().all().stream()
                        .flatMap(plan -> plan.conditions().unspent().stream()
                                .map(text -> new OpsheetIncident(
                                        plan.formation(),
                                        plan.name(),
                                        OpsheetIncident.Kind.CONDITION,
                                        Words.verbatim(text))))
                        .toList(),
                hexes(enemy.all()),
                enemy.all().stream()
                        .mapToInt(unit -> unit.badge().startingSteps() - unit.steps())
                        .sum());
    }

    private int openingSteps(Unit unit) {
        return openingSteps.getOrDefault(unit.id(), 0);
    }

    private static RehearsalScene.Company companyOf(SideSetup side, Unit unit) {
        return unit.company().isEmpty()
                ? new RehearsalScene.Company(
                        unit.formation(), unit.id(), unit.badge().name())
                : new RehearsalScene.Company(
                        unit.formation(),
                        unit.company(),
                        side.nameOfCompany(unit.company()).toString());
    }

    private static List<Hex> hexes(List<Unit> units) {
        return units.stream().filter(Unit::isOnMap).map(Unit::hex).distinct().toList();
    }

    private RehearsalScene.Stand stand(Headquarters hq, RehearsalScene.Company company, List<Unit> units) {
        List<RehearsalScene.Goal> goals = new ArrayList<>();
        for (Unit unit : units) {
            hq.plans().of(unit).flatMap(plan -> goal(hq, plan, unit)).ifPresent(goals::add);
            hq.plans()
                    .where(plan -> plan.isPending()
                            && plan.isWanted()
                            && plan.sheet().units().contains(unit.id()))
                    .forEach(plan -> goal(hq, plan, unit).ifPresent(goals::add));
        }
        int steps = Unit.steps(units);
        return new RehearsalScene.Stand(
                company,
                hexes(units),
                steps,
                units.stream().mapToInt(this::openingSteps).sum() - steps,
                goals.stream().distinct().toList());
    }

    /** A unit that gives fire support, or waits in reserve, is bound for no objective. */
    private static Optional<RehearsalScene.Goal> goal(Headquarters hq, Plan plan, Unit unit) {
        UnitTask task = plan.taskOf(unit, false);
        UnitDuty duty = hq.plans().duty(unit);
        boolean waits =
                plan.isPending() ? plan.reservePlaceOf(unit).isPresent() : duty.role() == UnitDuty.Role.IN_RESERVE;
        if (waits || task.isSupportOnly() || task.objective().isEmpty()) {
            return Optional.empty();
        }
        Area common = plan.sheet().objectiveArea();
        boolean isCommon = task.objective().equals(common) || task.objective().equals(common.sharedWith(plan.zone()));
        return Optional.of(new RehearsalScene.Goal(
                plan.name(),
                isCommon
                        ? plan.sheet().objectiveName().toString()
                        : hq.map().describe(task.objective().centre()),
                !plan.isPending() && unit.isOnMap() && task.objective().contains(unit.hex())));
    }
}

package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a side's directives: attachments, missions, sectors and priorities. Each is sent only when it changes. */
final class OverallCommander {

    private static final int SECTOR_MARGIN = 6;

    private final Briefing opening;
    private final List<String> statements = new ArrayList<>();

    /** With this turn's attachments made. */
    private final Briefing briefing;

    private final Headquarters hq;

    OverallCommander(Briefing opening) {
        this.opening = opening;
        if (opening.hq().turn() == 0) {
            statements.addAll(new Regrouping(opening, Decision.of(opening)).attachments());
        }
        briefing = statements.isEmpty() ? opening : opening.after(String.join("", statements));
        hq = briefing.hq();
    }

    ComputerOrders orders() {
        if (briefing.plays(Appointment.Manner.STAND_IN) && hq.turn() > 0) {
            return new ComputerOrders(
                    List.of(Words.of(Reasoning.Remark.STANDING_PAT).toString()), "");
        }
        Decision decision = Decision.of(briefing);
        List<Mission> missions = new ArrayList<>();
        for (String formation : hq.side().formationIds()) {
            if (decision.troops().stream()
                    .anyMatch(troop -> troop.unit().formation().equals(formation))) {
                missions.add(direct(formation, decision));
            }
        }
        prioritise(decision);
        Support mines = new MinePlan(briefing, decision).support();
        statements.addAll(mines.statements());
        return new ComputerOrders(
                new Reasons(briefing, decision).ofTheSide(missions, mines.reasons()),
                new Proofreading(opening).sound(statements).text());
    }

    private Mission direct(String formation, Decision decision) {
        List<Wave> waves = decision.wavesOf(formation);
        List<Goal> goals = waves.stream().map(decision::goalOf).toList();
        Optional<Mission> standing =
                Optional.ofNullable(hq.directives().missions().get(formation));
        Mission.Task task =
                waves.isEmpty() ? Mission.Task.RESERVE : taskAt(decision.prospectOf(waves.get(0)), standing);
        Area area = goals.stream().map(Goal::area).reduce(Area.NONE, Area::plus);
        if (standing.filter(given -> given.task() == task && given.area().equals(area))
                .isEmpty()) {
            statements.add(Stream.concat(
                            Stream.of("mission", formation, Names.of(task)),
                            goals.stream().map(goal -> goal.inOrders(goal.area(), briefing.grid())))
                    .collect(joining(" ", "", "\n")));
            giveSector(formation, waves, decision);
        }
        return new Mission(formation, task, area);
    }

    /** While a place is fought over, the mission stays what it was. */
    private static Mission.Task taskAt(Prospect prospect, Optional<Mission> standing) {
        return switch (prospect.tenure()) {
            case OURS -> Mission.Task.DEFEND;
            case THEIRS -> Mission.Task.ATTACK;
            case CONTESTED ->
                standing.map(Mission::task).filter(Mission.Task.DEFEND::equals).orElse(Mission.Task.ATTACK);
        };
    }

    /** It holds the formation's troops, their ways and goals, and every zone that it has already. It never shrinks. */
    private void giveSector(String formation, List<Wave> waves, Decision decision) {
        Ground ground = new Ground(briefing);
        List<Hex> hexes = new ArrayList<>();
        decision.reserveOf(formation).forEach(unit -> hexes.add(unit.hex()));
        for (Wave wave : waves) {
            Area goal = decision.goalOf(wave).area();
            goal.forEach(hexes::add);
            wave.units().forEach(unit -> hexes.addAll(ground.approach(goal, unit)));
        }
        Area standing = hq.directives().sectors().getOrDefault(formation, Area.NONE);
        Area needed = hq.plans().withAmendments(plan -> plan.formation().equals(formation)).stream()
                .map(Plan::zone)
                .reduce(ground.around(Area.of(hexes), SECTOR_MARGIN), Area::plus);
        if (hq.rules().zones().bindMovement() && !standing.containsAll(needed)) {
            statements.add("sector " + formation + " " + briefing.grid().label(ground.around(needed.plus(standing), 0))
                    + "\n");
        }
    }

    /** Support goes first to whoever has most at stake soonest. */
    private void prioritise(Decision decision) {
        List<String> order = hq.side().formationIds().stream()
                .sorted(comparingDouble(formation -> -decision.wavesOf(formation).stream()
                        .mapToDouble(wave -> decision.goalOf(wave).points() * wave.strengthWithin(3))
                        .sum()))
                .toList();
        RulesInForce.Support rules = hq.rules().support();
        if (order.size() > 1
                && rules.byPriority()
                && !hq.requests().batteries().isEmpty()
                && !leads(hq.directives().artilleryPriority(), order)) {
            statements.add("priority artillery " + String.join(" ", order) + "\n");
        }
        if (order.size() > 1
                && rules.directAir()
                && hq.side().sorties().at(briefing.now()) > 0
                && !leads(hq.directives().airPriority(), order)) {
            statements.add("priority air " + String.join(" ", order) + "\n");
        }
    }

    private static boolean leads(List<String> standing, List<String> wanted) {
        return !standing.isEmpty() && standing.get(0).equals(wanted.get(0));
    }
}

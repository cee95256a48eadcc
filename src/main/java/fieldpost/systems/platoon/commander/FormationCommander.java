package fieldpost.systems.platoon.commander;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.commander.Intention.Why;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Writes one formation's orders: set-up, opsheets, its observers' posts, requests for fire and answers to neighbours. */
record FormationCommander(Briefing opening) {

    ComputerOrders orders() {
        boolean standsPat = opening.plays(Appointment.Manner.STAND_IN) && hasOrdersOfItsOwn();
        Decision first = Decision.of(opening);
        List<String> statements = new ArrayList<>(new SetUp(opening, first).deployments());
        Briefing briefing = statements.isEmpty() ? opening : opening.after(String.join("", statements));
        Decision decision = statements.isEmpty() ? first : Decision.of(briefing);

        List<Intention> intentions = standsPat ? forThoseInNeed() : new Timing(briefing, decision).intentions();
        List<String> changes = new OpsheetChanges(briefing, decision).toCarryOut(intentions);
        statements.addAll(changes);
        if (briefing.plays(Appointment.Manner.FULL_STRENGTH)) {
            statements.addAll(new Lookouts(briefing, decision).instructions());
        }

        Support mines = new MinePlan(briefing, decision).support();
        statements.addAll(mines.statements());
        List<Fact> support = new ArrayList<>(mines.reasons());
        if (briefing.hq().turn() > 0 && (!standsPat || isInAFightUnsupported())) {
            Briefing ordered = changes.isEmpty() ? briefing : opening.after(String.join("", statements));
            Targets targets = new Targets(ordered, decision.prospects(), intentions);
            for (Support asked : List.of(
                    new FirePlan(ordered, targets).support(), new AirPlan(ordered, targets).support(intentions))) {
                statements.addAll(asked.statements());
                support.addAll(asked.reasons());
            }
        }
        Agreements.Answered answered = Agreements.answer(opening, new Proofreading(opening).sound(statements));
        return new ComputerOrders(
                new Reasons(briefing, decision).ofAFormation(standsPat, intentions, support, answered.askers()),
                answered.text());
    }

    private boolean hasOrdersOfItsOwn() {
        return !opening.hq()
                .plans()
                .where(plan -> plan.formation().equals(opening.seat()))
                .isEmpty();
    }

    /** A company that is in contact with no orders would soon retreat, so a stand-in has it stand where it is. */
    private List<Intention> forThoseInNeed() {
        Headquarters hq = opening.hq();
        return opening.troops().stream()
                .filter(unit -> opening.commands(unit)
                        && hq.plans().of(unit).isEmpty()
                        && opening.planOf(unit).isEmpty()
                        && unit.isOnMap())
                .collect(groupingBy(Unit::company, TreeMap::new, toList()))
                .values()
                .stream()
                .filter(company -> company.stream().anyMatch(hq::isInContact))
                .map(company -> new Intention(null, company, Why.LEFT_WITHOUT_ORDERS))
                .toList();
    }

    private boolean isInAFightUnsupported() {
        Headquarters hq = opening.hq();
        return hq.requests().standing().stream()
                        .noneMatch(asked -> asked.formation().equals(opening.seat()))
                && hq.roster().of(opening.seat(), Unit::isOnMap).stream()
                        .anyMatch(unit -> unit.wasFiredOnSince(hq.turn() - 1));
    }
}

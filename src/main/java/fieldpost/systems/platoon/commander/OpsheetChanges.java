package fieldpost.systems.platoon.commander;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.Appointment;
import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.commander.Intention.Stance;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Brings a formation's opsheets into line with its intentions, with the fewest changes: it keeps what serves, starts a
 * standby where one fits, and only then writes anew. For what may come next it prepares standbys.
 */
final class OpsheetChanges {

    /** A standby fits while so much of it is wanted, and so much of what is wanted is in it. */
    private static final double FITS = 0.7;

    private final Briefing briefing;
    private final Headquarters hq;
    private final OpsheetWriter writer;
    private final List<String> statements = new ArrayList<>();
    private final Set<Plan> kept = new HashSet<>();
    private final Set<String> written = new HashSet<>();

    OpsheetChanges(Briefing briefing, Decision decision) {
        this.briefing = briefing;
        hq = briefing.hq();
        writer = new OpsheetWriter(briefing, decision);
    }

    List<String> toCarryOut(List<Intention> intentions) {
        intentions.forEach(this::keepWhatServes);
        Map<Intention, List<Unit>> unserved = new LinkedHashMap<>();
        intentions.forEach(intention -> unserved.put(intention, startStandby(intention)));
        List<Intention> toReady = intentions.stream()
                .flatMap(this::whatMayFollow)
                .filter(next -> !keepStandby(next))
                .toList();
        if (!briefing.plays(Appointment.Manner.STAND_IN)) {
            breakOff(intentions);
        }
        unserved.forEach((intention, units) -> write(intention.of(units), false));
        toReady.forEach(next -> write(next, true));
        if (!briefing.plays(Appointment.Manner.STAND_IN)) {
            cancelTheRest();
        }
        return statements;
    }

    private void keepWhatServes(Intention intention) {
        intention.units().stream()
                .filter(unit -> isServed(unit, intention))
                .forEach(unit -> kept.add(briefing.planOf(unit).orElseThrow()));
    }

    private boolean isServed(Unit unit, Intention intention) {
        return briefing.planOf(unit)
                .filter(plan -> serves(plan, plan.taskOf(unit, false).objective(), intention))
                .isPresent();
    }

    private boolean serves(Plan plan, Area objective, Intention intention) {
        Goal goal = intention.goal();
        boolean attacks = plan.type() == OpsheetType.ATTACK;
        if (objective.isEmpty()) {
            return false;
        } else if (goal == null) {
            Area place = briefing.reservesPlace();
            return !attacks && (place.isEmpty() || place.distanceTo(objective.centre()) <= 1);
        }
        boolean isAtTheGoal = objective.overlaps(goal.area());
        return switch (intention.stance()) {
            case ATTACK -> attacks && isAtTheGoal;
            case HOLD -> isAtTheGoal && (plan.type().isDefence() || !canChangeOver());
            case WAIT -> !attacks && !isAtTheGoal && goal.area().distanceTo(objective.centre()) <= 2 * Troop.MEANT_FOR;
        };
    }

    /** An attack holds what it has taken, so it is changed for a defence only if there is time to dig. */
    private boolean canChangeOver() {
        return !hq.rules().command().byCards() && briefing.digs();
    }

    /** Gives the units that are still without fitting orders. */
    private List<Unit> startStandby(Intention intention) {
        List<Unit> unserved = intention.units().stream()
                .filter(unit -> !isServed(unit, intention))
                .collect(toCollection(ArrayList::new));
        if (hq.rules().command().byCards()) {
            // A card goes to whole companies.
            Set<String> companies = unserved.stream().map(Unit::company).collect(toSet());
            return intention.units().stream()
                    .filter(unit -> unserved.contains(unit)
                            || (!unit.company().isEmpty() && companies.contains(unit.company())))
                    .toList();
        }
        standbysFor(intention)
                .filter(plan -> Strength.of(shared(plan, unserved))
                        > Strength.of(hq.plans().members(plan)) / 2)
                .findFirst()
                .ifPresent(plan -> {
                    kept.add(plan);
                    statements.add("start " + plan.name() + "\n");
                    unserved.removeAll(hq.plans().members(plan));
                });
        return unserved;
    }

    private Stream<Plan> standbysFor(Intention intention) {
        return briefing.standbysOf(briefing.seat()).stream()
                .filter(plan -> !kept.contains(plan)
                        && intention.stance() != Stance.WAIT
                        && (plan.type() == OpsheetType.ATTACK) == (intention.stance() == Stance.ATTACK)
                        && serves(plan, plan.sheet().objectiveArea(), intention)
                        && Strength.of(shared(plan, intention.units()))
                                >= FITS * Strength.of(hq.plans().members(plan)));
    }

    private List<Unit> shared(Plan plan, List<Unit> units) {
        return hq.plans().members(plan).stream().filter(units::contains).toList();
    }

    /** A staff is slow under fire, so the next step is made ready while there is time. */
    private Stream<Intention> whatMayFollow(Intention intention) {
        boolean prepares = hq.rules().command().opsheetsWait()
                && briefing.plays(Appointment.Manner.FULL_STRENGTH)
                && intention.goal() != null
                && !hq.rules().command().byCards()
                && briefing.turnsLeft() > 2
                && (intention.units().size() > 1 || intention.stance() == Stance.WAIT);
        if (!prepares) {
            return Stream.empty();
        }
        return Stream.of(Stance.ATTACK, Stance.HOLD)
                .filter(next -> next != intention.stance() && (next == Stance.ATTACK || briefing.digs()))
                .map(intention::as);
    }

    private boolean keepStandby(Intention next) {
        Optional<Plan> ready = standbysFor(next)
                .filter(plan -> Strength.of(shared(plan, next.units())) >= FITS * Strength.of(next.units()))
                .findFirst();
        ready.ifPresent(kept::add);
        return ready.isPresent();
    }

    /** A failure takes effect at once, where new orders would leave an attack under fire for turns. */
    private void breakOff(List<Intention> intentions) {
        Set<Unit> leaving = intentions.stream()
                .flatMap(intention -> intention.units().stream().filter(unit -> isLeaving(unit, intention)))
                .collect(toSet());
        for (Plan plan : own(each -> each.isActive() && !kept.contains(each))) {
            List<Unit> members = hq.plans().members(plan);
            if (!hq.rules().command().byCards()
                    && hq.plans().named(briefing.seat(), plan.name()).size() == 1
                    && leaving.containsAll(members)
                    && members.stream().anyMatch(hq::isInContact)) {
                statements.add("declare-failure " + plan.name() + "\n");
            }
        }
    }

    private boolean isLeaving(Unit unit, Intention intention) {
        Goal goal = intention.goal();
        return hq.plans()
                .of(unit)
                .filter(plan -> plan.type() == OpsheetType.ATTACK)
                .filter(plan -> goal == null
                        || intention.stance() == Stance.WAIT
                        || !plan.sheet().objectiveArea().overlaps(goal.area()))
                .isPresent();
    }

    private void write(Intention intention, boolean isStandby) {
        if (!intention.units().isEmpty()) {
            String name = freeName(OpsheetWriter.nameFor(intention));
            writer.write(intention, name, isStandby).ifPresent(text -> {
                written.add(name);
                statements.add(text);
            });
        }
    }

    /** One that waits unwanted may give up its name, and is then replaced. */
    private String freeName(String usual) {
        boolean replaces = !briefing.plays(Appointment.Manner.STAND_IN);
        return Stream.concat(Stream.of(usual), Stream.iterate(2, n -> n + 1).map(n -> usual + "-" + n))
                .filter(name -> !written.contains(name)
                        && hq.plans().named(briefing.seat(), name).stream()
                                .allMatch(plan -> replaces && plan.isPending() && !kept.contains(plan)))
                .findFirst()
                .orElseThrow();
    }

    /** A standby that another opsheet may start is that one's business. */
    private void cancelTheRest() {
        for (Plan plan : own(each -> each.isPending() && !kept.contains(each) && !written.contains(each.name()))) {
            boolean isCalledOn = kept.stream().anyMatch(other -> callsOn(other, plan)) || callsOn(plan, plan);
            if (plan.isWanted() || !isCalledOn) {
                statements.add("cancel " + plan.name() + "\n");
            }
        }
    }

    private static boolean callsOn(Plan caller, Plan standby) {
        return caller.sheet().fallback().equals(Optional.of(standby.name()))
                || caller.sheet().triggers().stream().anyMatch(trigger -> trigger.startsOrCancels(standby.name()));
    }

    private List<Plan> own(Predicate<Plan> test) {
        return hq.plans().where(test.and(plan -> plan.formation().equals(briefing.seat())));
    }
}

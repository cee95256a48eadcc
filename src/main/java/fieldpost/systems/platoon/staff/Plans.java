package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A side's opsheets, from acceptance to their end, and which unit follows which. */
public final class Plans {
    /** An opsheet that failed, or that the referee returned, and when. */
    public record Dated(String formation, String name, int turn) {
        boolean is(String otherFormation, String otherName) {
            return formation.equals(otherFormation) && name.equals(otherName);
        }
    }

    public record Saved(
            List<Plan.Saved> plans,
            SortedMap<String, UnitDuty.Saved> duties,
            int accepted,
            List<Dated> failed,
            List<Dated> returned,
            List<Condition.Reaches> reached) {
        static final Saved NONE = new Saved(List.of(), new TreeMap<>(), 0, List.of(), List.of(), List.of());
    }

    private final UnitRoster roster;
    private final SideJournal journal;
    private final Theatre theatre;
    private final int turn;
    private final Map<Integer, Plan> byNumber = new LinkedHashMap<>();
    private final Collection<Plan> plans = byNumber.values();
    private final Map<Unit, UnitDuty> duties = new HashMap<>();
    private final OpsheetFailures failures;
    private final List<Dated> returned;
    private final ReachedAreas checkpoints;
    private int accepted;
    private int revision;

    Plans(Saved saved, UnitRoster roster, SideJournal journal, Theatre theatre, int turn) {
        this.roster = roster;
        this.journal = journal;
        this.theatre = theatre;
        this.turn = turn;
        saved.plans().forEach(plan -> byNumber.put(plan.number(), new Plan(plan)));
        roster.all()
                .forEach(unit -> duties.put(
                        unit, new UnitDuty(saved.duties().getOrDefault(unit.id(), UnitDuty.Saved.NONE), this::revise)));
        accepted = saved.accepted();
        failures = new OpsheetFailures(saved.failed(), this, roster, journal, turn);
        returned = new ArrayList<>(saved.returned());
        checkpoints = new ReachedAreas(saved.reached(), plans, roster);
    }

    Saved save() {
        SortedMap<String, UnitDuty.Saved> kept = new TreeMap<>();
        roster.living().forEach(unit -> kept.put(unit.id(), duty(unit).save()));
        return new Saved(
                plans.stream().map(Plan::save).toList(),
                kept,
                accepted,
                failures.save(),
                List.copyOf(returned),
                checkpoints.save());
    }

    /** Oldest first. */
    public List<Plan> all() {
        return List.copyOf(plans);
    }

    public List<Plan> where(Predicate<Plan> test) {
        List<Plan> found = new ArrayList<>();
        for (Plan plan : plans) {
            if (test.test(plan)) {
                found.add(plan);
            }
        }
        return found;
    }

    public List<Plan> named(String formation, String name) {
        return where(plan -> plan.formation().equals(formation) && plan.name().equals(name));
    }

    public UnitDuty duty(Unit unit) {
        return duties.computeIfAbsent(unit, added -> new UnitDuty(UnitDuty.Saved.NONE, this::revise));
    }

    /** The opsheet that a unit follows now. */
    public Optional<Plan> of(Unit unit) {
        return Optional.ofNullable(byNumber.get(duty(unit).plan()));
    }

    /** Goes up whenever a unit gets another opsheet or role, or an opsheet fails. */
    public int revision() {
        return revision;
    }

    void revise() {
        revision++;
    }

    public UnitTask taskOf(Plan plan, Unit unit) {
        return plan.taskOf(unit, duty(unit).role() == Role.ON_ALTERNATE);
    }

    /** Whether a unit's opsheet lets it be told to enter a hex with a spotted enemy. */
    public boolean mayAssault(Unit unit, Hex hex) {
        return !theatre.rules().command().instructionsKeepToPlan()
                || of(unit).filter(plan -> plan.isActive()
                                && (plan.type() == OpsheetType.ATTACK
                                        || (plan.type() != OpsheetType.MOVE
                                                && taskOf(plan, unit)
                                                        .objective()
                                                        .contains(hex))))
                        .isPresent();
    }

    /** Those that follow it, or will when it takes effect. */
    public List<Unit> members(Plan plan) {
        return plan.isPending()
                ? roster.of(
                        plan.formation(),
                        unit -> !unit.isLost() && plan.sheet().units().contains(unit.id()))
                : roster.of(
                        plan.formation(), unit -> !unit.isLost() && duty(unit).plan() == plan.number());
    }

    /** The plan that an opsheet would amend: same name, type, units and objective. */
    public Optional<Plan> amendedBy(String formation, Opsheet sheet) {
        return named(formation, sheet.name()).stream()
                .filter(plan -> plan.status() != Plan.Status.FAILING && plan.type() == sheet.type())
                .filter(plan -> plan.sheet().objectiveArea().equals(sheet.objectiveArea()))
                .filter(plan -> Set.copyOf(Unit.ids(members(plan))).equals(Set.copyOf(sheet.units())))
                .findFirst();
    }

    public void accept(String formation, Opsheet sheet) {
        Optional<Plan> amended = amendedBy(formation, sheet);
        plans.removeAll(named(formation, sheet.name()).stream()
                .filter(plan -> plan.isPending() && !amended.equals(Optional.of(plan)))
                .toList());
        if (amended.isPresent()) {
            amend(amended.get(), sheet);
            return;
        }
        int sent = returned.stream()
                .filter(dated -> dated.is(formation, sheet.name()))
                .mapToInt(Dated::turn)
                .min()
                .orElse(turn);
        returned.removeIf(dated -> dated.is(formation, sheet.name()));
        boolean waits = (sent > 0 && theatre.rules().command().opsheetsWait())
                || theatre.rules().command().byCards();
        Plan.Status status = waits ? Plan.Status.WAITING : Plan.Status.RIPE;
        accepted++;
        byNumber.put(
                accepted,
                new Plan(new Plan.Saved(accepted, formation, sheet, status, false, sent, 0, 0, Conditions.Saved.NONE, Area.NONE)));
    }

    private void amend(Plan plan, Opsheet sheet) {
        Plan before = new Plan(plan.save());
        plan.amend(sheet);
        journal.tell(Topic.PLANS, plan.formation(), new OpsheetChanged(plan.name(), Change.AMENDED));
        for (Unit unit : plan.isActive() ? members(plan) : List.<Unit>of()) {
            UnitDuty duty = duty(unit);
            boolean hasNewPart = !taskOf(before, unit).equals(taskOf(plan, unit))
                    || !before.reservePlaceOf(unit).equals(plan.reservePlaceOf(unit));
            if (hasNewPart && !duty.isFallingBack()) {
                boolean passedSome = duty.leg() > 0;
                duty.change(
                        firstRole(plan, unit),
                        passedSome ? RouteJoining.ahead(plan.taskOf(unit, false), unit.hex()) : 0);
            }
            if (!before.sheet().policy().equals(sheet.policy())) {
                duty.adopt(sheet.policy());
            }
        }
    }

    /** The referee has sent it back; when it comes again it keeps this date. */
    public void noteReturned(String formation, String name) {
        returned.add(new Dated(formation, name, turn));
    }

    public void cancel(Plan plan) {
        plans.remove(plan);
        journal.tell(Topic.PLANS, plan.formation(), new OpsheetChanged(plan.name(), Change.CANCELLED));
    }

    public void start(String formation, String name) {
        named(formation, name).stream().filter(Plan::isPending).forEach(Plan::start);
    }

    /** Puts into effect whatever is ripe and wanted, oldest first, so that the newest has the last word. */
    public void putIntoEffect() {
        for (Plan plan : where(each -> each.status() == Plan.Status.RIPE && each.isWanted())) {
            List<Unit> members = members(plan);
            if (!members.isEmpty() && members.stream().noneMatch(unit -> mustRallyBefore(plan.sheet(), unit))) {
                members.forEach(unit -> assign(
                        unit, plan.number(), firstRole(plan, unit), plan.sheet().policy()));
                plan.takeEffect(turn, Unit.steps(members));
                roster.onMap().forEach(unit -> plan.sweep(unit.hex()));
                failures.forget(plan);
                if (turn > 0) {
                    journal.note(plan, OpsheetIncident.Kind.TAKES_EFFECT, "");
                    journal.tell(Topic.HEADLINE, plan.formation(), new OpsheetChanged(plan.name(), Change.IN_EFFECT));
                }
                dropReplaced(members);
            }
        }
    }

    /** Puts units on an opsheet at once. If it is in effect already, they join it. */
    public void impose(String formation, Opsheet sheet, List<Unit> units) {
        Plan plan = named(formation, sheet.name()).stream()
                .filter(each -> each.isActive() && each.sheet().text().equals(sheet.text()))
                .findFirst()
                .orElseGet(() -> new Plan(new Plan.Saved(
                        ++accepted, formation, sheet, Plan.Status.ACTIVE, true, turn, 0, 0, Conditions.Saved.NONE, Area.NONE)));
        byNumber.put(plan.number(), plan);
        units.forEach(unit -> assign(unit, plan.number(), firstRole(plan, unit), sheet.policy()));
        plan.changeStrength(Unit.steps(units));
        dropReplaced(units);
    }

    /** Without a word to anyone. */
    public void drop(Plan plan) {
        plans.remove(plan);
    }

    /** The opsheets that these units were the last to leave. */
    private void dropReplaced(List<Unit> taken) {
        plans.removeIf(old -> !old.isPending()
                && members(old).isEmpty()
                && taken.stream().anyMatch(unit -> old.sheet().units().contains(unit.id())));
    }

    private void assign(Unit unit, int number, Role role, FirePolicy policy) {
        of(unit).ifPresent(old -> old.changeStrength(-unit.steps()));
        of(unit).ifPresent(old -> old.conditions().leave(unit));
        duty(unit).assign(number, role, policy, turn);
        of(unit).ifPresent(plan -> plan.conditions().join(unit));
    }

    private static Role firstRole(Plan plan, Unit unit) {
        return plan.reservePlaceOf(unit).isPresent() ? Role.IN_RESERVE : Role.ON_ROUTE;
    }

    public boolean mustRallyBefore(Opsheet sheet, Unit unit) {
        return theatre.rules().command().failureFirst()
                && sheet.assembly().isPresent()
                && unit.isOnMap()
                && duty(unit).role() == Role.WITHDRAWING;
    }

    /** The newest waiting opsheet whose preliminary instructions a unit may follow now. */
    public Optional<Plan> assembling(Unit unit) {
        List<Plan> waiting = where(plan -> plan.isPending()
                && !theatre.rules().command().byCards()
                && plan.formation().equals(unit.formation())
                && plan.sheet().units().contains(unit.id())
                && plan.sheet().assembly().isPresent()
                && !mustRallyBefore(plan.sheet(), unit));
        return waiting.isEmpty() ? Optional.empty() : Optional.of(waiting.get(waiting.size() - 1));
    }

    /** Leaves a unit without orders. */
    public void release(Unit unit) {
        assign(unit, UnitDuty.NO_PLAN, Role.ON_ROUTE, FirePolicy.FREE);
    }

    /** Notes where a unit is, for the conditions that ask whether it has ever been somewhere. */
    public void entered(Unit unit) {
        checkpoints.note(unit);
        for (Plan plan : plans) {
            if (plan.isActive() && plan.type() == OpsheetType.ATTACK) {
                plan.sweep(unit.hex());
            }
        }
    }

    ReachedAreas checkpoints() {
        return checkpoints;
    }

    public OpsheetFailures failures() {
        return failures;
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A side's opsheets, from acceptance to their end, and which unit follows which. */
public final class Plans {
    /** An opsheet that failed, and when. */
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
            List<ReturnedOpsheets.Saved> returned,
            List<Amendments.Saved> waitingAmendments,
            List<Condition.Reaches> reached) {
        static final Saved NONE = new Saved(List.of(), new TreeMap<>(), 0, List.of(), List.of(), List.of(), List.of());
    }

    private final UnitRoster roster;
    private final SideJournal journal;
    private final Theatre theatre;
    private final int turn;
    private final PlanList plans = new PlanList();
    private final IdentityHashMap<Unit, UnitDuty> duties;

    /** By hex, all who have had their post there in this turn. */
    private final Map<Hex, List<Unit>> posted = new HashMap<>();

    private final OpsheetFailures failures;
    private final ReturnedOpsheets returned;
    private final Amendments amendments;
    private final ReachedAreas checkpoints;

    private int accepted;
    private int revision;

    /** So that a large formation is not gone through whenever a team is asked for. */
    private final IdentityHashMap<Plan, List<Unit>> followers = new IdentityHashMap<>();

    private int followersAsOf;

    Plans(Saved saved, UnitRoster roster, SideJournal journal, CardHands cards, Theatre theatre, int turn) {
        this.roster = roster;
        this.journal = journal;
        this.theatre = theatre;
        this.turn = turn;
        duties = new IdentityHashMap<>(2 * roster.all().size());
        saved.plans().forEach(plan -> add(new Plan(plan)));
        roster.all()
                .forEach(unit ->
                        duties.put(unit, dutyOf(unit, saved.duties().getOrDefault(unit.id(), UnitDuty.Saved.NONE))));
        accepted = saved.accepted();
        failures = new OpsheetFailures(saved.failed(), this, roster, journal, turn);
        returned = new ReturnedOpsheets(saved.returned(), this, turn);
        amendments = new Amendments(
                saved.waitingAmendments(), this, journal, cards, theatre.rules().command());
        checkpoints = new ReachedAreas(saved.reached(), plans, roster);
    }

    Saved save() {
        SortedMap<String, UnitDuty.Saved> kept = new TreeMap<>();
        roster.living().forEach(unit -> kept.put(unit.id(), duty(unit).save()));
        return new Saved(
                all().stream().map(Plan::save).toList(),
                kept,
                accepted,
                failures.save(),
                returned.save(),
                amendments.save(),
                checkpoints.save());
    }

    /** Oldest first. */
    public List<Plan> all() {
        return plans.all();
    }

    public List<Plan> where(Predicate<Plan> test) {
        return Items.where(all(), test);
    }

    /** Those of a formation that pass a test. */
    public List<Plan> of(String formation, Predicate<Plan> test) {
        return Items.where(plans.of(formation), test);
    }

    /** The same, of the plans and of the amendments that wait to change them. Each follows its plan. */
    public List<Plan> withAmendments(Predicate<Plan> test) {
        return all().stream()
                .flatMap(plan -> Stream.concat(Stream.of(plan), amendments.of(plan).stream()))
                .filter(test)
                .toList();
    }

    public List<Plan> named(String formation, String name) {
        return of(formation, plan -> plan.name().equals(name));
    }

    public UnitDuty duty(Unit unit) {
        UnitDuty duty = duties.get(unit);
        if (duty == null) {
            duty = dutyOf(unit, UnitDuty.Saved.NONE);
            duties.put(unit, duty);
        }
        return duty;
    }

    /** Those that have a hex for their post, wherever they are. */
    public List<Unit> postedTo(Hex hex) {
        return Items.where(
                posted.getOrDefault(hex, List.of()),
                unit -> duty(unit).post().filter(hex::equals).isPresent());
    }

    private UnitDuty dutyOf(Unit unit, UnitDuty.Saved saved) {
        return new UnitDuty(saved, this::revise, post -> {
            List<Unit> there = posted.computeIfAbsent(post, hex -> new ArrayList<>(2));
            if (!there.contains(unit)) {
                there.add(unit);
            }
        });
    }

    /** The opsheet that a unit follows now. */
    public Optional<Plan> of(Unit unit) {
        return plans.numbered(duty(unit).plan());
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

    /** Those that follow it, or will when it takes effect. */
    public List<Unit> members(Plan plan) {
        return plan.isPending()
                ? roster.of(
                        plan.formation(),
                        unit -> !unit.isGone() && plan.sheet().units().contains(unit.id()))
                : followers(plan);
    }

    private List<Unit> followers(Plan plan) {
        if (followersAsOf != revision + roster.revision()) {
            followersAsOf = revision + roster.revision();
            followers.clear();
        }
        List<Unit> known = followers.get(plan);
        if (known == null) {
            known = roster.of(
                    plan.formation(), unit -> !unit.isGone() && duty(unit).plan() == plan.number());
            followers.put(plan, known);
        }
        return known;
    }

    int nextNumber() {
        return ++accepted;
    }

    void add(Plan plan) {
        plans.add(plan);
    }

    public void start(String formation, String name) {
        withAmendments(plan -> plan.isPending()
                        && plan.formation().equals(formation)
                        && plan.name().equals(name))
                .forEach(Plan::start);
    }

    /** Puts into effect whatever is ripe and wanted, oldest first, so that the newest has the last word. */
    public void putIntoEffect() {
        amendments.settle();
        for (Plan plan : where(each -> each.status() == Plan.Status.RIPE && each.isWanted())) {
            List<Unit> members = members(plan);
            if (!members.isEmpty() && members.stream().noneMatch(unit -> mustRallyBefore(plan.sheet(), unit))) {
                members.forEach(unit -> assign(
                        unit, plan.number(), firstRole(plan, unit), plan.sheet().policy()));
                plan.takeEffect(turn, Unit.steps(members));
                roster.onMap().forEach(unit -> plan.sweep(unit.hex()));
                failures.forget(plan);
                if (turn > 0) {
                    journal.note(plan, OpsheetIncident.Kind.TAKES_EFFECT, Words.NONE);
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
                        nextNumber(),
                        formation,
                        sheet,
                        Plan.Status.ACTIVE,
                        true,
                        turn,
                        0,
                        0,
                        Conditions.Saved.NONE,
                        Area.NONE)));
        add(plan);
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
        where(old -> !old.isPending()
                        && members(old).isEmpty()
                        && Items.any(taken, unit -> old.sheet().units().contains(unit.id())))
                .forEach(this::drop);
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
        List<Plan> waiting = of(
                unit.formation(),
                plan -> plan.isPending()
                        && !theatre.rules().command().byCards()
                        && plan.assembles()
                        && plan.sheet().units().contains(unit.id())
                        && !mustRallyBefore(plan.sheet(), unit));
        return waiting.isEmpty() ? Optional.empty() : Optional.of(waiting.get(waiting.size() - 1));
    }

    /** Leaves a unit without orders. */
    public void release(Unit unit) {
        assign(unit, UnitDuty.NO_PLAN, Role.ON_ROUTE, FirePolicy.FREE);
    }

    /** For a unit that goes to another formation. Nothing ripens for it while it is away. */
    public void detach(Unit unit) {
        release(unit);
        duty(unit).dropInstructions();
        for (Plan plan :
                of(unit.formation(), each -> each.isPending() && members(each).contains(unit))) {
            List<String> others = plan.sheet().units().stream()
                    .filter(id -> !id.equals(unit.id()))
                    .toList();
            plan.amend(plan.sheet().forUnits(others));
        }
    }

    /** Notes where a unit is, for the conditions that ask whether it has ever been somewhere. */
    public void entered(Unit unit) {
        checkpoints.note(unit);
        for (Plan plan : all()) {
            if (plan.isActive() && plan.type() == OpsheetType.ATTACK) {
                plan.sweep(unit.hex());
            }
        }
    }

    ReachedAreas checkpoints() {
        return checkpoints;
    }

    public boolean hasEntered(Condition.Reaches reaches) {
        return checkpoints().hasReached(reaches);
    }

    public OpsheetFailures failures() {
        return failures;
    }

    public Amendments amendments() {
        return amendments;
    }

    public ReturnedOpsheets returned() {
        return returned;
    }
}

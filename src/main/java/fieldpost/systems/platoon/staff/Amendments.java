package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import fieldpost.systems.platoon.staff.OpsheetFacts.WaitingPart;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Opsheets that are sent again. What must wait is a {@link Plan} of its own, with the new text and only the units whose
 * part changes, so that it ripens as a new opsheet for them would. It then becomes the text of the plan that it amends.
 */
public final class Amendments {
    /** An amendment between two turns, with the number of the plan that it amends. */
    public record Saved(int of, Plan.Saved amendment) {}

    private final Plans plans;
    private final SideJournal journal;
    private final CardHands cards;
    private final RulesInForce.Command rules;
    private final Map<Integer, Plan> waiting = new LinkedHashMap<>();

    Amendments(List<Saved> saved, Plans plans, SideJournal journal, CardHands cards, RulesInForce.Command rules) {
        this.plans = plans;
        this.journal = journal;
        this.cards = cards;
        this.rules = rules;
        saved.forEach(each -> waiting.put(each.of(), new Plan(each.amendment())));
    }

    List<Saved> save() {
        return plans.all().stream()
                .flatMap(plan -> of(plan).map(amendment -> new Saved(plan.number(), amendment.save())).stream())
                .toList();
    }

    /** The amendment that waits to change a plan. */
    public Optional<Plan> of(Plan plan) {
        return Optional.ofNullable(waiting.get(plan.number())).filter(any -> plan.status() != Plan.Status.FAILING);
    }

    /** The plan that this one waits to change, if it is an amendment. */
    public Optional<Plan> subjectOf(Plan amendment) {
        return plans.where(plan -> amendment.equals(waiting.get(plan.number()))).stream()
                .findFirst();
    }

    /** What an amendment of a plan waits for. */
    public List<WaitingPart> waitingParts(Plan plan) {
        return of(plan).map(amendment -> new OpsheetRevision(plans, plan, plan.sheet(), amendment.sheet()).parts())
                .orElse(List.of());
    }

    /** The plan that an opsheet would amend: same name, type, units and objective. */
    public Optional<Plan> amendedBy(String formation, Opsheet sheet) {
        return plans.named(formation, sheet.name()).stream()
                .filter(plan -> plan.status() != Plan.Status.FAILING && plan.type() == sheet.type())
                .filter(plan -> plan.sheet().objectiveArea().equals(sheet.objectiveArea()))
                .filter(plan -> Set.copyOf(Unit.ids(plans.members(plan))).equals(Set.copyOf(sheet.units())))
                .findFirst();
    }

    /** The date is the turn from which its wait counts. */
    void accept(Plan plan, Opsheet sheet, int date) {
        OpsheetRevision revision = new OpsheetRevision(plans, plan, plan.sheet(), sheet);
        boolean waits = revision.waits() && rules.delaysOrdersOf(date);
        // One that has yet to get its order card has nothing to lose but its date, which a flare goes by.
        boolean isUnplayed = rules.byCards() && plan.status() == Plan.Status.WAITING && !cards.hasPassed(plan);
        if (waits && !isUnplayed) {
            defer(plan, sheet, revision, date);
            return;
        }
        drop(plan);
        apply(plan, sheet);
        if (waits) {
            plan.redate(date);
        }
        tell(Topic.PLANS, plan, Change.AMENDED);
    }

    /** An amendment that waits already keeps its weight, unless this one goes beyond it. */
    private void defer(Plan plan, Opsheet sheet, OpsheetRevision revision, int date) {
        Opsheet forChanged = sheet.forUnits(Unit.ids(revision.units()));
        Plan amendment = of(plan).filter(earlier -> !new OpsheetRevision(plans, plan, earlier.sheet(), sheet).waits())
                .orElseGet(() -> Plan.waiting(plans.nextNumber(), plan.formation(), forChanged, date));
        amendment.amend(forChanged);
        if (plan.isActive() || plan.isWanted()) {
            amendment.start();
        }
        waiting.put(plan.number(), amendment);
        apply(plan, revision.meanwhile());
    }

    /** Says whether a plan had one waiting. */
    public boolean drop(Plan plan) {
        Plan dropped = waiting.remove(plan.number());
        if (dropped != null) {
            tell(Topic.PLANS, dropped, Change.AMENDMENT_DROPPED);
        }
        return dropped != null;
    }

    /** Carries out those that are ripe, and drops those whose opsheet or units are gone. */
    void settle() {
        for (Map.Entry<Integer, Plan> entry : new LinkedHashMap<>(waiting).entrySet()) {
            Plan amendment = entry.getValue();
            Optional<Plan> subject = subjectOf(amendment).filter(plan -> plan.status() != Plan.Status.FAILING);
            List<Unit> units = subject.map(plans::members).orElse(List.of()).stream()
                    .filter(plans.members(amendment)::contains)
                    .toList();
            if (units.isEmpty()) {
                waiting.remove(entry.getKey());
                tell(Topic.PLANS, amendment, Change.AMENDMENT_DROPPED);
            } else if (amendment.status() == Plan.Status.RIPE) {
                Plan plan = subject.orElseThrow();
                waiting.remove(entry.getKey());
                apply(plan, amendment.sheet().forUnits(plan.sheet().units()));
                tell(Topic.HEADLINE, plan, Change.AMENDMENT_IN_EFFECT);
            } else {
                amendment.amend(amendment.sheet().forUnits(Unit.ids(units)));
            }
        }
    }

    private void tell(Topic topic, Plan plan, Change change) {
        journal.tell(topic, plan.formation(), new OpsheetChanged(plan.name(), change));
    }

    private void apply(Plan plan, Opsheet sheet) {
        Plan before = new Plan(plan.save());
        plan.amend(sheet);
        for (Unit unit : plan.isActive() ? plans.members(plan) : List.<Unit>of()) {
            UnitDuty duty = plans.duty(unit);
            if (!duty.isFallingBack()) {
                redirect(unit, before, plan);
            } else if (duty.role() == Role.WITHDRAWING
                    && !before.sheet().wayBack().equals(sheet.wayBack())) {
                duty.change(Role.WITHDRAWING, RouteJoining.back(sheet, unit.hex()));
            }
            if (!before.sheet().policy().equals(sheet.policy())) {
                duty.adopt(sheet.policy());
            }
        }
    }

    /** A unit whose part is the same is left alone, and no other goes back to waypoints that it has passed. */
    private void redirect(Unit unit, Plan before, Plan plan) {
        UnitDuty duty = plans.duty(unit);
        Role role = roleOf(unit, before, plan);
        UnitTask old = plans.taskOf(before, unit);
        UnitTask task = plan.taskOf(unit, role == Role.ON_ALTERNATE);
        if (role != duty.role()
                || (role == Role.IN_RESERVE
                        ? !before.reservePlaceOf(unit).equals(plan.reservePlaceOf(unit))
                        : !old.isSameGround(task))) {
            duty.change(role, RouteJoining.after(old, duty.leg(), task, unit.hex()));
        }
    }

    /** What a condition has done stays done: a reserve is committed, and an alternate taken. */
    private Role roleOf(Unit unit, Plan before, Plan plan) {
        Role role = plans.duty(unit).role();
        Optional<Hex> reserve = plan.reservePlaceOf(unit);
        if (reserve.isPresent() && (role == Role.IN_RESERVE || !reserve.equals(before.reservePlaceOf(unit)))) {
            return Role.IN_RESERVE;
        }
        boolean keepsAlternate = role == Role.ON_ALTERNATE
                && !plan.sheet().alternate().isEmpty()
                && (before.taskOf(unit, false).isSameGround(plan.taskOf(unit, false))
                        || plan.taskOf(unit, false).route().equals(plan.sheet().route()));
        return keepsAlternate ? Role.ON_ALTERNATE : Role.ON_ROUTE;
    }
}

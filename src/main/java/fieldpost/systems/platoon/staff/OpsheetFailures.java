package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.OpsheetFacts.InPart;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetFailed;
import fieldpost.systems.platoon.staff.OpsheetFacts.Rallied;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** How a side's opsheets fail and end, and which of them have failed. */
public final class OpsheetFailures {
    private final Plans plans;
    private final UnitRoster roster;
    private final SideJournal journal;
    private final int turn;
    private final List<Plans.Dated> failed;

    OpsheetFailures(List<Plans.Dated> saved, Plans plans, UnitRoster roster, SideJournal journal, int turn) {
        this.plans = plans;
        this.roster = roster;
        this.journal = journal;
        this.turn = turn;
        failed = new ArrayList<>(saved);
    }

    List<Plans.Dated> save() {
        return List.copyOf(failed);
    }

    public boolean include(Predicate<Plans.Dated> which) {
        return Items.any(failed, which);
    }

    /** An opsheet of the same name has taken effect. */
    void forget(Plan plan) {
        failed.removeIf(dated -> dated.is(plan.formation(), plan.name()));
    }

    /** Sends some of an opsheet's units down its failure route. With the last of them, the opsheet has failed. */
    public void declare(Plan plan, List<Unit> failing, Fact why) {
        // Observers and trucks do not carry on alone.
        Predicate<Unit> carriesOn =
                unit -> unit.kind() != UnitKind.OBSERVER && !unit.type().isTruck();
        boolean areTheLast = failing.stream().anyMatch(carriesOn)
                && plans.members(plan).stream()
                        .allMatch(unit -> failing.contains(unit)
                                || !carriesOn.test(unit)
                                || plans.duty(unit).isFallingBack());
        List<Unit> units = areTheLast ? plans.members(plan) : failing;
        for (Unit unit : units) {
            if (!plans.duty(unit).isFallingBack()) {
                plans.duty(unit).change(Role.WITHDRAWING, RouteJoining.back(plan.sheet(), unit.hex()));
                plans.duty(unit).dropInstructions();
            }
        }
        Waypoint rally = plan.sheet().wayBack().get(plan.sheet().wayBack().size() - 1);
        boolean whole =
                plans.members(plan).stream().allMatch(unit -> plans.duty(unit).isFallingBack());
        if (whole) {
            plan.fail();
            plans.revise();
            failed.add(new Plans.Dated(plan.formation(), plan.name(), turn));
        }
        journal.note(plan, OpsheetIncident.Kind.FAILURE, Words.of(whole ? why : new InPart(why)));
        journal.tellOfFailure(
                plan.formation(),
                new OpsheetFailed(
                        plan.name(),
                        why,
                        whole
                                ? List.of()
                                : Unit.ids(units).stream().map(Words::verbatim).toList(),
                        rally.name()));
    }

    /** Ends the failures whose units have all rallied, and the opsheets that have no units left. */
    public void settle() {
        for (Plan plan : plans.all()) {
            List<Unit> members = plans.members(plan);
            List<Unit> fallingBack = Items.where(
                    members, unit -> !plan.isPending() && plans.duty(unit).isFallingBack());
            if (members.isEmpty()) {
                end(plan);
            } else if (!fallingBack.isEmpty()
                    && Items.all(
                            fallingBack,
                            unit -> unit.isDue() || plans.duty(unit).role() == Role.RALLIED)) {
                fallingBack.forEach(plans::release);
                journal.tell(Topic.PLANS, plan.formation(), new Rallied(plan.name()));
                if (plan.status() == Plan.Status.FAILING) {
                    plans.drop(plan);
                }
                plan.sheet()
                        .fallback()
                        .filter(name -> plan.status() == Plan.Status.FAILING || leavesAlone(plan, name))
                        .ifPresent(name -> plans.start(plan.formation(), name));
            }
        }
        plans.putIntoEffect();
    }

    /** When only part of an opsheet has failed, its standby must not call back those who fight on. */
    private boolean leavesAlone(Plan plan, String standby) {
        return plans.named(plan.formation(), standby).stream()
                .allMatch(next -> Collections.disjoint(plans.members(next), plans.members(plan)));
    }

    private void end(Plan plan) {
        plans.drop(plan);
        journal.tell(Topic.PLANS, plan.formation(), new OpsheetChanged(plan.name(), Change.ENDED));
        boolean wipedOut = plan.sheet().units().stream()
                .flatMap(id -> roster.find(id).stream())
                .anyMatch(unit -> unit.isLost() && plans.duty(unit).plan() == plan.number());
        if (wipedOut) {
            journal.note(plan, OpsheetIncident.Kind.FAILURE, Words.of(FailureCause.NO_UNITS));
            failed.add(new Plans.Dated(plan.formation(), plan.name(), turn));
            plan.sheet().fallback().ifPresent(name -> plans.start(plan.formation(), name));
        }
    }
}

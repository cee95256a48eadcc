package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.ConditionQueries;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.time.LocalTime;
import java.util.Optional;

/** Answers one opsheet's conditions from what its side knows. A name means the formation's own, if it has such. */
record OpsheetConditionAnswers(Headquarters hq, Plan plan) implements ConditionQueries {
    @Override
    public boolean hasReachedTurn(int turn) {
        return hq.turn() >= turn;
    }

    @Override
    public boolean hasReachedTime(LocalTime time) {
        return hq.theatre().timetable().hasReached(time, hq.turn());
    }

    @Override
    public boolean isSettled(String request, boolean granted) {
        return hq.requests().wasGranted(plan.formation(), request).equals(Optional.of(granted));
    }

    @Override
    public boolean seesEnemy(String kind, Area area) {
        Optional<UnitKind> asked =
                UnitKind.named(kind).map(exact -> hq.rules().sighting().estimated() ? exact.rough() : exact);
        return hq.intelligence().in(area).stream()
                .filter(Contact::current)
                .map(UnitKind::of)
                .anyMatch(seen -> asked.isEmpty() || asked.get() == seen || asked.get() == seen.rough());
    }

    @Override
    public boolean hasLostOver(int percent) {
        int lost = plan.startingSteps() - Unit.steps(hq.plans().members(plan));
        return 100 * lost > percent * plan.startingSteps();
    }

    @Override
    public boolean isUnderFire() {
        return hq.plans().members(plan).stream().anyMatch(unit -> unit.wasFiredOnSince(hq.turn() - 1));
    }

    @Override
    public boolean hasTakenObjective() {
        Area objective = plan.sheet().objectiveArea();
        return hq.plans().members(plan).stream()
                        .anyMatch(unit -> unit.canHoldGround() && hq.roster().hasReached(unit, objective))
                && !seesEnemy("", objective);
    }

    @Override
    public boolean isActive(String opsheet) {
        return !hq.plans()
                .where(other -> other.isActive() && other.name().equals(opsheet) && isMeant(other.formation(), opsheet))
                .isEmpty();
    }

    @Override
    public boolean hasFailed(String opsheet) {
        return hq.plans()
                .failures()
                .include(failed -> failed.name().equals(opsheet) && isMeant(failed.formation(), opsheet));
    }

    private boolean isMeant(String formation, String opsheet) {
        boolean hasOwn = !hq.plans().named(plan.formation(), opsheet).isEmpty()
                || hq.plans().failures().include(failed -> failed.is(plan.formation(), opsheet));
        return !hasOwn || formation.equals(plan.formation());
    }

    @Override
    public boolean hasEntered(Condition.Reaches reaches) {
        return hq.plans().checkpoints().hasReached(reaches);
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.ConditionQueries;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
    public boolean seesEnemy(Condition.EnemyIn enemy) {
        return Items.sum(spotted(enemy), Contact::strength) > enemy.over();
    }

    private List<Contact> spotted(Condition.EnemyIn enemy) {
        Optional<UnitKind> asked =
                UnitKind.named(enemy.kind()).map(exact -> hq.rules().sighting().estimated() ? exact.rough() : exact);
        return Items.where(hq.intelligence().in(enemy.area()), contact -> {
            UnitKind seen = UnitKind.of(contact);
            return contact.current() && (asked.isEmpty() || asked.get() == seen || asked.get() == seen.rough());
        });
    }

    /** Of the contacts that make a condition true, the one with the most steps; of equals, a vehicle, then the oldest. */
    Optional<Contact> strongestBehind(Condition condition) {
        return condition
                .sightings(part -> part.holdsIn(this))
                .flatMap(enemy -> spotted(enemy).stream())
                .max(Comparator.comparingInt(Contact::strength)
                        .thenComparing(contact -> UnitKind.of(contact) == UnitKind.VEHICLE));
    }

    @Override
    public boolean hasLostOver(String company, int percent) {
        if (company.isEmpty()) {
            return isDownByOver(percent, plan.startingSteps(), hq.plans().members(plan));
        }
        List<Unit> units = hq.roster().named(company);
        // A company that is not under this opsheet counts from its own, or with none from the start of the battle.
        Stream<Plan> followed = units.stream().flatMap(unit -> hq.plans().of(unit).stream());
        return Stream.concat(Stream.of(plan), followed)
                .filter(each -> each.conditions().startingSteps(units) > 0
                        && (!membersAmong(each, units).isEmpty() || Unit.steps(units) == 0))
                .findFirst()
                .map(each -> isDownByOver(percent, each.conditions().startingSteps(units), membersAmong(each, units)))
                .orElseGet(() -> isDownByOver(
                        percent,
                        units.stream()
                                .mapToInt(unit -> unit.badge().startingSteps())
                                .sum(),
                        units));
    }

    private static boolean isDownByOver(int percent, int startingSteps, List<Unit> left) {
        return 100 * (startingSteps - Unit.steps(left)) > percent * startingSteps;
    }

    private List<Unit> membersAmong(Plan followed, List<Unit> units) {
        return Items.where(hq.plans().members(followed), units::contains);
    }

    @Override
    public boolean isUnderFire(String company) {
        List<Unit> units =
                company.isEmpty() ? hq.plans().members(plan) : hq.roster().named(company);
        return Items.any(units, unit -> unit.wasFiredOnSince(hq.turn() - 1));
    }

    @Override
    public boolean hasTakenObjective() {
        Area objective = plan.objective();
        return Items.any(
                        hq.plans().members(plan),
                        unit -> unit.canHoldGround() && hq.roster().hasReached(unit, objective))
                && !seesEnemy(new Condition.EnemyIn("", 0, objective));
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
        return hq.plans().hasEntered(reaches);
    }

    @Override
    public int turnsRunning(Condition condition) {
        return plan.conditions().turnsRunning(condition, hq.turn());
    }
}

package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journey;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Ride;
import fieldpost.systems.platoon.staff.Transport;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The staff puts troops with far to go into the carriers of their opsheet. */
record Mounting(StaffPhase phase) {
    private Headquarters hq() {
        return phase.hq();
    }

    void mountWhereQuicker(String formation) {
        Map<Plan, List<Unit>> byPlan = new LinkedHashMap<>();
        for (Unit unit : hq().roster().of(formation, this::isFree)) {
            phase.journeyOf(unit)
                    .filter(journey -> !journey.plan().conditions().hold(unit)
                            && (unit.type().isCarrier() || hasFarToGo(unit, journey)))
                    .ifPresent(journey -> byPlan.computeIfAbsent(journey.plan(), plan -> new ArrayList<>())
                            .add(unit));
        }
        byPlan.forEach((plan, units) ->
                new Transport(hq()).allot(plan, units, this::suits).forEach(this::mount));
    }

    private boolean isFree(Unit unit) {
        return unit.canAct()
                && unit.isSteady()
                && !unit.isCarried()
                && !phase.isInstructed(unit)
                && !unit.wasEngagedSince(hq().turn() - 1)
                && !hq().standoffs().halts(unit)
                && !hq().standoffs().mustRetreat(unit);
    }

    /** Only as the crow flies, which is quick to tell. */
    private boolean hasFarToGo(Unit unit, Journey journey) {
        return unit.type().canRide()
                && phase.duty(unit).post().isEmpty()
                && (journey.legs().size() > 1 || journey.goal().distanceTo(unit.hex()) > journey.shortBy() + 1)
                && !phase.isEnemyWithin(unit, hq().theatre().number(PlatoonNumber.DISMOUNT_WITHIN));
    }

    private boolean suits(Unit unit, Unit carrier) {
        return carrier.hex().distanceTo(unit.hex()) <= carrier.allowance().whole()
                && (phase.duty(carrier).role() != UnitDuty.Role.IN_RESERVE
                        || phase.duty(unit).role() == UnitDuty.Role.IN_RESERVE);
    }

    private void mount(Unit unit, Unit carrier) {
        phase.journeyOf(unit)
                .filter(journey -> isFree(unit) && isFree(carrier) && new Transport(hq()).hasRoom(carrier, unit))
                .filter(journey -> hq().roster().aboard(carrier).stream()
                        .allMatch(other -> phase.journeyOf(other)
                                .filter(journey::isSameWay)
                                .isPresent()))
                .filter(journey ->
                        new Ride(hq(), carrier, journey).ifWorthwhile(unit).isPresent())
                .ifPresent(journey -> {
                    if (!goTo(carrier, unit.hex(), journey.plan())) {
                        goTo(unit, carrier.hex(), journey.plan());
                    }
                    if (carrier.isAt(unit.hex()) && isFree(unit) && isFree(carrier)) {
                        phase.actions().load(unit, carrier);
                    }
                });
    }

    /** Only if it can be there in this turn. Says whether it has set out. */
    private boolean goTo(Unit mover, Hex hex, Plan plan) {
        if (mover.isAt(hex)) {
            return true;
        }
        Area open = hq().boundaries().openTo(plan);
        boolean isInZone = open.contains(mover.hex());
        Predicate<Hex> allowed = each -> (open.contains(each) || !isInZone)
                && (open.contains(hex) || !open.contains(each))
                && hq().intelligence().at(each).isEmpty()
                && !hq().mines().enemy().contains(each);
        if (!MovingStack.of(hq(), List.of(mover), plan.isCautious())
                .waysWithinOneMove(mover, allowed)
                .containsKey(hex)) {
            return false;
        }
        March march = new March(phase, mover).under(plan).closingUp();
        (open.contains(hex) ? march : march.acrossBoundaries()).to(Area.of(hex));
        return true;
    }
}

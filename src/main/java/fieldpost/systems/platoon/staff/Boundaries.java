package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.RequestFacts.InZoneOf;
import fieldpost.systems.platoon.staff.RequestFacts.OnRouteOf;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where the units of an opsheet may go and fire, given their neighbours' opsheets. */
public record Boundaries(Headquarters hq) {
    public Area zoneOf(Plan plan) {
        return hq.rules().zones().bindMovement() && !plan.zone().isEmpty()
                ? plan.zone()
                : hq.map().whole();
    }

    /** Its zone, less what it asks to pass through and has not been let into. */
    public Area openTo(Plan plan) {
        Area open = zoneOf(plan);
        if (!plan.hosts().isEmpty() && hq.rules().zones().bindMovement()) {
            for (Plan host : asked(plan, other -> isKeptOut(plan, other))) {
                open = open.minus(host.zone());
            }
        }
        return open;
    }

    /** Whether a unit's opsheet lets it be told to enter a hex with a spotted enemy. */
    public boolean mayAssault(Unit unit, Hex hex) {
        return !hq.rules().command().instructionsKeepToPlan()
                || hq.plans()
                        .of(unit)
                        .filter(plan -> plan.isActive()
                                && (plan.type() == OpsheetType.ATTACK
                                        || (plan.type() != OpsheetType.MOVE
                                                && hq.plans()
                                                        .taskOf(plan, unit)
                                                        .objective()
                                                        .contains(hex))))
                        .isPresent();
    }

    /** The opsheets of other formations that are in effect. */
    public List<Plan> neighbours(String formation) {
        return hq.plans().where(plan -> plan.isActive() && !plan.formation().equals(formation));
    }

    /** The neighbours that let an opsheet pass through them. */
    public List<Plan> hostsOf(Plan plan) {
        return asked(plan, host -> isLetThrough(plan, host));
    }

    /** Of the neighbours that it asks to pass through, those that pass a test. */
    private List<Plan> asked(Plan plan, Predicate<Plan> test) {
        List<Plan> hosts = List.of();
        for (int i = 0; i < plan.hosts().size(); i++) {
            if (!plan.hosts().get(i).equals(plan.formation())) {
                hosts = Items.join(
                        hosts, hq.plans().of(plan.hosts().get(i), host -> host.isActive() && test.test(host)));
            }
        }
        return hosts;
    }

    private boolean asksToPass(Plan plan, Plan host) {
        return hq.rules().zones().canBePassed()
                && plan.hosts().contains(host.formation())
                && plan.zone().overlaps(host.zone());
    }

    private boolean isLetThrough(Plan plan, Plan host) {
        return host.letsThrough(plan.formation()) && asksToPass(plan, host);
    }

    public boolean isKeptOut(Plan plan, Plan host) {
        return !host.letsThrough(plan.formation()) && asksToPass(plan, host);
    }

    /** Why a unit may not fire at a hex, if it may not. */
    public Optional<Fact> objection(Unit unit, Hex hex) {
        return objection(unit.formation(), hq.plans().of(unit).map(List::of).orElse(List.of()), hex);
    }

    /** The same for a formation's request, which any of its opsheets may cover. */
    public Optional<Fact> objection(String formation, Hex hex) {
        return objection(formation, hq.plans().of(formation, plan -> true), hex);
    }

    private Optional<Fact> objection(String formation, List<Plan> own, Hex hex) {
        if (!hq.rules().zones().bindFire()) {
            return Optional.empty();
        }
        for (Plan other : hq.plans()
                .where(plan -> plan.isActive()
                        && plan.zone().contains(hex)
                        && !plan.formation().equals(formation))) {
            if (Items.none(own, plan -> hasLeave(plan, other, hex))) {
                return Optional.of(new InZoneOf(
                        hq.map().label(hex), hq.side().nameOf(other.formation()), other.formation(), formation));
            }
            if (liesAhead(other, hex)) {
                return Optional.of(new OnRouteOf(hq.map().label(hex), hq.side().nameOf(other.formation())));
            }
        }
        return Optional.empty();
    }

    private boolean hasLeave(Plan plan, Plan other, Hex hex) {
        boolean shared = plan.zone().contains(hex) && !isKeptOut(plan, other);
        return shared
                || (plan.sheet().firesInto(other.formation(), hex)
                        && other.sheet().allowsFire(plan.formation(), hex));
    }

    /** The part of an opsheet's routes that one of its units has still to pass. */
    private boolean liesAhead(Plan plan, Hex hex) {
        return Items.any(hq.plans().members(plan), unit -> liesAhead(plan, unit, hex));
    }

    private boolean liesAhead(Plan plan, Unit unit, Hex hex) {
        UnitDuty duty = hq.plans().duty(unit);
        List<Waypoint> route =
                duty.isFallingBack() ? List.of() : hq.plans().taskOf(plan, unit).route();
        Hex from = unit.hex();
        for (int leg = duty.leg(); leg < route.size(); leg++) {
            Area next = route.get(leg).area();
            if (next.contains(hex) || (!hex.equals(unit.hex()) && isOnLine(hex, from, next.centre()))) {
                return true;
            }
            from = next.centre();
        }
        return false;
    }

    private boolean isOnLine(Hex hex, Hex from, Hex to) {
        return from.distanceTo(hex) + hex.distanceTo(to) == from.distanceTo(to)
                && hq.theatre().grid().line(List.of(from, to)).contains(hex);
    }

    /** The neighbour in whose zone a unit stands unannounced, if it does. */
    public Optional<Plan> strayedInto(Unit unit) {
        boolean isAtHome = hq.plans()
                .of(unit)
                .filter(plan -> openTo(plan).contains(unit.hex()))
                .isPresent();
        return !hq.rules().zones().bindMovement() || hq.roamsFree(unit) || isAtHome
                ? Optional.empty()
                : neighbours(unit.formation()).stream()
                        .filter(other -> other.zone().contains(unit.hex()) && !other.letsThrough(unit.formation()))
                        .findFirst();
    }
}

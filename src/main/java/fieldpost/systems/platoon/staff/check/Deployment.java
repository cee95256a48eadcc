package fieldpost.systems.platoon.staff.check;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SetUpAreas;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Deploy;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks a side's set-up, and puts its units where their commanders say. */
final class Deployment {
    private static final Rule RULE = BaseRule.DEPLOYMENT;

    private final Headquarters hq;
    private final Attachments attachments;
    private final SetUpAreas setUp;
    private final Map<CheckedStatement, Deploy> lines = new LinkedHashMap<>();
    private final Map<Unit, Claim> claims = new LinkedHashMap<>();

    /** By unit, the strongest claim but one. */
    private final Map<Unit, Claim> overruled = new LinkedHashMap<>();

    /** Those that still stand where the staff put them, and so give way. */
    private final Set<Unit> unplaced = new LinkedHashSet<>();

    /** A line's say over a unit. Of equal ones the later counts. */
    private record Claim(CheckedStatement paper, boolean byNewCommander, boolean byId) {
        static final Comparator<Claim> STRENGTH =
                comparing(Claim::byNewCommander).thenComparing(Claim::byId);
    }

    private record Fault(Rule rule, String label, String message) {
        static Optional<Fault> of(Rule rule, String label, String message) {
            return Optional.of(new Fault(rule, label, message));
        }
    }

    Deployment(Headquarters hq, Attachments attachments) {
        this.hq = hq;
        this.attachments = attachments;
        this.setUp = hq.side().setUp();
    }

    void read(CheckedStatement paper, Deploy order) {
        if (hq.turn() > 0) {
            paper.error(RULE, "Units are deployed only in turn 0. Move them by an opsheet instead.");
            return;
        }
        Map<Unit, Claim> named = new LinkedHashMap<>();
        for (String who : order.who()) {
            freeUnits(paper, who)
                    .forEach(unit -> named.merge(
                            unit,
                            new Claim(
                                    paper,
                                    attachments.isComingTo(paper.seat(), unit),
                                    Names.key(unit.id()).equals(Names.key(who))),
                            Deployment::stronger));
        }
        if (paper.isSound()) {
            lines.put(paper, order);
            named.forEach(this::stake);
        }
    }

    private void stake(Unit unit, Claim claim) {
        Claim earlier = claims.get(unit);
        Claim winner = claims.merge(unit, claim, Deployment::stronger);
        if (earlier != null) {
            overruled.merge(unit, earlier.equals(winner) ? claim : earlier, Deployment::stronger);
        }
    }

    private static Claim stronger(Claim earlier, Claim later) {
        return Claim.STRENGTH.compare(earlier, later) > 0 ? earlier : later;
    }

    private List<Unit> freeUnits(CheckedStatement paper, String who) {
        List<Unit> own = hq.roster().named(who).stream()
                .filter(unit -> !unit.isLost() && attachments.commands(paper.seat(), unit))
                .toList();
        List<Unit> free = own.stream().filter(setUp::isFree).toList();
        if (own.isEmpty()) {
            paper.error(RULE, new UnknownNames(hq).notYours(who));
        } else if (free.isEmpty()) {
            Unit unit = own.get(0);
            paper.error(
                    RULE,
                    setUp.areaOf(unit.formation()).isEmpty()
                            ? hq.side().nameOf(unit.formation()) + " has no set-up area, so " + who
                                    + " cannot be deployed. Remove the line."
                            : "Where " + who + (unit.isDue() ? " enters" : " starts") + " is laid down, at "
                                    + hq.map().label(unit.hex()) + ". Leave it out.");
        }
        // A company's latecomers enter elsewhere than the rest stand.
        return free.stream().anyMatch(Unit::isOnMap)
                ? free.stream().filter(Unit::isOnMap).toList()
                : free;
    }

    void carryOut() {
        if (lines.isEmpty()) {
            return;
        }
        unplaced.addAll(hq.roster().where(unit -> unit.isOnMap() && setUp.isFree(unit)));
        Map<CheckedStatement, List<Unit>> won = claims.keySet().stream()
                .collect(groupingBy(unit -> requireNonNull(claims.get(unit)).paper()));
        Set<CheckedStatement> idle = new LinkedHashSet<>(lines.keySet());
        idle.removeAll(won.keySet());
        lines.forEach((paper, order) -> {
            List<Unit> units = won.getOrDefault(paper, List.of());
            fault(order, units)
                    .ifPresentOrElse(
                            fault -> paper.error(fault.rule(), fault.message()).at(Area.of(order.hex()), fault.label()),
                            () -> place(order, units));
        });
        // A line that is set aside leaves its units to the one that it had overruled, such as their company's.
        overruled.forEach((unit, claim) -> {
            Deploy order = requireNonNull(lines.get(claim.paper()));
            if (!requireNonNull(claims.get(unit)).paper().isSound()
                    && claim.paper().isSound()
                    && fault(order, List.of(unit)).isEmpty()) {
                place(order, List.of(unit));
                idle.remove(claim.paper());
            }
        });
        idle.forEach(paper -> paper.warn(RULE, "Another line deploys these units, so this one has no effect."));
        unplaced.forEach(this::giveWay);
    }

    private void place(Deploy order, List<Unit> units) {
        for (Unit unit : units) {
            Optional.ofNullable(order.mode()).ifPresent(unit::changeTo);
            unit.placeAt(order.hex(), hq.map().hasRoad(order.hex()));
            unit.hide(order.hidden());
            unplaced.remove(unit);
        }
    }

    private Optional<Fault> fault(Deploy order, List<Unit> units) {
        return units.stream()
                .flatMap(unit -> faultOf(order, unit).stream())
                .findFirst()
                .or(() -> crowding(order.hex(), units));
    }

    private Optional<Fault> faultOf(Deploy order, Unit unit) {
        Hex hex = order.hex();
        String label = hq.map().label(hex);
        Grid grid = hq.theatre().grid();
        Area area = setUp.areaOf(unit.formation());
        if (!area.contains(hex)) {
            return Fault.of(
                    RULE,
                    "outside the area",
                    label + " lies outside the set-up area of " + hq.side().nameOf(unit.formation())
                            + ". The nearest hex inside it is " + hq.map().label(area.nearestTo(hex)) + ".");
        } else if (unit.isDue()
                && !grid.isEdge(hex)
                && !SetUpAreas.entries(area, grid).contains(hex)) {
            return Fault.of(
                    RULE,
                    "not at the edge",
                    unit + " comes in turn " + unit.arrives()
                            + ", and enters at the edge of the map. Choose a hex such as "
                            + hq.map().label(SetUpAreas.entries(area, grid).nearestTo(hex)) + ".");
        } else if (!hq.theatre().canStand(unit.type(), hex)) {
            return Fault.of(
                    RULE,
                    "impassable",
                    unit + " cannot stand in " + label + ", which is "
                            + hq.theatre().barrier(hex) + ". Choose another hex.");
        } else if (order.mode() == UnitMode.DUG_IN && unit.mode() != UnitMode.DUG_IN) {
            return Fault.of(
                    RULE,
                    "not dug in",
                    unit + " has had no time to dig in. Deploy it in fire mode, and tell it to dig.");
        } else if (order.hidden() && !hq.rules().sighting().canHide()) {
            return Fault.of(
                    HouseRule.HIDDEN_TOWN, "no hiding", "Units cannot hide in this game. Leave out \"hidden\".");
        } else if (order.hidden() && !hq.theatre().isVillage(hex)) {
            return Fault.of(
                    HouseRule.HIDDEN_TOWN,
                    "no village",
                    unit + " can hide only in a village hex, and " + label
                            + " is none. Choose one, or leave out \"hidden\".");
        }
        return Optional.empty();
    }

    private Optional<Fault> crowding(Hex hex, List<Unit> units) {
        int added = Unit.steps(units.stream().filter(Unit::isOnMap).toList());
        int steps = added + Unit.steps(hq.roster().where(unit -> unit.isAt(hex) && !unplaced.contains(unit)));
        int most = hq.theatre().figure(PlatoonNumber.STACKING);
        return added > 0 && steps > most
                ? Fault.of(
                        RULE,
                        "no room",
                        hq.map().label(hex) + " would hold " + steps + " steps, and has room for " + most
                                + ". Spread the units out.")
                : Optional.empty();
    }

    private void giveWay(Unit unit) {
        if (!hq.roster().hasRoom(unit.hex(), 0)) {
            setUp.areaOf(unit.formation()).stream()
                    .sorted(comparingInt(unit.hex()::distanceTo))
                    .filter(hex -> hq.theatre().canStand(unit.type(), hex)
                            && hq.roster().hasRoom(hex, unit.steps()))
                    .findFirst()
                    .ifPresent(hex -> {
                        unit.placeAt(hex, hq.map().hasRoad(hex));
                        unit.hide(unit.isHidden() && hq.theatre().isVillage(hex));
                    });
        }
    }
}

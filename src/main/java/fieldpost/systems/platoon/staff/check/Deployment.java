package fieldpost.systems.platoon.staff.check;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.rulebook.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Mode;
import fieldpost.systems.platoon.rules.SetUp;
import fieldpost.systems.platoon.rules.Unit;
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
    private final SetUp setUp;
    private final Map<Paper, Deploy> lines = new LinkedHashMap<>();
    private final Map<Unit, Claim> claims = new LinkedHashMap<>();

    /** Those that still stand where the staff put them, and so give way. */
    private final Set<Unit> unplaced = new LinkedHashSet<>();

    /** A line's say over a unit. Of equal ones the later counts. */
    private record Claim(Paper paper, boolean byNewCommander, boolean byId) {
        static final Comparator<Claim> STRENGTH =
                comparing(Claim::byNewCommander).thenComparing(Claim::byId);
    }

    Deployment(Headquarters hq, Attachments attachments) {
        this.hq = hq;
        this.attachments = attachments;
        this.setUp = hq.side().setUp();
    }

    void read(Paper paper, Deploy order) {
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
            named.forEach((unit, claim) -> claims.merge(unit, claim, Deployment::stronger));
        }
    }

    private static Claim stronger(Claim earlier, Claim later) {
        return Claim.STRENGTH.compare(earlier, later) > 0 ? earlier : later;
    }

    private List<Unit> freeUnits(Paper paper, String who) {
        List<Unit> own = hq.roster().named(who).stream()
                .filter(unit -> !unit.isLost() && attachments.commands(paper.seat(), unit))
                .toList();
        List<Unit> free = own.stream().filter(setUp::isFree).toList();
        if (own.isEmpty()) {
            paper.error(RULE, new RollCall(hq).notYours(who));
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
        Map<Paper, List<Unit>> won = claims.keySet().stream()
                .collect(groupingBy(unit -> requireNonNull(claims.get(unit)).paper()));
        lines.forEach((paper, order) -> carryOut(paper, order, won.getOrDefault(paper, List.of())));
        unplaced.forEach(this::giveWay);
    }

    private void carryOut(Paper paper, Deploy order, List<Unit> units) {
        if (units.isEmpty()) {
            paper.warn(RULE, "Another line deploys these units, so this one has no effect.");
            return;
        }
        units.stream().takeWhile(unit -> paper.isSound()).forEach(unit -> check(paper, order, unit));
        checkRoom(paper, order.hex(), units);
        if (paper.isSound()) {
            for (Unit unit : units) {
                Optional.ofNullable(order.mode()).ifPresent(unit::changeTo);
                unit.placeAt(order.hex(), hq.map().hasRoad(order.hex()));
                unit.hide(order.hidden());
                unplaced.remove(unit);
            }
        }
    }

    private void check(Paper paper, Deploy order, Unit unit) {
        Hex hex = order.hex();
        String label = hq.map().label(hex);
        Grid grid = hq.theatre().grid();
        Area area = setUp.areaOf(unit.formation());
        if (!area.contains(hex)) {
            paper.error(
                            RULE,
                            label + " lies outside the set-up area of "
                                    + hq.side().nameOf(unit.formation()) + ". The nearest hex inside it is "
                                    + hq.map().label(area.nearestTo(hex)) + ".")
                    .at(Area.of(hex), "outside the area");
        } else if (unit.isDue() && !SetUp.entries(area, grid).contains(hex)) {
            paper.error(
                            RULE,
                            unit + " comes in turn " + unit.arrives()
                                    + ", and enters at the edge of the map. Choose a hex such as "
                                    + hq.map().label(SetUp.entries(area, grid).nearestTo(hex)) + ".")
                    .at(Area.of(hex), "not at the edge");
        } else if (!hq.theatre().canStand(unit.type().moves(), hex)) {
            paper.error(
                            RULE,
                            unit + " cannot stand in " + label + ", which is "
                                    + Names.of(hq.map().terrain(hex)) + " with no road. Choose another hex.")
                    .at(Area.of(hex), "impassable");
        } else if (order.mode() == Mode.DUG_IN && unit.mode() != Mode.DUG_IN) {
            paper.error(RULE, unit + " has had no time to dig in. Deploy it in fire mode, and tell it to dig.");
        } else if (order.hidden() && !hq.rules().sighting().canHide()) {
            paper.error(HouseRule.HIDDEN_TOWN, "Units cannot hide in this game. Leave out \"hidden\".");
        } else if (order.hidden() && !hq.theatre().isVillage(hex)) {
            paper.error(HouseRule.HIDDEN_TOWN, unit + " can hide only in a village hex, and " + label + " is none.")
                    .at(Area.of(hex), "no village");
        }
    }

    private void checkRoom(Paper paper, Hex hex, List<Unit> units) {
        int steps = Unit.steps(hq.roster().where(unit -> unit.isAt(hex) && !unplaced.contains(unit)))
                + Unit.steps(units.stream().filter(Unit::isOnMap).toList());
        int most = hq.theatre().figure(Figure.STACKING);
        if (paper.isSound() && steps > most) {
            paper.error(
                            RULE,
                            hq.map().label(hex) + " would hold " + steps + " steps, and has room for " + most
                                    + ". Spread the units out.")
                    .at(Area.of(hex), "no room");
        }
    }

    private void giveWay(Unit unit) {
        if (!hq.roster().hasRoom(unit.hex(), 0)) {
            setUp.areaOf(unit.formation()).stream()
                    .sorted(comparingInt(unit.hex()::distanceTo))
                    .filter(hex -> hq.theatre().canStand(unit.type().moves(), hex)
                            && hq.roster().hasRoom(hex, unit.steps()))
                    .findFirst()
                    .ifPresent(hex -> {
                        unit.placeAt(hex, hq.map().hasRoad(hex));
                        unit.hide(unit.isHidden() && hq.theatre().isVillage(hex));
                    });
        }
    }
}

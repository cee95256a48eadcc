package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Deploy;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.Comparator;
import java.util.HashSet;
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

    /** The hexes in which a commander has put units. */
    private final Set<Hex> claimed = new HashSet<>();

    /** A line's say over a unit. Of equal ones the later counts. */
    private record Claim(CheckedStatement checked, boolean byNewCommander, boolean byId) {
        static final Comparator<Claim> STRENGTH =
                comparing(Claim::byNewCommander).thenComparing(Claim::byId);
    }

    private record Fault(Rule rule, Words label, Words message) {
        static Optional<Fault> of(Rule rule, Words label, Words message) {
            return Optional.of(new Fault(rule, label, message));
        }
    }

    Deployment(Headquarters hq, Attachments attachments) {
        this.hq = hq;
        this.attachments = attachments;
        this.setUp = hq.side().setUp();
    }

    void read(CheckedStatement checked, Deploy order) {
        if (hq.turn() > 0) {
            checked.error(RULE, CommonMessages.say("deploy.too-late"));
            return;
        }
        Map<Unit, Claim> named = new LinkedHashMap<>();
        for (String who : order.who()) {
            freeUnits(checked, who)
                    .forEach(unit -> named.merge(
                            unit,
                            new Claim(
                                    checked,
                                    attachments.isComingTo(checked.seat(), unit),
                                    Names.key(unit.id()).equals(Names.key(who))),
                            Deployment::stronger));
        }
        if (checked.isSound()) {
            lines.put(checked, order);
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

    private List<Unit> freeUnits(CheckedStatement checked, String who) {
        List<Unit> own = hq.roster().named(who).stream()
                .filter(unit -> !unit.isGone() && attachments.commands(checked.seat(), unit))
                .toList();
        List<Unit> free = own.stream().filter(hq.side()::isFree).toList();
        if (own.isEmpty()) {
            checked.error(RULE, new UnknownNames(hq).notYours(who));
        } else if (free.isEmpty()) {
            Unit unit = own.get(0);
            checked.error(
                    RULE,
                    setUp.areaOf(unit.formation()).isEmpty()
                            ? CommonMessages.say("deploy.no-area", hq.side().nameOf(unit.formation()), who)
                            : CommonMessages.say(
                                    "deploy.laid-down",
                                    who,
                                    unit.isDue(),
                                    hq.map().label(unit.hex())));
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
        unplaced.addAll(hq.roster().where(unit -> unit.isOnMap() && hq.side().isFree(unit)));
        Map<CheckedStatement, List<Unit>> won = claims.keySet().stream()
                .collect(groupingBy(unit -> requireNonNull(claims.get(unit)).checked()));
        Set<CheckedStatement> idle = new LinkedHashSet<>(lines.keySet());
        idle.removeAll(won.keySet());
        lines.forEach((checked, order) -> {
            List<Unit> units = won.getOrDefault(checked, List.of());
            fault(order, units)
                    .ifPresent(fault ->
                            checked.error(fault.rule(), fault.message()).at(Area.of(order.hex()), fault.label()));
            if (checked.isSound()) {
                place(order, units);
            }
        });
        // A line that is set aside leaves its units to the one that it had overruled, such as their company's.
        overruled.forEach((unit, claim) -> {
            Deploy order = requireNonNull(lines.get(claim.checked()));
            if (!requireNonNull(claims.get(unit)).checked().isSound()
                    && claim.checked().isSound()
                    && fault(order, List.of(unit)).isEmpty()) {
                place(order, List.of(unit));
                idle.remove(claim.checked());
            }
        });
        idle.forEach(checked -> checked.warn(RULE, CommonMessages.say("deploy.overruled")));
        unplaced.stream().filter(unit -> claimed.contains(unit.hex())).forEach(this::giveWay);
    }

    private void place(Deploy order, List<Unit> units) {
        for (Unit unit : units) {
            Optional.ofNullable(order.mode()).ifPresent(unit::changeTo);
            unit.placeAt(order.hex(), hq.map().hasRoad(order.hex()));
            unit.hide(order.hidden() && hq.rules().sighting().canHide());
            unplaced.remove(unit);
            claimed.add(order.hex());
        }
    }

    private Optional<Fault> fault(Deploy order, List<Unit> units) {
        return units.stream()
                .flatMap(unit -> faultOf(order, unit).stream())
                .findFirst()
                .or(() -> overStacking(order.hex(), units))
                .or(() -> hidingFault(order, units));
    }

    private Optional<Fault> faultOf(Deploy order, Unit unit) {
        Hex hex = order.hex();
        String label = hq.map().label(hex);
        Grid grid = hq.theatre().grid();
        Area area = setUp.areaOf(unit.formation());
        if (!area.contains(hex)) {
            return Fault.of(
                    RULE,
                    say("label.outside-the-area"),
                    CommonMessages.say(
                            "deploy.outside-area",
                            label,
                            hq.side().nameOf(unit.formation()),
                            hq.map().label(area.nearestTo(hex))));
        } else if (unit.isDue()
                && !grid.isEdge(hex)
                && !SetUpAreas.entries(area, grid).contains(hex)) {
            return Fault.of(
                    RULE,
                    say("label.not-at-the-edge"),
                    say(
                            "deploy.enters-at-edge",
                            unit,
                            unit.arrives(),
                            hq.map().label(SetUpAreas.entries(area, grid).nearestTo(hex))));
        } else if (!hq.theatre().canStand(unit.type(), hex)) {
            return Fault.of(
                    RULE,
                    say("label.impassable"),
                    say("deploy.cannot-stand", unit, label, hq.theatre().barrier(hex)));
        } else if (order.mode() == UnitMode.DUG_IN && unit.mode() != UnitMode.DUG_IN) {
            return Fault.of(RULE, say("label.not-dug-in"), say("deploy.not-dug-in", unit));
        }
        return Optional.empty();
    }

    /** It comes last, since the referee may waive it. */
    private Optional<Fault> hidingFault(Deploy order, List<Unit> units) {
        if (!order.hidden() || units.isEmpty()) {
            return Optional.empty();
        } else if (!hq.rules().sighting().canHide()) {
            return Fault.of(HouseRule.HIDDEN_TOWN, say("label.no-hiding"), say("deploy.no-hiding"));
        } else if (!hq.theatre().isVillage(order.hex())) {
            return Fault.of(
                    HouseRule.HIDDEN_TOWN,
                    say("label.no-village"),
                    say("deploy.no-village", units.get(0), hq.map().label(order.hex())));
        }
        return Optional.empty();
    }

    private Optional<Fault> overStacking(Hex hex, List<Unit> units) {
        int added = Unit.steps(units.stream().filter(Unit::isOnMap).toList());
        int steps = added + Unit.steps(hq.roster().where(unit -> unit.isAt(hex) && !unplaced.contains(unit)));
        int most = hq.theatre().number(PlatoonNumber.STACKING);
        return added > 0 && steps > most
                ? Fault.of(
                        RULE,
                        say("label.no-room"),
                        say("deploy.no-room", hq.map().label(hex), steps, most))
                : Optional.empty();
    }

    /** To the nearest hex that it crowds least. Only the limit of stacking brings it out of hiding. */
    private void giveWay(Unit unit) {
        Spacing spacing = hq.roster().spacingFor(unit);
        if (!spacing.fits(unit.hex())) {
            setUp.areaOf(unit.formation()).stream()
                    .filter(hex -> hq.theatre().canStand(unit.type(), hex)
                            && hq.roster().hasRoom(hex, unit.isAt(hex) ? 0 : unit.steps()))
                    .min(comparing((Hex hex) -> unit.isHidden() && !hq.theatre().isVillage(hex))
                            .thenComparingInt(spacing::excess)
                            .thenComparingInt(unit.hex()::distanceTo))
                    .ifPresent(hex -> {
                        unit.placeAt(hex, hq.map().hasRoad(hex));
                        unit.hide(unit.isHidden() && hq.theatre().isVillage(hex));
                    });
        }
    }
}

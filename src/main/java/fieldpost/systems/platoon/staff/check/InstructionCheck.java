package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.GridMovement;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Instruction.Change;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks instructions for single units, each from where the unit's earlier lines will have left it. */
final class InstructionCheck {
    private static final int LEEWAY = 3;

    private final Headquarters hq;
    private final IdleInstructionCheck idle;
    private final TransportCheck transport;
    private final Map<Unit, Hex> whereabouts = new HashMap<>();
    private final Set<Unit> following = new HashSet<>();

    InstructionCheck(Headquarters hq) {
        this.hq = hq;
        this.idle = new IdleInstructionCheck(hq);
        this.transport = new TransportCheck(hq);
    }

    void take(CheckedStatement checked, Instruction.For order) {
        List<Unit> named = hq.roster().named(order.who()).stream()
                .filter(unit -> !unit.isGone() && unit.formation().equals(checked.seat()))
                .toList();
        if (named.isEmpty()) {
            checked.error(BaseRule.OPSHEET, new UnknownNames(hq).notYours(order.who()));
        }
        Instruction instruction = order.instruction();
        List<Unit> units = fitFor(checked, order, named);
        units.forEach(unit -> check(checked, unit, instruction));
        if (instruction instanceof Instruction.Move move && checked.isSound()) {
            checkGoesSomewhere(checked, order.who(), units, move);
        }
        if (!checked.isSound()) {
            return;
        }
        idle.check(checked, order, units);
        for (Unit unit : units) {
            UnitDuty duty = hq.plans().duty(unit);
            duty.instruct(SupplementCheck.resumed(instruction, duty), hq.turn());
            duty.excuseFrom(checked.waived());
            if (instruction instanceof Instruction.Follow) {
                following.add(unit);
            } else if (instruction instanceof Instruction.Lay lay && lay.hex() != null) {
                whereabouts.put(unit, lay.hex());
            }
            if (instruction instanceof Instruction.Move move) {
                whereabouts.put(
                        unit, move.route().get(move.route().size() - 1).area().nearestTo(hexOf(unit)));
            }
        }
    }

    /** Of a company, only those are told to load, unload or work on mines that can. */
    private List<Unit> fitFor(CheckedStatement checked, Instruction.For order, List<Unit> units) {
        Instruction instruction = order.instruction();
        if (units.isEmpty()) {
            return units;
        } else if (instruction instanceof Instruction.Load load) {
            return transport.load(checked, order.who(), units, load.carrier());
        } else if (instruction instanceof Instruction.Unload) {
            return transport.unload(checked, order.who(), units);
        } else if (!(instruction instanceof Instruction.Lay || instruction instanceof Instruction.Clear)) {
            return units;
        }
        List<Unit> pioneers =
                units.stream().filter(unit -> unit.type().pioneer()).toList();
        if (pioneers.isEmpty()) {
            checked.error(BaseRule.MINES, say("unit.no-pioneers", order.who()));
        }
        return pioneers;
    }

    private Hex hexOf(Unit unit) {
        return whereabouts.getOrDefault(unit, unit.hex());
    }

    /** A rectangle around the unit is nearly always a path that was written with a dash. */
    private void checkGoesSomewhere(CheckedStatement checked, String who, List<Unit> units, Instruction.Move move) {
        Waypoint goal = move.route().get(0);
        if (units.stream()
                .allMatch(unit -> unit.isOnMap()
                        && move.route().stream().allMatch(point -> point.area().contains(hexOf(unit))))) {
            if (goal.isRectangle()) {
                checked.error(BaseRule.MOVEMENT, say("unit.in-rectangle", who, goal.name()));
            } else {
                checked.warn(BaseRule.MOVEMENT, say("unit.there-already", who, goal.name()));
            }
        }
    }

    private void check(CheckedStatement checked, Unit unit, Instruction instruction) {
        if (following.contains(unit)) {
            checked.impossible(HouseRule.FORWARD_OBSERVERS, say("unit.following", unit));
        } else if (instruction instanceof Instruction.Stance stance) {
            checkStance(checked, unit, stance.change());
        } else if (instruction instanceof Instruction.Aim aim && aim.purpose() == Purpose.OVERRUN) {
            checkOverrun(checked, unit, aim.hex());
        } else if (instruction instanceof Instruction.Follow follow) {
            checkFollow(checked, unit, follow.company());
        } else if (instruction instanceof Instruction.Load load
                && checked.isSound()
                && hq.roster().named(load.carrier()).stream()
                        .noneMatch(carrier -> hexOf(carrier).equals(hexOf(unit)))) {
            hasOrders(checked, unit);
        } else if (instruction instanceof Instruction.Lay lay && hasOrders(checked, unit)) {
            checkWork(checked, unit, Objects.requireNonNullElse(lay.hex(), hexOf(unit)));
        } else if (instruction instanceof Instruction.Clear clear && hasOrders(checked, unit)) {
            checkWork(checked, unit, clear.hex());
        } else if (instruction instanceof Instruction.Move move && hasOrders(checked, unit)) {
            checkMove(checked, unit, move);
        } else if (instruction instanceof Instruction.Aim aim
                && hasOrders(checked, unit)
                && new SupplementCheck(hq, checked, unit).allows(aim)) {
            if (aim.purpose().isShot()) {
                checkFire(checked, unit, aim);
            } else {
                checkKeepsToPlan(checked, unit, hexOf(unit), Area.of(aim.hex()), aim.hex());
            }
        }
    }

    private boolean hasOrders(CheckedStatement checked, Unit unit) {
        if (hq.roamsFree(unit)) {
            return true;
        } else if (hq.plans().of(unit).isEmpty()) {
            checked.error(BaseRule.WITHOUT_ORDERS, say("unit.without-orders", unit))
                    .at(Area.of(unit.hex()), say("label.without-orders"));
        } else if (hq.standoffs().halts(unit)) {
            checked.error(HouseRule.MOVE_UNDER_CONTACT, say("unit.halted", unit))
                    .at(Area.of(unit.hex()), say("label.halted"));
        }
        return checked.isSound();
    }

    private void checkStance(CheckedStatement checked, Unit unit, Change change) {
        if (change == Change.HIDE && !hq.rules().sighting().canHide()) {
            checked.impossible(HouseRule.HIDDEN_TOWN, say("unit.no-hiding"));
        } else if (change == Change.HIDE && !hq.theatre().isVillage(hexOf(unit))) {
            checked.error(
                            HouseRule.HIDDEN_TOWN,
                            say("unit.no-village", unit, hq.map().label(hexOf(unit))))
                    .at(Area.of(hexOf(unit)), say("label.no-village"));
        }
    }

    private void checkFollow(CheckedStatement checked, Unit unit, String company) {
        if (unit.kind() != UnitKind.OBSERVER) {
            checked.error(HouseRule.FORWARD_OBSERVERS, say("unit.no-observer", unit));
        }
        if (!checked.isSound()) {
            return;
        }
        if (hq.roster().named(company).stream().allMatch(Unit::isGone)) {
            checked.impossible(HouseRule.FORWARD_OBSERVERS, new UnknownNames(hq).unknown(company));
        } else {
            hasOrders(checked, unit);
        }
    }

    private void checkWork(CheckedStatement checked, Unit pioneers, Hex hex) {
        checkMove(checked, pioneers, new Instruction.Move(List.of(Waypoint.at(hex, hq.map())), false));
    }

    private void checkMove(CheckedStatement checked, Unit unit, Instruction.Move move) {
        if (move.cautious() && !hq.rules().marching().canBeCautious()) {
            checked.warn(HouseRule.CAUTIOUS_MOVEMENT, say("unit.no-caution", unit));
        }
        Hex from = hexOf(unit);
        for (Waypoint waypoint : move.route()) {
            Hex to = waypoint.area().nearestTo(from);
            if (waypoint.area().stream().noneMatch(hex -> hq.theatre().canStand(unit.type(), hex))) {
                checked.impossible(
                                hq.theatre().movement().rule(),
                                say(
                                        "unit.cannot-enter",
                                        unit,
                                        waypoint.name(),
                                        hq.theatre().barrier(to)))
                        .at(waypoint.area(), say("label.cannot-enter"));
            }
            checkKeepsToPlan(checked, unit, from, waypoint.area(), to);
            from = to;
        }
    }

    private void checkKeepsToPlan(CheckedStatement checked, Unit unit, Hex from, Area goal, Hex to) {
        Optional<Plan> followed = hq.plans().of(unit).filter(plan -> !hq.roamsFree(unit));
        if (followed.isEmpty()) {
            return;
        }
        Plan plan = followed.get();
        String label = hq.map().label(to);
        if (!hq.boundaries().zoneOf(plan).overlaps(goal)) {
            checked.error(HouseRule.BOUNDARIES, say("unit.outside-zone", label, plan.name(), unit))
                    .at(Area.of(to), say("label.outside-the-zone"));
        } else if (hq.rules().command().instructionsKeepToPlan()) {
            Area axis = axis(plan, unit);
            if (axis.distanceTo(to) > LEEWAY && axis.distanceTo(to) >= axis.distanceTo(from)) {
                checked.error(BaseRule.OPSHEET_DISCIPLINE, say("unit.far-from-plan", label, LEEWAY, plan.name()))
                        .at(Area.of(to), say("label.far-from-the-plan"));
            } else if (goal.size() == 1
                    && hq.intelligence().seesEnemyAt(to)
                    && !hq.boundaries().mayAssault(unit, to)) {
                checked.error(BaseRule.OPSHEET_DISCIPLINE, say("unit.may-not-assault", unit, label))
                        .at(Area.of(to), say("label.may-not-assault"));
            }
        }
    }

    /** The opsheet's routes and objectives; while a unit falls back, its way back. */
    private Area axis(Plan plan, Unit unit) {
        Opsheet sheet = plan.sheet();
        List<List<Waypoint>> lines = new ArrayList<>();
        if (hq.plans().duty(unit).isFallingBack()) {
            lines.add(sheet.wayBack());
        } else {
            lines.add(leadingTo(sheet.route(), sheet.objective()));
            lines.add(leadingTo(sheet.alternate(), sheet.objective()));
            Stream.concat(sheet.all(Clause.Task.class).stream(), plan.conditions().tasks().stream())
                    .forEach(task -> lines.add(leadingTo(
                            task.route(), task.objective().isEmpty() ? sheet.objective() : task.objective())));
        }
        return lines.stream()
                .map(line ->
                        Waypoint.union(line).plus(Area.of(hq.theatre().grid().line(Waypoint.centres(line)))))
                .reduce(Area.NONE, Area::plus);
    }

    private static List<Waypoint> leadingTo(List<Waypoint> route, List<Waypoint> objective) {
        return Stream.concat(route.stream(), Stream.of(new Waypoint("", Waypoint.union(objective), true)))
                .toList();
    }

    private void checkOverrun(CheckedStatement checked, Unit unit, Hex hex) {
        String label = hq.map().label(hex);
        Rule rule = hq.actsWithoutOrders(unit) ? BaseRule.WITHOUT_ORDERS : BaseRule.ASSAULT;
        if (!unit.isVehicle()) {
            checked.error(rule, say("unit.no-vehicle", unit, label));
        } else if (!hq.intelligence().seesEnemyAt(hex)) {
            checked.error(rule, say("unit.nothing-to-overrun", label)).at(Area.of(hex), say("label.no-enemy-spotted"));
        } else if (!hq.actsWithoutOrders(unit)) {
            checkKeepsToPlan(checked, unit, hexOf(unit), Area.of(hex), hex);
        } else if (!isWithinOneMove(unit, hex)) {
            checked.error(rule, say("unit.overrun-too-far", unit, label)).at(Area.of(hex), say("label.too-far"));
        } else if (hq.plans()
                .of(unit)
                .filter(plan -> !hq.boundaries().zoneOf(plan).contains(hex))
                .isPresent()) {
            checked.error(HouseRule.BOUNDARIES, say("unit.overrun-outside-zone", label, unit))
                    .at(Area.of(hex), say("label.outside-the-zone"));
        }
    }

    private boolean isWithinOneMove(Unit unit, Hex hex) {
        return !unit.isAt(hex)
                && MovingStack.of(hq, List.of(unit), false).withinOneMove(unit).contains(hex);
    }

    private void checkFire(CheckedStatement checked, Unit unit, Instruction.Aim aim) {
        Hex hex = aim.hex();
        if (aim.purpose() == Purpose.SMOKE && unit.kind() != UnitKind.MORTAR) {
            checked.error(BaseRule.AREA_FIRE, say("unit.no-mortar"));
        } else {
            hq.boundaries()
                    .objection(unit, hex)
                    .ifPresent(objection -> checked.error(
                                    HouseRule.CROSS_BOUNDARY_FIRE, say("order.other-target", Words.of(objection)))
                            .at(Area.of(hex), say("label.no-leave-to-fire")));
        }
        if (checked.isSound()) {
            checkReach(checked, unit, hex);
        }
    }

    private void checkReach(CheckedStatement checked, Unit unit, Hex hex) {
        String label = hq.map().label(hex);
        if (hexOf(unit).distanceTo(hex) > unit.type().range()) {
            checked.error(
                            BaseRule.AREA_FIRE,
                            say(
                                    "unit.out-of-range",
                                    label,
                                    hexOf(unit).distanceTo(hex),
                                    unit,
                                    unit.type().range()))
                    .at(Area.of(hex), say("label.out-of-range"));
        } else if (Shot.isDirect(unit)
                && !hq.theatre()
                        .sight(hq.turn(), Area.NONE, hq.requests().hasIllum() ? Area.of(hex) : Area.NONE)
                        .isClear(hexOf(unit), hex)) {
            checked.error(
                            BaseRule.LINE_OF_SIGHT,
                            say("unit.out-of-sight", unit, label, hq.map().label(hexOf(unit))))
                    .at(Area.of(hex), say("label.out-of-sight"));
        } else if (unit.isHidden()
                && !hq.plans().duty(unit).instructions().contains(new Instruction.Stance(Change.UNHIDE))) {
            checked.error(HouseRule.HIDDEN_TOWN, say("unit.hidden", unit));
        } else if (!whereabouts.containsKey(unit) && checked.waived().isEmpty()) {
            warnOfObstacle(checked, unit, hex);
        }
    }

    /** What stands in the way now may have gone by the time of the shot. */
    private void warnOfObstacle(CheckedStatement checked, Unit unit, Hex hex) {
        hq.gunnery()
                .obstacle(unit, hex)
                .ifPresent(reason -> checked.warn(
                                switch (reason) {
                                    case MASKED -> HouseRule.FRIENDLY_MASK;
                                    case NO_SIGHT -> BaseRule.LINE_OF_SIGHT;
                                    case IN_THE_RIVER -> GridMovement.RULE;
                                    default -> BaseRule.AREA_FIRE;
                                },
                                say("unit.no-shot", unit, reason.words()))
                        .at(Area.of(hex), say("label.no-shot-now")));
        if (unit.mode() == UnitMode.MOVE && !unit.type().firesOnTheMove()) {
            checked.warn(BaseRule.MOVEMENT, say("unit.in-move-mode", unit));
        }
    }
}

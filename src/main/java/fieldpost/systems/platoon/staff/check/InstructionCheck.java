package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Wording;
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
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.StackStep;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks instructions for single units, each from where the unit's earlier lines will have left it. */
final class InstructionCheck {
    private static final int LEEWAY = 3;

    private final Headquarters hq;
    private final Map<Unit, Hex> whereabouts = new HashMap<>();
    private final Set<Unit> following = new HashSet<>();

    InstructionCheck(Headquarters hq) {
        this.hq = hq;
    }

    void take(CheckedStatement paper, Instruction.For order) {
        List<Unit> units = hq.roster().named(order.who()).stream()
                .filter(unit -> !unit.isLost() && unit.formation().equals(paper.seat()))
                .toList();
        if (units.isEmpty()) {
            paper.error(BaseRule.OPSHEET, new UnknownNames(hq).notYours(order.who()));
        }
        Instruction instruction = order.instruction();
        units.forEach(unit -> check(paper, unit, instruction));
        if (instruction instanceof Instruction.Move move && paper.isSound()) {
            checkGoesSomewhere(paper, order.who(), units, move);
        }
        for (Unit unit : paper.isSound() ? units : List.<Unit>of()) {
            UnitDuty duty = hq.plans().duty(unit);
            duty.instruct(SupplementCheck.resumed(instruction, duty), hq.turn());
            duty.excuseFrom(paper.waived());
            if (instruction instanceof Instruction.Follow) {
                following.add(unit);
            }
            if (instruction instanceof Instruction.Move move) {
                whereabouts.put(
                        unit, move.route().get(move.route().size() - 1).area().nearestTo(hexOf(unit)));
            }
        }
    }

    private Hex hexOf(Unit unit) {
        return whereabouts.getOrDefault(unit, unit.hex());
    }

    /** A rectangle around the unit is nearly always a path that was written with a dash. */
    private void checkGoesSomewhere(CheckedStatement paper, String who, List<Unit> units, Instruction.Move move) {
        Waypoint goal = move.route().get(0);
        if (units.stream()
                .allMatch(unit -> unit.isOnMap()
                        && move.route().stream().allMatch(point -> point.area().contains(hexOf(unit))))) {
            if (goal.isRectangle()) {
                paper.error(
                        BaseRule.MOVEMENT,
                        who + " is in the rectangle " + goal.name()
                                + " already, and would not move. Write the hex to go to.");
            } else {
                paper.warn(BaseRule.MOVEMENT, who + " is at " + goal.name() + " already, and will not move.");
            }
        }
    }

    private void check(CheckedStatement paper, Unit unit, Instruction instruction) {
        if (following.contains(unit)) {
            paper.error(
                    HouseRule.FORWARD_OBSERVERS,
                    unit
                            + " follows until a later turn's instruction, and would never come to this line. Put it first.");
        } else if (instruction instanceof Instruction.Stance stance) {
            checkStance(paper, unit, stance.change());
        } else if (instruction instanceof Instruction.Aim aim && aim.purpose() == Purpose.OVERRUN) {
            checkOverrun(paper, unit, aim.hex());
        } else if (instruction instanceof Instruction.Follow follow) {
            checkFollow(paper, unit, follow.company());
        } else if (instruction instanceof Instruction.Move move && hasOrders(paper, unit)) {
            checkMove(paper, unit, move);
        } else if (instruction instanceof Instruction.Aim aim
                && hasOrders(paper, unit)
                && new SupplementCheck(hq, paper, unit).allows(aim)) {
            if (aim.purpose().isShot()) {
                checkFire(paper, unit, aim);
            } else {
                checkKeepsToPlan(paper, unit, hexOf(unit), Area.of(aim.hex()), aim.hex());
            }
        }
    }

    private boolean hasOrders(CheckedStatement paper, Unit unit) {
        if (hq.roamsFree(unit)) {
            return true;
        } else if (hq.plans().of(unit).isEmpty()) {
            paper.error(
                            BaseRule.WITHOUT_ORDERS,
                            unit
                                    + " is on no opsheet that is in effect, so it cannot be told to move or fire. Put it on one first.")
                    .at(Area.of(unit.hex()), "without orders");
        } else if (hq.standoffs().halts(unit)) {
            paper.error(
                            HouseRule.MOVE_UNDER_CONTACT,
                            unit
                                    + " is halted by contact and acts as if without orders, so it cannot be told to move or fire. Wait, or send a new opsheet.")
                    .at(Area.of(unit.hex()), "halted");
        }
        return paper.isSound();
    }

    private void checkStance(CheckedStatement paper, Unit unit, Change change) {
        if (change == Change.HIDE && !hq.rules().sighting().canHide()) {
            paper.error(HouseRule.HIDDEN_TOWN, "Units cannot hide in this game. Remove the line.");
        } else if (change == Change.HIDE && !hq.theatre().isVillage(hexOf(unit))) {
            paper.error(
                            HouseRule.HIDDEN_TOWN,
                            unit + " can hide only in a village hex, and "
                                    + hq.map().label(hexOf(unit)) + " is none. Move it into one first.")
                    .at(Area.of(hexOf(unit)), "no village");
        }
    }

    private void checkFollow(CheckedStatement paper, Unit unit, String company) {
        if (unit.kind() != UnitKind.OBSERVER) {
            paper.error(
                    HouseRule.FORWARD_OBSERVERS,
                    "Only an observer can be told to follow. Put " + unit + " on the company's opsheet instead.");
        } else if (hq.roster().named(company).stream().allMatch(Unit::isLost)) {
            paper.error(HouseRule.FORWARD_OBSERVERS, new UnknownNames(hq).unknown(company));
        } else {
            hasOrders(paper, unit);
        }
    }

    private void checkMove(CheckedStatement paper, Unit unit, Instruction.Move move) {
        if (move.cautious() && !hq.rules().marching().canBeCautious()) {
            paper.warn(
                    HouseRule.CAUTIOUS_MOVEMENT, "This game has no cautious movement, so " + unit + " moves as usual.");
        }
        Hex from = hexOf(unit);
        for (Waypoint waypoint : move.route()) {
            Hex to = waypoint.area().nearestTo(from);
            if (waypoint.area().stream().noneMatch(hex -> hq.theatre().canStand(unit.type(), hex))) {
                paper.error(
                                hq.theatre().movement().rule(),
                                unit + " cannot enter " + waypoint.name() + ", which is "
                                        + hq.theatre().barrier(to) + ". Choose another hex.")
                        .at(waypoint.area(), "cannot enter");
            }
            checkKeepsToPlan(paper, unit, from, waypoint.area(), to);
            from = to;
        }
    }

    private void checkKeepsToPlan(CheckedStatement paper, Unit unit, Hex from, Area goal, Hex to) {
        Optional<Plan> followed = hq.plans().of(unit).filter(plan -> !hq.roamsFree(unit));
        if (followed.isEmpty()) {
            return;
        }
        Plan plan = followed.get();
        String label = hq.map().label(to);
        if (!hq.boundaries().zoneOf(plan).overlaps(goal)) {
            paper.error(
                            HouseRule.BOUNDARIES,
                            label + " lies outside the zone of opsheet " + plan.name() + ". Keep " + unit
                                    + " inside it, or amend the zone.")
                    .at(Area.of(to), "outside the zone");
        } else if (hq.rules().command().instructionsKeepToPlan()) {
            Area axis = axis(plan, unit);
            if (axis.distanceTo(to) > LEEWAY && axis.distanceTo(to) >= axis.distanceTo(from)) {
                paper.error(
                                BaseRule.OPSHEET_DISCIPLINE,
                                label + " is more than " + LEEWAY + " hexes from the routes and objectives of opsheet "
                                        + plan.name() + ". Stay nearer, or send a new opsheet.")
                        .at(Area.of(to), "far from the plan");
            } else if (goal.size() == 1
                    && hq.intelligence().seesEnemyAt(to)
                    && !hq.plans().mayAssault(unit, to)) {
                paper.error(
                                BaseRule.OPSHEET_DISCIPLINE,
                                unit
                                        + " may assault only under an attack opsheet, or to retake its objective. Stop short of "
                                        + label + ", or send an attack.")
                        .at(Area.of(to), "may not assault");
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
            sheet.all(Clause.Task.class)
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

    private void checkOverrun(CheckedStatement paper, Unit unit, Hex hex) {
        String label = hq.map().label(hex);
        Rule rule = hq.actsWithoutOrders(unit) ? BaseRule.WITHOUT_ORDERS : BaseRule.ASSAULT;
        if (!unit.isVehicle()) {
            paper.error(
                    rule,
                    "Only vehicles overrun. To assault, tell " + unit + " to move to " + label
                            + " under an attack opsheet.");
        } else if (!hq.intelligence().seesEnemyAt(hex)) {
            paper.error(
                            rule,
                            "No enemy is spotted at " + label
                                    + ", so there is nothing to overrun. Name the hex of a current contact.")
                    .at(Area.of(hex), "no enemy spotted");
        } else if (!hq.actsWithoutOrders(unit)) {
            checkKeepsToPlan(paper, unit, hexOf(unit), Area.of(hex), hex);
        } else if (!isWithinOneMove(unit, hex)) {
            paper.error(
                            rule,
                            "Without orders " + unit + " may overrun only within one move, and " + label
                                    + " is farther. Put it on an attack opsheet.")
                    .at(Area.of(hex), "too far");
        } else if (hq.plans()
                .of(unit)
                .filter(plan -> !hq.boundaries().zoneOf(plan).contains(hex))
                .isPresent()) {
            paper.error(HouseRule.BOUNDARIES, label + " lies outside the zone of " + unit + ". Amend the zone first.")
                    .at(Area.of(hex), "outside the zone");
        }
    }

    private boolean isWithinOneMove(Unit unit, Hex hex) {
        return !unit.isAt(hex)
                && StackStep.of(hq, List.of(unit), false).withinOneMove(unit).contains(hex);
    }

    private void checkFire(CheckedStatement paper, Unit unit, Instruction.Aim aim) {
        Hex hex = aim.hex();
        String label = hq.map().label(hex);
        Optional<Fact> objection = hq.boundaries().objection(unit, hex);
        if (aim.purpose() == Purpose.SMOKE && unit.kind() != UnitKind.MORTAR) {
            paper.error(BaseRule.AREA_FIRE, "Only mortars lay smoke. Ask the artillery for it instead.");
        } else if (objection.isPresent()) {
            paper.error(HouseRule.CROSS_BOUNDARY_FIRE, Wording.of(objection.get()) + ". Choose another target.")
                    .at(Area.of(hex), "no leave to fire");
        } else if (hexOf(unit).distanceTo(hex) > unit.type().range()) {
            paper.error(
                            BaseRule.AREA_FIRE,
                            label + " is " + hexOf(unit).distanceTo(hex) + " hexes away, and " + unit + " reaches "
                                    + unit.type().range() + ". Choose a nearer target.")
                    .at(Area.of(hex), "out of range");
        } else if (Shot.isDirect(unit)
                && !hq.theatre().sight(hq.turn(), Area.NONE).isClear(hexOf(unit), hex)) {
            paper.error(
                            BaseRule.LINE_OF_SIGHT,
                            unit + " cannot see " + label + " from " + hq.map().label(hexOf(unit))
                                    + ". Choose another target, or move it first.")
                    .at(Area.of(hex), "out of sight");
        } else if (unit.isHidden()
                && !hq.plans().duty(unit).instructions().contains(new Instruction.Stance(Change.UNHIDE))) {
            paper.error(
                    HouseRule.HIDDEN_TOWN,
                    unit + " is hidden and cannot fire. Tell it to unhide first; it then fires a turn later.");
        } else if (!whereabouts.containsKey(unit)) {
            warnOfObstacle(paper, unit, hex);
        }
    }

    /** What stands in the way now may have gone by the time of the shot. */
    private void warnOfObstacle(CheckedStatement paper, Unit unit, Hex hex) {
        hq.gunnery()
                .obstacle(unit, hex)
                .ifPresent(reason -> paper.warn(
                                switch (reason) {
                                    case MASKED -> HouseRule.FRIENDLY_MASK;
                                    case NO_SIGHT -> BaseRule.LINE_OF_SIGHT;
                                    case IN_THE_RIVER -> GridMovement.RULE;
                                    default -> BaseRule.AREA_FIRE;
                                },
                                "As things stand, " + unit + " " + reason.words() + ".")
                        .at(Area.of(hex), "no shot now"));
        if (unit.mode() == UnitMode.MOVE && !unit.type().firesOnTheMove()) {
            paper.warn(
                    BaseRule.MOVEMENT,
                    unit + " is in move mode. It goes to fire mode this turn, and fires in the next.");
        }
    }
}

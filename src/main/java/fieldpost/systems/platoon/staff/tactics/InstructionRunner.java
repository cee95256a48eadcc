package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.FireTemplate;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Instruction.Change;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Carries out what single units were told, in the order written. */
record InstructionRunner(StaffPhase phase) {
    private Headquarters hq() {
        return phase.hq();
    }

    boolean isToFire(Unit unit) {
        return next(unit)
                .filter(next ->
                        next instanceof Instruction.Aim aim && aim.purpose().isShot())
                .isPresent();
    }

    private Optional<Instruction> next(Unit unit) {
        return phase.duty(unit).nextInstruction();
    }

    /** Fire comes before movement, so that units told to fire at one hex can do it together. */
    void fire() {
        for (Unit unit : hq().roster().where(Unit::canAct)) {
            while (next(unit)
                    .filter(next -> next instanceof Instruction.Stance stance && isAlreadySo(unit, stance.change()))
                    .isPresent()) {
                phase.instructionDone(unit);
            }
        }
        hq().roster()
                .where(unit -> unit.canAct() && isToFire(unit))
                .forEach(unit -> next(unit).filter(next -> unit.canAct()).ifPresent(next -> obey(unit, next)));
    }

    void carryOut(Unit unit) {
        boolean goesOn = true;
        while (goesOn && unit.canAct()) {
            goesOn = next(unit).map(next -> obey(unit, next)).orElse(false);
        }
    }

    /** Says whether the instruction is over, so that the next may begin. */
    private boolean obey(Unit unit, Instruction instruction) {
        Loading loading = new Loading(phase);
        if (instruction instanceof Instruction.Load load) {
            return loading.load(unit, load, march(List.of(unit))) && done(unit);
        }
        if (instruction instanceof Instruction.Unload) {
            loading.unload(unit);
            return done(unit);
        }
        if (unit.isCarried() && !loading.staysAboard(unit, instruction)) {
            loading.unload(unit);
            if (isToFire(unit)) {
                phase.deploy(unit);
                phase.explain(unit, HaltReason.DEPLOYING);
            }
        }
        if (instruction instanceof Instruction.Stance stance) {
            return adopt(unit, stance.change());
        }
        if (instruction instanceof Instruction.Aim aim && aim.purpose() == Purpose.OVERRUN) {
            return overrun(unit, aim);
        }
        if (hq().actsWithoutOrders(unit)) {
            boolean isHalted = hq().plans().of(unit).isPresent();
            phase.explain(unit, isHalted ? HaltReason.HALTED_BY_CONTACT : HaltReason.NO_ORDERS);
            return !isHalted && done(unit);
        }
        if (instruction instanceof Instruction.Move move) {
            return move(unit, move);
        }
        if (instruction instanceof Instruction.Lay lay) {
            return new PioneerWork(phase, unit).lay(lay, march(List.of(unit)));
        }
        if (instruction instanceof Instruction.Clear clear) {
            return new PioneerWork(phase, unit).clear(clear, march(List.of(unit)));
        }
        if (instruction instanceof Instruction.Follow follow) {
            new ObserverPosition(phase).accompany(unit, hq().roster().named(follow.company()));
            return false;
        }
        Instruction.Aim aim = (Instruction.Aim) instruction;
        if (aim.purpose() == Purpose.BREAK_IN) {
            return breakIn(unit, aim.hex());
        }
        return aim.purpose().isShot() ? shoot(unit, aim) : overrun(unit, aim);
    }

    /** It takes a whole turn beside the train. */
    private boolean breakIn(Unit unit, Hex hex) {
        boolean isSeen = hq().intelligence().seesVehicleAt(hex);
        if (isSeen && unit.hex().distanceTo(hex) > 1) {
            Area beside = FireTemplate.of(hq().theatre()).over(hex).minus(Area.of(hex));
            return march(List.of(unit)).to(beside) == March.Ending.NEAREST && done(unit);
        } else if (isSeen && !unit.isFresh()) {
            return false;
        } else if (isSeen && phase.actions().breakIn(unit, hex)) {
            phase.duty(unit).continueWith(new Instruction.Aim(Purpose.BOARD, hex));
            phase.explain(unit, HaltReason.BREAKING_IN);
            return false;
        }
        phase.explain(unit, HaltReason.NO_TRAIN);
        return done(unit);
    }

    private boolean done(Unit unit) {
        phase.instructionDone(unit);
        return true;
    }

    private boolean isAlreadySo(Unit unit, Change change) {
        return switch (change) {
            case HOLD -> phase.duty(unit).instructions().size() > 1;
            case DIG ->
                unit.mode() == UnitMode.DUG_IN
                        && phase.duty(unit).instructions().size() > 1;
            case HIDE -> unit.isHidden();
            case UNHIDE -> !unit.isHidden();
            case MODE_MOVE -> unit.mode() == UnitMode.MOVE;
            case MODE_FIRE -> unit.mode() != UnitMode.MOVE;
        };
    }

    private boolean adopt(Unit unit, Change change) {
        if (isAlreadySo(unit, change)) {
            return done(unit);
        }
        if (change == Change.HOLD) {
            phase.explain(unit, unit.isHidden() ? HaltReason.HIDING : HaltReason.TOLD_TO_HOLD);
            return false;
        }
        if (change == Change.DIG) {
            return dig(unit);
        }
        if (change == Change.HIDE
                && !hq().theatre().isVillage(unit.hex())
                && !phase.duty(unit).isExcusedFrom(HouseRule.HIDDEN_TOWN)) {
            phase.explain(unit, HaltReason.NO_VILLAGE);
            return done(unit);
        }
        if (change != Change.MODE_FIRE && !unit.canPay(unit.allowance().half())) {
            return false;
        }
        if (change == Change.HIDE || change == Change.UNHIDE) {
            phase.actions().hide(unit, change == Change.HIDE);
        } else {
            phase.actions().changeMode(unit, change == Change.MODE_MOVE ? UnitMode.MOVE : UnitMode.FIRE);
        }
        return done(unit);
    }

    private boolean dig(Unit unit) {
        if (unit.mode() == UnitMode.DUG_IN) {
            return done(unit);
        }
        phase.deploy(unit);
        if (hq().journal().trail(unit).isEmpty()) {
            unit.dig();
            phase.explain(unit, HaltReason.DIGGING);
        }
        return false;
    }

    private boolean shoot(Unit unit, Instruction.Aim aim) {
        if (!unit.isFresh()) {
            return false;
        }
        if (phase.duty(unit).isExcusedFrom(HouseRule.HIDDEN_TOWN)) {
            unit.hide(false);
        }
        if (!unit.canFire() && unit.mode() == UnitMode.MOVE && !unit.isHidden()) {
            phase.deploy(unit);
            phase.explain(unit, HaltReason.DEPLOYING);
            return false;
        }
        Optional<HaltReason> obstacle = obstacle(unit, aim);
        if (obstacle.isPresent()) {
            phase.explain(unit, obstacle.get());
            return done(unit);
        }
        if (aim.purpose() == Purpose.SUPPRESS) {
            done(unit);
            phase.actions().suppress(unit, aim.hex());
            hq().triggers().read();
            return true;
        } else if (aim.purpose() == Purpose.SMOKE) {
            phase.actions().laySmoke(unit, aim.hex());
            return done(unit);
        }
        List<Unit> firers = hq().roster()
                .where(other -> other.isFresh()
                        && next(other).equals(Optional.of(aim))
                        && obstacle(other, aim).isEmpty()
                        && !hq().actsWithoutOrders(other));
        firers.forEach(this::done);
        phase.fire(firers, aim.hex());
        return true;
    }

    private Optional<HaltReason> obstacle(Unit unit, Instruction.Aim aim) {
        if (!unit.canFire()) {
            return Optional.of(unit.isHidden() ? HaltReason.HIDING : HaltReason.SHAKEN);
        }
        return hq().gunnery()
                .obstacle(unit, aim.hex())
                .filter(reason -> aim.purpose() != Purpose.SMOKE || reason != HaltReason.FRIENDS_IN_TARGET);
    }

    private boolean overrun(Unit unit, Instruction.Aim aim) {
        if (aim.purpose() == Purpose.BOARD && !hq().intelligence().seesVehicleAt(aim.hex())) {
            phase.explain(unit, HaltReason.NO_TRAIN);
            return done(unit);
        } else if (!hq().intelligence().seesEnemyAt(aim.hex())) {
            phase.explain(unit, aim.purpose() == Purpose.CHARGE ? HaltReason.NOBODY_TO_CHARGE : HaltReason.TARGET_GONE);
            return done(unit);
        }
        List<Unit> stack = companions(unit, aim, other -> true);
        March.Ending ending = march(stack).assaulting(true).to(Area.of(aim.hex()));
        stack.forEach(phase::passWaypoints);
        boolean isOver = ending != March.Ending.STOPPED
                || hq().actsWithoutOrders(unit)
                || stack.stream().anyMatch(each -> hq().journal().trail(each).contains(aim.hex()));
        if (isOver) {
            stillTold(stack, aim).forEach(this::done);
        }
        return isOver;
    }

    private March march(List<Unit> stack) {
        March march = new March(phase, stack).closingUp();
        return phase.duty(stack.get(0)).isExcusedFrom(HouseRule.BOUNDARIES) ? march.acrossBoundaries() : march;
    }

    /** A condition that fired on the way may have told some of them something else. */
    private List<Unit> stillTold(List<Unit> stack, Instruction instruction) {
        return stack.stream()
                .filter(unit -> next(unit).equals(Optional.of(instruction)))
                .toList();
    }

    private boolean move(Unit unit, Instruction.Move move) {
        if (!isReadyToGo(unit, move)) {
            return false;
        }
        Area goal = move.route().get(0).area();
        List<Unit> stack = stackFor(unit, move);
        List<Unit> all = MovingStack.of(hq(), stack, false).withLoads();
        boolean isExcused = phase.duty(unit).isExcusedFrom(BaseRule.OPSHEET_DISCIPLINE);
        boolean assaults = goal.stream()
                        .allMatch(hex -> hq().intelligence().seesEnemyAt(hex)
                                && (isExcused || hq().boundaries().mayAssault(unit, hex)))
                && unit.kind() != UnitKind.OBSERVER;
        March.Ending ending = march(stack)
                .cautiously(move.cautious())
                .assaulting(assaults)
                .until(() -> hq().standoffs().halts(unit))
                .to(goal);
        all.forEach(phase::passWaypoints);
        boolean wasThrownBack = hq().journal().trail(unit).stream().skip(1).anyMatch(goal::contains) && assaults;
        if (ending == March.Ending.STOPPED && !wasThrownBack) {
            return false;
        }
        List<Waypoint> rest = move.route().subList(1, move.route().size());
        for (Unit each : stillTold(all, move)) {
            if (rest.isEmpty()) {
                done(each);
                if (goal.contains(each.hex())) {
                    new Departure(phase).leaveIfDone(each);
                }
            } else {
                phase.duty(each).continueWith(new Instruction.Move(List.copyOf(rest), move.cautious()));
            }
        }
        return true;
    }

    /** A load leaves its move to its carrier, and a carrier waits for those that are told to get in. */
    private boolean isReadyToGo(Unit unit, Instruction.Move move) {
        Loading loading = new Loading(phase);
        loading.awaitedBy(unit).forEach(this::carryOut);
        if (!loading.awaitedBy(unit).isEmpty()) {
            phase.explain(unit, HaltReason.AWAITING_LOAD);
            return false;
        }
        if (!isAssault(move)) {
            loading.shareCarriers(companions(unit, move, other -> true));
        }
        return !unit.isCarried();
    }

    private boolean isAssault(Instruction.Move move) {
        return move.route().stream()
                .anyMatch(waypoint -> waypoint.area().stream().allMatch(hq().intelligence()::seesEnemyAt));
    }

    /** Units with the same move go as a stack if they keep the same pace, assault together, or can ride. */
    private List<Unit> stackFor(Unit unit, Instruction.Move move) {
        if (isAssault(move)) {
            return companions(unit, move, other -> true);
        }
        MovingStack all = MovingStack.of(hq(), companions(unit, move, other -> true), false);
        if (all.riders().containsKey(unit) || all.riders().containsValue(unit)) {
            return companions(
                    unit,
                    move,
                    other -> all.riders().containsKey(other) || all.riders().containsValue(other));
        }
        return companions(
                unit,
                move,
                other -> !all.riders().containsKey(other)
                        && other.type().equals(unit.type())
                        && other.mode() == unit.mode()
                        && other.isHidden() == unit.isHidden());
    }

    /** The unit, and those in its hex with the same next instruction under the same opsheet. */
    private List<Unit> companions(Unit unit, Instruction instruction, Predicate<Unit> fits) {
        List<Unit> stack = new ArrayList<>(List.of(unit));
        stack.addAll(hq().roster()
                .where(other -> !other.equals(unit)
                        && other.isAt(unit.hex())
                        && other.canAct()
                        && other.isSteady()
                        && !other.isCarried()
                        && next(other).equals(Optional.of(instruction))
                        && hq().plans().of(other).equals(hq().plans().of(unit))
                        && fits.test(other)
                        && new Loading(phase).awaitedBy(other).isEmpty()));
        return stack;
    }
}

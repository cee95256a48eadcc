package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Instruction.Change;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warns of a sound instruction that will do nothing. It sees each line before the units are given it. */
final class IdleInstructionCheck {

    private final Headquarters hq;
    private final Set<Unit> told = new HashSet<>();
    /** Each line that says {@code hold}, with the units that no later line has told anything else. */
    private final Map<CheckedStatement, Set<Unit>> holds = new LinkedHashMap<>();

    IdleInstructionCheck(Headquarters hq) {
        this.hq = hq;
    }

    void check(CheckedStatement checked, Instruction.For order, List<Unit> units) {
        holds.forEach((hold, holding) -> {
            if (holding.removeAll(units) && holding.isEmpty()) {
                hold.warn(
                        BaseRule.OPSHEET,
                        say("unit.hold-overruled", checked.statement().line()));
            }
        });
        if (order.instruction() instanceof Instruction.Move move) {
            move.route().forEach(point -> checkReach(checked, units, point));
        } else if (order.instruction() instanceof Instruction.Stance stance) {
            Change change = stance.change();
            if (change == Change.HOLD) {
                holds.put(checked, new HashSet<>(units));
            } else if (units.stream().allMatch(unit -> changesNothing(unit, stance))) {
                checked.warn(
                        change == Change.HIDE || change == Change.UNHIDE ? HouseRule.HIDDEN_TOWN : BaseRule.MOVEMENT,
                        say("unit.already-so", order.who(), Names.of(change).replace("-", "")));
            }
        }
        told.addAll(units);
    }

    private void checkReach(CheckedStatement checked, List<Unit> units, Waypoint point) {
        List<Unit> barred = units.stream()
                .filter(unit -> new UnitReach(hq, unit).isBarredByGround(point.area()))
                .toList();
        if (!barred.isEmpty()) {
            checked.warn(hq.theatre().movement().rule(), say("unit.no-way", hq.nameOf(barred), point.name()))
                    .at(point.area(), say("label.out-of-reach"));
        }
    }

    /** A turn's first line ends what is left from earlier turns, and that may be all that it is for. */
    private boolean changesNothing(Unit unit, Instruction.Stance stance) {
        List<Instruction> before = hq.plans().duty(unit).instructions();
        if (before.isEmpty()) {
            return unit.isOnMap() && isAlreadySo(unit, stance.change());
        }
        boolean isNeverHidden = !unit.isHidden() && !before.contains(new Instruction.Stance(Change.HIDE));
        return told.contains(unit)
                && (before.get(before.size() - 1).equals(stance)
                        || (stance.change() == Change.UNHIDE && isNeverHidden));
    }

    private static boolean isAlreadySo(Unit unit, Change change) {
        return switch (change) {
            case HOLD -> false;
            case DIG -> unit.mode() == UnitMode.DUG_IN;
            case HIDE -> unit.isHidden();
            case UNHIDE -> !unit.isHidden();
            case MODE_MOVE -> unit.mode() == UnitMode.MOVE;
            case MODE_FIRE -> unit.mode() != UnitMode.MOVE;
        };
    }
}

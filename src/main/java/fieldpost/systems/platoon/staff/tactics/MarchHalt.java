package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Where a march ends for this turn, when its way would leave it in a hex that does not suit it.
 *
 * @param objection to a step from one hex to the next, if it has any
 */
record MarchHalt(MovingStack stride, List<Hex> way, Area goal, BiFunction<Hex, Hex, Optional<HaltReason>> objection) {
    /** The hexes to enter instead, which may be none, and why it goes no farther. */
    record Early(List<Hex> steps, HaltReason reason) {}

    /** Empty if the way will do. One that goes on from its goal in the same turn does not halt there. */
    Optional<Early> early(boolean goesOn) {
        int length = lengthThisTurn();
        if (length == 0 || (goesOn && length == way.size())) {
            return Optional.empty();
        }
        Hex end = way.get(length - 1);
        return ground().objection(end).flatMap(fault -> {
            List<Hex> steps = withAnotherEnd(length);
            boolean hasFarther = length < way.size();
            Optional<HaltReason> ahead = hasFarther ? objection.apply(end, way.get(length)) : Optional.empty();
            boolean leadsOn = hasFarther && !ahead.equals(Optional.of(HaltReason.AWAITING_PIONEERS));
            if (steps.isEmpty() && leadsOn && mustSqueezeInto(end)) {
                return Optional.empty();
            }
            return Optional.of(
                    new Early(steps, fault == HaltReason.MADE_ROOM ? ahead.orElse(HaltReason.NO_ROOM) : fault));
        });
    }

    private Headquarters hq() {
        return stride.hq();
    }

    private Unit leader() {
        return stride.units().get(0);
    }

    private StandingGround ground() {
        return new StandingGround(hq(), leader());
    }

    private int lengthThisTurn() {
        int reach = stride.reach(way);
        int length = 0;
        while (length < reach && mayEnd(way.subList(0, length + 1))) {
            length++;
        }
        return length;
    }

    private boolean mayEnd(List<Hex> steps) {
        Hex from = steps.size() > 1 ? steps.get(steps.size() - 2) : stride.hex();
        return objection.apply(from, steps.get(steps.size() - 1)).isEmpty();
    }

    /** A single step aside must gain ground, or the unit would shuffle behind those ahead. */
    private List<Hex> withAnotherEnd(int length) {
        StandingGround ground = ground();
        Hex start = stride.hex();
        boolean mustLeave = !ground.suits(start);
        return hq().roster().spacingFor(leader()).endingWithRoom(start, way.subList(0, length), steps -> {
            Hex end = steps.get(steps.size() - 1);
            return hq().theatre().grid().contains(end)
                    && (way.contains(end) || steps.size() > 1 || mustLeave || gainsGround(end))
                    && ground.isUsable(end)
                    && mayEnd(steps)
                    && stride.reach(steps) == steps.size();
        });
    }

    private boolean gainsGround(Hex aside) {
        return way.size() > 1
                ? hq().theatre().detours(Area.of(way.get(1)), leader()).to(aside) == 1
                : goal.contains(aside);
    }

    /** In a defile it waits for those who are moving on, and closes up for a turn on those who are not. */
    private boolean mustSqueezeInto(Hex hex) {
        return hq().journal().trail(leader()).isEmpty()
                && ground().danger(hex).isEmpty()
                && hq().roster().at(hex).stream()
                        .allMatch(other -> hq().journal().trail(other).isEmpty());
    }
}

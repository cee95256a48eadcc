package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.MovingStack.Headway;
import java.util.Optional;

/** How far a unit has come on a march of several turns, if nothing delays it. The first move is number 1. */
record MarchProgress(MovingStack stride, int move, Headway headway) implements Comparable<MarchProgress> {

    /** From where it is, or from where it will have halted. */
    static MarchProgress settingOff(MovingStack stride, Hex start) {
        Unit unit = stride.units().get(0);
        return new MarchProgress(
                stride,
                1,
                start.equals(unit.hex())
                        ? stride.settingOff(unit)
                        : Headway.fresh(start, unit.allowance().half()));
    }

    Hex hex() {
        return headway.hex();
    }

    /** One hex on, in this move or else in the next. Empty if the ground bars it. */
    Optional<MarchProgress> onTo(Hex to) {
        Unit unit = stride.units().get(0);
        Optional<Headway> next = stride.next(unit, headway, to);
        if (next.isPresent()) {
            return Optional.of(new MarchProgress(stride, move, next.get()));
        }
        next = stride.next(unit, Headway.fresh(hex(), 0), to);
        return next.isPresent() ? Optional.of(new MarchProgress(stride, move + 1, next.get())) : Optional.empty();
    }

    /** The sooner first. */
    @Override
    public int compareTo(MarchProgress other) {
        return move != other.move ? move - other.move : headway.spent() - other.headway.spent();
    }
}

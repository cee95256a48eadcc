package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.MovingStack.Headway;
import org.jspecify.annotations.Nullable;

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

    /** One hex on, in this move or else in the next. Null if the ground bars it. */
    @Nullable
    MarchProgress onTo(Hex to) {
        Unit unit = stride.units().get(0);
        Headway now = stride.next(unit, headway, to);
        Headway next = now == null ? stride.next(unit, Headway.fresh(hex(), 0), to) : now;
        return next == null ? null : new MarchProgress(stride, now == null ? move + 1 : move, next);
    }

    /** The sooner first. */
    @Override
    public int compareTo(MarchProgress other) {
        return move != other.move ? move - other.move : headway.spent() - other.headway.spent();
    }
}

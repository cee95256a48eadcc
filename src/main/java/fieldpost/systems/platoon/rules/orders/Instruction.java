package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Waypoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a single unit is told to do. */
public sealed interface Instruction {
    record Move(List<Waypoint> route, boolean cautious) implements Instruction {}

    record Aim(Purpose purpose, Hex hex) implements Instruction {}

    record Follow(String company) implements Instruction {}

    record Stance(Change change) implements Instruction {}

    /** Mines in a hex; with none, in the one where the unit then is. */
    record Lay(@Nullable Hex hex) implements Instruction {}

    record Clear(Hex hex) implements Instruction {}

    /** The carrier may be a company, for whichever of its carriers is nearest and has room. */
    record Load(String carrier) implements Instruction {}

    /** For a load, or for a carrier with all that is in it. */
    record Unload() implements Instruction {}

    enum Purpose {
        FIRE,
        SMOKE,
        OVERRUN,
        SUPPRESS,
        CHARGE,
        BREAK_IN,
        /** What is left of an order to board, once the unit has broken in. */
        BOARD;

        public boolean isShot() {
            return this == FIRE || this == SMOKE || this == SUPPRESS;
        }
    }

    enum Change {
        HOLD,
        DIG,
        HIDE,
        UNHIDE,
        MODE_MOVE,
        MODE_FIRE
    }

    /** The statement: an instruction for a unit, or for each unit of a company. */
    record For(String who, Instruction instruction) implements Order {}
}

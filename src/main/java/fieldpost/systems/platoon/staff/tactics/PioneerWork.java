package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.KnownMines;
import fieldpost.systems.platoon.staff.MovingStack;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One unit's instruction to lay or clear mines. It goes to the place, and then gives whole turns to the job. */
record PioneerWork(StaffPhase phase, Unit pioneers) {
    private Headquarters hq() {
        return phase.hq();
    }

    /** Says whether the instruction is over. */
    boolean lay(Instruction.Lay lay, March march) {
        Hex hex = Objects.requireNonNullElse(lay.hex(), pioneers.hex());
        if (pioneers.isAt(hex) && hq().mines().own().contains(hex)) {
            phase.instructionDone(pioneers);
            return true;
        }
        return carryOut(KnownMines.Job.LAY, hex, Area.of(hex), march);
    }

    /** Says whether the instruction is over. */
    boolean clear(Instruction.Clear clear, March march) {
        boolean isOver = carryOut(KnownMines.Job.CLEAR, clear.hex(), placesToClear(clear.hex()), march);
        if (isOver && !pioneers.canAct()) {
            hq().roster()
                    .where(other -> phase.duty(other).nextInstruction().equals(Optional.of(clear)))
                    .forEach(phase::instructionDone);
        }
        return isOver;
    }

    /** The hex itself, and those from which it could step into it. */
    Area placesToClear(Hex hex) {
        MovingStack stride = MovingStack.of(hq(), List.of(pioneers), false);
        return Area.of(hq().theatre().grid().within(hex, 1))
                .where(from -> from.equals(hex) || stride.cost(from, hex) != PathFinder.BARRED);
    }

    private boolean carryOut(KnownMines.Job job, Hex hex, Area places, March march) {
        boolean isOver = false;
        if (!places.contains(pioneers.hex())) {
            isOver = march.to(places) == March.Ending.NEAREST;
            phase.passWaypoints(pioneers);
        } else if (pioneers.isFresh() && pioneers.isSteady()) {
            phase.explain(pioneers, job == KnownMines.Job.LAY ? HaltReason.LAYING_MINES : HaltReason.CLEARING_MINES);
            isOver = phase.actions().work(pioneers, job, hex);
        }
        if (isOver) {
            phase.instructionDone(pioneers);
        }
        return isOver;
    }
}

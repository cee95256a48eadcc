package fieldpost.systems.platoon.commander;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some of a formation's units are to do next.
 *
 * @param goal null for troops that are kept in reserve
 */
record Intention(Stance stance, @Nullable Goal goal, List<Unit> units, Why why) {

    enum Stance {
        ATTACK,
        HOLD,
        /** Out of the enemy's reach, until the time comes. */
        WAIT
    }

    /** What settled it. */
    enum Why implements Fact {
        IN_POSSESSION(Stance.HOLD),
        UNGUARDED(Stance.HOLD),
        HANGING_ON(Stance.HOLD),
        ODDS(Stance.ATTACK),
        UNDER_WAY(Stance.ATTACK),
        LAST_CHANCE(Stance.ATTACK),
        NOTHING_TO_WAIT_FOR(Stance.ATTACK),
        RELIEF(Stance.ATTACK),
        WAY_OUT(Stance.ATTACK),
        RACE(Stance.ATTACK),
        REHEARSED_WELL(Stance.ATTACK),
        REHEARSED_BADLY(Stance.WAIT),
        STILL_TO_ARRIVE(Stance.WAIT),
        GATHERING(Stance.WAIT),
        AWAITING_COLLEAGUE(Stance.WAIT),
        BEHIND_COLLEAGUE(Stance.WAIT),
        IN_RESERVE(Stance.WAIT),
        TOLD_TO_STAY(Stance.WAIT),
        LEFT_WITHOUT_ORDERS(Stance.WAIT);

        private final Stance stance;

        Why(Stance stance) {
            this.stance = stance;
        }
    }

    Intention(@Nullable Goal goal, List<Unit> units, Why why) {
        this(why.stance, goal, units, why);
    }

    Intention as(Stance other) {
        return new Intention(other, goal, units, why);
    }

    Intention of(List<Unit> others) {
        return new Intention(stance, goal, others, why);
    }
}

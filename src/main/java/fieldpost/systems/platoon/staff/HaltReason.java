package fieldpost.systems.platoon.staff;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;

/** The closed list of reasons for which a unit does not do what it was told. */
public enum HaltReason implements Fact {
    NO_ORDERS,
    SHAKEN,
    TOLD_TO_HOLD,
    DIGGING,
    CONDITION_HOLDS,
    AWAITING_ORDERS,
    IN_RESERVE,
    ASSEMBLING,
    RALLIED,
    HIDING,
    OBSERVING,
    HALTED_BY_CONTACT,
    RETREATING,
    BOUNDARY,
    PASSAGE,
    NEIGHBOUR_MOVING,
    NO_WAY,
    ENEMY_IN_THE_WAY,
    NO_ROOM,
    KEEPING_TOGETHER,
    OWN_SHELLS,
    CHECKED,
    ODDS,
    NO_POSITION,
    NO_TARGET,
    DEPLOYING,
    OUT_OF_RANGE,
    NO_SIGHT,
    MASKED,
    FRIENDS_IN_TARGET,
    FIRE_BOUNDARY,
    IN_THE_RIVER,
    AT_THE_WIRE,
    REMOVING_WIRE,
    IN_MINES,
    LAYING_MINES,
    CLEARING_MINES,
    AWAITING_PIONEERS,
    ABOARD,
    AWAITING_CARRIER,
    AWAITING_LOAD,
    NO_CARRIER,
    PARKED,
    KEPT_BACK,
    NO_VILLAGE,
    BREAKING_IN,
    NO_TRAIN,
    NOBODY_TO_CHARGE,
    TARGET_GONE,
    MADE_ROOM,
    SHELLED,
    STOOD_OFF,
    SCOUTING,
    OUT_OF_SIGHT,
    COVERING;

    /** Follows the unit's name. */
    public Words words() {
        return Words.of(this);
    }
}

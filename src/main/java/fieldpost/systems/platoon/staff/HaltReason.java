package fieldpost.systems.platoon.staff;

/** The closed list of reasons for which a unit does not do what it was told. */
public enum HaltReason {
    NO_ORDERS("had no orders"),
    SHAKEN("had to recover from fire"),
    TOLD_TO_HOLD("held still, as told"),
    DIGGING("dug, as told"),
    CONDITION_HOLDS("held back for a condition of the opsheet"),
    IN_RESERVE("waited in reserve"),
    ASSEMBLING("waited at the assembly area of the next opsheet"),
    RALLIED("waited at the rally point"),
    HIDING("stayed hidden"),
    OBSERVING("kept watch"),
    HALTED_BY_CONTACT("halted in contact with the enemy"),
    RETREATING("retreated from contact for want of orders"),
    BOUNDARY("halted at the boundary, with no leave to cross"),
    PASSAGE("stood still while a neighbour passed through"),
    NEIGHBOUR_MOVING("waited to pass through a neighbour who had moved this turn"),
    NO_WAY("found no way forward"),
    ENEMY_IN_THE_WAY("found the enemy in the way"),
    NO_ROOM("found no room to go on"),
    KEEPING_TOGETHER("waited for the others"),
    OWN_SHELLS("waited for our own fire to lift"),
    CHECKED("stayed back when those ahead were cut down"),
    ODDS("lacked the strength to assault"),
    NO_POSITION("found no place in the zone from which to fire"),
    NO_TARGET("stood ready, but had no target"),
    DEPLOYING("went to fire mode, to fire next turn"),
    OUT_OF_RANGE("could not fire: the target was out of range"),
    NO_SIGHT("could not fire: the target was out of sight"),
    MASKED("could not fire: friends were in the line of fire"),
    FRIENDS_IN_TARGET("could not fire: friends were in the target hex"),
    FIRE_BOUNDARY("could not fire across the boundary"),
    IN_THE_RIVER("could not fire from the river"),
    AT_THE_WIRE("ran into wire"),
    REMOVING_WIRE("spent the turn removing wire"),
    NO_VILLAGE("could not hide outside a village"),
    BREAKING_IN("spent the turn breaking into the train"),
    NO_TRAIN("found no stationary armoured train to board"),
    NOBODY_TO_CHARGE("did not charge: no enemy was spotted there any more"),
    TARGET_GONE("did not overrun: no enemy was spotted there any more");

    private final String words;

    HaltReason(String words) {
        this.words = words;
    }

    /** Follows the unit's name. */
    public String words() {
        return words;
    }
}

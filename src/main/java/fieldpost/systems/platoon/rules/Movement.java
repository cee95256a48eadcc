package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Rule;

/** How far units go and what the ground costs them. Every measure is in halves: of a movement point, or of a hex. */
public sealed interface Movement permits MovementPoints, GridMovement {
    /** What a unit's steps so far in this turn mean for its next. */
    enum Footing {
        UNMOVED,
        ON_ROAD,
        OFF_ROAD,
        HALTED
    }

    /**
     * A step between neighbours, with what the mover's side knows of the hex that it enters.
     *
     * @param wired whether wire still stands there
     * @param occupied whether other units are there
     */
    record Step(HexMap map, Hex from, Hex to, boolean wired, boolean occupied) {}

    /** What {@link #limit} gives for a step that must wait for the next turn. */
    int NOT_NOW = -1;

    Rule rule();

    int allowance(UnitType type);

    /** What changing to move mode, hiding or unhiding costs. */
    int halfMove(UnitType type);

    /** Or {@link Paths#BARRED}. Afoot, men have left their motorcycles or guns. */
    int cost(HexMap map, UnitType type, boolean afoot, Hex from, Hex to);

    boolean canStand(HexMap map, UnitType type, Hex hex);

    /** Whether ground can end a move, and so the cheapest way need not be the quickest. It also has wire removed. */
    boolean hasStops();

    /** The most that a unit may have spent once it has made a step. */
    int limit(HexMap map, UnitType type, Footing footing, Hex from, Hex to);

    Footing after(Footing footing, Step step);

    /** What a step of some cost counts for when a way is chosen. */
    int effort(UnitType type, int cost, Step step);

    /** Whether a unit in a hex is in the river, and so cannot fight. */
    boolean isWading(HexMap map, Hex hex);
}

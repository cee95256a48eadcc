package fieldpost.engine.view;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * Something drawn on the map. Its kind says whether it has a path or an area.
 *
 * @param formation whose it is; empty if it is the whole side's
 * @param pending whether it belongs to a plan that is not yet in effect
 */
public record MapMark(Kind kind, String formation, Words label, List<Hex> path, Area area, boolean pending) {
    public enum Kind {
        /** Area: an opsheet's boundary. */
        ZONE,
        /** Area: a formation's sector. */
        SECTOR,
        /** Area: the ground that a formation's mission names. */
        MISSION,
        /** Area. */
        OBJECTIVE,
        /** Area: where units gather, or a reserve waits. */
        ASSEMBLY,
        /** Area: where lost stands wait to be called back. */
        RALLY_ZONE,
        /** Area: ground to be covered by fire, or watched from the air. */
        COVERED,
        /** Area: where shells fell or are asked for. */
        SHELLING,
        /** Area: where aircraft struck or are asked for. */
        AIR_STRIKE,
        /** Area. */
        SMOKE,
        /** Area: what star shells lit, or are asked to. */
        LIGHT,
        /** Area: where a signal flare rose, or as near as could be told. */
        FLARE,
        /** Area: where wire is known to have been removed. */
        GAP,
        /** Area: the side's own mines. */
        MINEFIELD,
        /** Area: where the enemy is known to have mines. */
        ENEMY_MINEFIELD,
        /** Area: where an assault was fought. */
        ASSAULT,
        /** Area: where a formation may deploy, until turn 0 is played. */
        SET_UP,
        /** Area: where reinforcements will enter. */
        ENTRY,
        /** Area: where a side scores by leaving the map. */
        EXIT,
        /** Path: the planned way forward. */
        ROUTE,
        /** Path. */
        ALTERNATE_ROUTE,
        /** Path: the failure route, which ends at the rally point. */
        WAY_BACK,
        /** Path: the way that a unit went this turn. */
        TRAIL,
        /** Path: from where an enemy was seen as the turn began to where he is seen now. */
        ENEMY_MOVE,
        /** Area: where the side had losses, which the label counts. */
        LOSS,
        /** Path: from firer to target. */
        OWN_FIRE,
        /** Path: from a seen enemy to its target. */
        ENEMY_FIRE,
        /** Area: where aircraft may not be asked to strike. */
        BARRED,
        /** Path: from a unit that can observe a requested fire to its target. */
        SIGHT_LINE,
        /** Area: the hexes that a warning is about. */
        WARNING,
        /** Area: the hexes that an error is about. */
        ERROR
    }

    /** Labelled with a name, which may be empty. */
    public static MapMark over(Kind kind, String formation, String name, Area area) {
        return over(kind, formation, Words.verbatim(name), area);
    }

    public static MapMark over(Kind kind, String formation, Words label, Area area) {
        return new MapMark(kind, formation, label, List.of(), area, false);
    }

    public static MapMark along(Kind kind, String formation, String name, List<Hex> path) {
        return along(kind, formation, Words.verbatim(name), path);
    }

    public static MapMark along(Kind kind, String formation, Words label, List<Hex> path) {
        return new MapMark(kind, formation, label, List.copyOf(path), Area.NONE, false);
    }

    public MapMark pendingIf(boolean notYet) {
        return new MapMark(kind, formation, label, path, area, notYet);
    }

    public boolean isMinefield() {
        return kind == Kind.MINEFIELD || kind == Kind.ENEMY_MINEFIELD;
    }
}

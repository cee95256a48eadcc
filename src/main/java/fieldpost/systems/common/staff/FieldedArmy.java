package fieldpost.systems.common.staff;

import fieldpost.engine.map.Hex;
import java.util.List;

/** One side while a turn is played. */
public interface FieldedArmy {
    String id();

    String name();

    /** Where those of its units stand that can take or hold a place. */
    List<Hex> hexes();

    /** Whether it has lost outright, which ends the game and gives its enemy every objective. */
    boolean isBeaten();
}

package fieldpost.engine;

import fieldpost.engine.dice.Roll;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OwnUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A turn as it really was: for the referee, and for all when the game has ended.
 *
 * @param first the side that acted first; null in turn 0
 * @param forces in the scenario's order of sides
 * @param holders who holds each objective at the end of the turn
 * @param result null until the game ends
 */
public record Truth(
        int turn,
        String time,
        @Nullable String first,
        List<Force> forces,
        List<Event> events,
        List<Holder> holders,
        List<Roll> rolls,
        @Nullable GameResult result) {

    /** A side's units on the map, and its plans as marks. */
    public record Force(String side, List<OwnUnit> units, List<MapMark> marks) {}

    public record Holder(String place, String side) {}
}

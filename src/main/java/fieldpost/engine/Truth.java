package fieldpost.engine;

import fieldpost.dice.Roll;
import fieldpost.fog.Mark;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Result;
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
        @Nullable Result result) {

    /** A side's units on the map, and its plans as marks. */
    public record Force(String side, List<OwnUnit> units, List<Mark> marks) {}

    public record Holder(String place, String side) {}
}

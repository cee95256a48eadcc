package fieldpost.engine.scenario;

import java.time.LocalTime;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's clock. Turn 1 begins at the start; turn 0 takes no time.
 *
 * @param visibility from each of some turns on, how many hexes the weather lets anyone see
 */
public record ScenarioClock(
        LocalTime start,
        int minutesPerTurn,
        int turns,
        @Nullable Night night,
        NavigableMap<Integer, Integer> visibility) {
    public static final int ANY_RANGE = Integer.MAX_VALUE;
    private static final int DAY = 24 * 60;

    public record Night(LocalTime dusk, LocalTime dawn) {}

    public LocalTime startOf(int turn) {
        return endOf(Math.max(0, turn - 1));
    }

    public LocalTime endOf(int turn) {
        return start.plusMinutes((long) turn * minutesPerTurn);
    }

    /** A turn that begins at night is a night turn. */
    public boolean isNight(int turn) {
        return night != null && minutes(night.dusk, startOf(turn)) < minutes(night.dusk, night.dawn);
    }

    /** Turn 0 has the weather of turn 1, as it has its hour. */
    public int visibility(int turn) {
        Map.Entry<Integer, Integer> band = visibility.floorEntry(Math.max(1, turn));
        return band == null ? ANY_RANGE : band.getValue();
    }

    /** Whether a turn begins at or after a time. One before the start means tomorrow only if the game lasts so long. */
    public boolean hasReached(LocalTime time, int turn) {
        int after = minutes(start, time);
        boolean alreadyPast = time.isBefore(start) && after > turns * minutesPerTurn;
        return alreadyPast || (turn - 1) * minutesPerTurn >= after;
    }

    private static int minutes(LocalTime from, LocalTime to) {
        return Math.floorMod((to.toSecondOfDay() - from.toSecondOfDay()) / 60, DAY);
    }
}

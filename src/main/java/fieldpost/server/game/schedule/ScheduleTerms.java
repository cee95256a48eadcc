package fieldpost.server.game.schedule;

import org.jspecify.annotations.Nullable;

/**
 * What a referee has chosen for his game's schedule.
 *
 * @param remindHours how long before a deadline the silent are reminded; 0 for never
 * @param whenReady whether a turn resolves early once every player has sent orders
 * @param publishAfterHours how long a turn lies in review before it publishes itself; null to hold it for him
 */
public record ScheduleTerms(
        DeadlinePattern rhythm,
        int remindHours,
        boolean whenReady,
        @Nullable Integer publishAfterHours) {}

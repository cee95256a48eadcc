package fieldpost.server.game.schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Notices outages. All servers beat on one row, so there is none while any of them runs. */
@Component
@Transactional
class OutageDetector {
    private static final Duration LONGEST_GAP = Duration.ofMinutes(2);
    private static final Duration SHORTEST_GRACE = Duration.ofHours(1);

    private final HeartbeatRepository heartbeats;

    OutageDetector(HeartbeatRepository heartbeats) {
        this.heartbeats = heartbeats;
    }

    /** The grace is as long as the outage was, between an hour and a day. */
    Outage beat(Instant now) {
        HeartbeatRepository.Heartbeat last = heartbeats.lock(now);
        Duration gap = Duration.between(last.beatAt(), now);
        var outage = new Outage(last.backAt(), last.graceUntil());
        if (gap.compareTo(LONGEST_GAP) > 0) {
            Duration grace = Collections.min(List.of(Collections.max(List.of(gap, SHORTEST_GRACE)), Schedule.NOTICE));
            outage = new Outage(now, Collections.max(List.of(now.plus(grace), last.graceUntil())));
        }
        heartbeats.beat(now, outage);
        return outage;
    }

    /** Makes the next beat find a long outage, however soon it comes. */
    void stop(Instant now) {
        heartbeats.lock(now);
        heartbeats.forgetLastBeat();
    }
}

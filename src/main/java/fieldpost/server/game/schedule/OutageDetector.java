package fieldpost.server.game.schedule;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Notices outages. All servers beat on one row, so there is none while any of them runs. */
@Component
@Transactional
class OutageDetector {
    private static final Duration LONGEST_GAP = Duration.ofMinutes(2);
    private static final Duration SHORTEST_GRACE = Duration.ofHours(1);

    private final JdbcClient sql;

    record Pulse(Instant beatAt, Instant backAt, Instant graceUntil) {}

    OutageDetector(JdbcClient sql) {
        this.sql = sql;
    }

    /** The grace is as long as the outage was, between an hour and a day. */
    Outage beat(Instant now) {
        Pulse last = lock(now);
        Duration gap = Duration.between(last.beatAt(), now);
        var outage = new Outage(last.backAt(), last.graceUntil());
        if (gap.compareTo(LONGEST_GAP) > 0) {
            Duration grace = Collections.min(List.of(Collections.max(List.of(gap, SHORTEST_GRACE)), Schedule.NOTICE));
            outage = new Outage(now, Collections.max(List.of(now.plus(grace), last.graceUntil())));
        }
        sql.sql("update heartbeat set beat_at = greatest(beat_at, ?), back_at = ?, grace_until = ?")
                .params(Timestamp.from(now), Timestamp.from(outage.backAt()), Timestamp.from(outage.graceUntil()))
                .update();
        return outage;
    }

    /** Makes the next beat find a long outage, however soon it comes. */
    void stop(Instant now) {
        lock(now);
        sql.sql("update heartbeat set beat_at = 'epoch'").update();
    }

    private Pulse lock(Instant now) {
        sql.sql("""
                insert into heartbeat (beat_at, back_at, grace_until) values (?, 'epoch', 'epoch')
                on conflict do nothing""").param(Timestamp.from(now)).update();
        return sql.sql("select beat_at, back_at, grace_until from heartbeat for update")
                .query(Pulse.class)
                .single();
    }
}

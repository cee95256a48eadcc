package fieldpost.server.game.schedule;

import java.sql.Timestamp;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The one row on which all servers beat. */
@Repository
record HeartbeatRepository(JdbcClient sql) {

    record Heartbeat(Instant beatAt, Instant backAt, Instant graceUntil) {}

    Heartbeat lock(Instant now) {
        sql.sql("""
                insert into heartbeat (beat_at, back_at, grace_until) values (?, 'epoch', 'epoch')
                on conflict do nothing""").param(Timestamp.from(now)).update();
        return sql.sql("select beat_at, back_at, grace_until from heartbeat for update")
                .query(Heartbeat.class)
                .single();
    }

    void beat(Instant now, Outage last) {
        sql.sql("update heartbeat set beat_at = greatest(beat_at, ?), back_at = ?, grace_until = ?")
                .params(Timestamp.from(now), Timestamp.from(last.backAt()), Timestamp.from(last.graceUntil()))
                .update();
    }

    void forgetLastBeat() {
        sql.sql("update heartbeat set beat_at = 'epoch'").update();
    }
}

package fieldpost.server.inbox;

import fieldpost.server.game.SeatAccess;
import java.sql.Timestamp;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The replies that have been dealt with, so that none counts twice. An idle one asked for nothing. */
@Repository
record HandledMailRepository(JdbcClient sql) {

    boolean has(String fingerprint) {
        return sql.sql("select exists (select from mail_taken where fingerprint = ?)")
                .param(fingerprint)
                .query(Boolean.class)
                .single();
    }

    void add(String fingerprint, SeatAccess access, boolean idle, Instant now) {
        sql.sql("insert into mail_taken (fingerprint, game_id, seat, idle, taken_at) values (?, ?, ?, ?, ?)")
                .params(fingerprint, access.game(), access.seat().id(), idle, Timestamp.from(now))
                .update();
    }

    int countSince(SeatAccess access, boolean idle, Instant since) {
        return sql.sql("select count(*) from mail_taken where game_id = ? and seat = ? and idle = ? and taken_at > ?")
                .params(access.game(), access.seat().id(), idle, Timestamp.from(since))
                .query(Integer.class)
                .single();
    }
}

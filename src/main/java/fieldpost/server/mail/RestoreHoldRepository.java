package fieldpost.server.mail;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * A server restored from a backup keeps silent until its administrator has looked at it: it sends no mail, reads none,
 * and lets no deadline fire. The original may still be running, and players may have seen later turns.
 */
@Repository
public record RestoreHoldRepository(JdbcClient sql) {
    public boolean isOn() {
        return backupMadeAt().isPresent();
    }

    public Optional<Instant> backupMadeAt() {
        return sql.sql("select backup_made_at from hold limit 1")
                .query(OffsetDateTime.class)
                .optional()
                .map(OffsetDateTime::toInstant);
    }

    public void lift() {
        sql.sql("delete from hold").update();
    }
}

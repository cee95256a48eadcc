package fieldpost.server.mail;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How far the mailbox for replies has been read, by any server, and what was passed over. */
@Repository
public record MailboxRepository(JdbcClient sql, ReplyAddress replies) {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    /** A mail that was not acted on, or not answered. */
    public record PassedOver(Instant notedAt, String sender, String subject, String reason) {}

    /** Whether every reply that had arrived by then has been dealt with. */
    public boolean isReadPast(Instant moment) {
        return !replies.isSet()
                || sql.sql("select read_until >= ? from mailbox")
                        .param(Timestamp.from(moment))
                        .query(Boolean.class)
                        .single();
    }

    /** Why it could not be read at the last attempt. */
    public Optional<String> trouble() {
        return sql.sql("select trouble from mailbox where trouble is not null")
                .query(String.class)
                .optional()
                .filter(any -> replies.isSet());
    }

    public void noteRead(Instant until) {
        sql.sql("update mailbox set read_until = greatest(read_until, ?), trouble = null")
                .param(Timestamp.from(until))
                .update();
    }

    public void noteTrouble(String trouble) {
        sql.sql("update mailbox set trouble = ?").param(trouble).update();
    }

    /** Mail that arrived by then, and is marked as read, has been dealt with. */
    public Instant markedUntil() {
        return sql.sql("select marked_until from mailbox")
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
    }

    /** 0 for a folder that is new, or has been numbered afresh. */
    public long lastUid(String folder, long validity) {
        return sql.sql("select last_uid from mailbox_folder where name = ? and uid_validity = ?")
                .params(folder, validity)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    public void noteLastUid(String folder, long validity, long uid) {
        sql.sql("""
                insert into mailbox_folder (name, uid_validity, last_uid) values (?, ?, ?)
                on conflict (name) do update set uid_validity = excluded.uid_validity, last_uid = excluded.last_uid""").params(folder, validity, uid).update();
    }

    public void add(String fingerprint, PassedOver mail) {
        sql.sql("delete from mail_passed_over where noted_at < ?")
                .param(Timestamp.from(mail.notedAt().minus(KEPT_FOR)))
                .update();
        sql.sql("""
                insert into mail_passed_over (fingerprint, noted_at, sender, subject, reason) values (?, ?, ?, ?, ?)
                on conflict do nothing""")
                .params(fingerprint, Timestamp.from(mail.notedAt()), mail.sender(), mail.subject(), mail.reason())
                .update();
    }

    /** The latest hundred, newest first. */
    public List<PassedOver> passedOver() {
        return sql.sql("select * from mail_passed_over order by noted_at desc, fingerprint limit 100")
                .query(PassedOver.class)
                .list();
    }
}

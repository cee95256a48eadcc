package fieldpost.outbox;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** One letter to one person, and how its delivery stands. */
@Entity
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class Mail {
    private static final Duration FIRST_RETRY = Duration.ofSeconds(15);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    @Id
    private UUID id;

    @Column(insertable = false, updatable = false)
    private long position;

    private @Nullable UUID topic;
    private @Nullable UUID pass;
    private String occasion;
    private String recipient;
    private String subject;
    private String plain;
    private String html;
    private byte @Nullable [] picture;
    private String messageId;

    @Enumerated(EnumType.STRING)
    private Delivery.State state;

    private Instant queuedAt;
    private Instant dueAt;
    private int failures;
    private @Nullable String lastError;
    private @Nullable String replyTo;
    private @Nullable String inReplyTo;
    private UUID unsubscribeKey;
    private boolean unsubscribed;
    private boolean noted;

    protected Mail() {}

    Mail(Envelope envelope, Letter letter, String domain, Delivery.State state, Instant now) {
        this.id = UUID.randomUUID();
        this.topic = envelope.topic();
        this.pass = envelope.pass();
        this.occasion = envelope.occasion();
        this.recipient = envelope.recipient();
        this.subject = letter.subject();
        this.plain = letter.plain();
        this.html = letter.html();
        this.picture = letter.picture();
        this.messageId = "<" + id + "@" + domain + ">";
        this.state = state;
        this.queuedAt = now;
        this.dueAt = now;
        this.inReplyTo = envelope.inReplyTo();
        this.unsubscribeKey = UUID.randomUUID();
    }

    void askForRepliesAt(String address) {
        replyTo = address;
    }

    void sent() {
        close(Delivery.State.SENT);
    }

    void unwanted() {
        close(Delivery.State.UNWANTED);
    }

    /** A bounce may overtake the lost acknowledgement of the letter that it returns. */
    void bounced(String reason) {
        close(Delivery.State.BOUNCED);
        lastError = reason;
    }

    void unsubscribe() {
        unsubscribed = true;
        noted = false;
    }

    /** The words and the reply address go: the database keeps no token that it need not. */
    private void close(Delivery.State outcome) {
        state = outcome;
        replyTo = null;
        plain = "";
        html = "";
        picture = null;
        lastError = null;
    }

    /** Waits twice as long after each failure, up to an hour, and never gives up. */
    void failed(String error, Instant now) {
        Duration wait = FIRST_RETRY.multipliedBy(1L << Math.min(failures, 10));
        dueAt = now.plus(wait.compareTo(LONGEST_WAIT) < 0 ? wait : LONGEST_WAIT);
        failures++;
        lastError = error;
    }

    Letter letter() {
        return new Letter(subject, plain, html, picture);
    }

    String recipient() {
        return recipient;
    }

    String messageId() {
        return messageId;
    }

    Instant queuedAt() {
        return queuedAt;
    }

    Optional<UUID> topic() {
        return Optional.ofNullable(topic);
    }

    Optional<String> replyTo() {
        return Optional.ofNullable(replyTo);
    }

    /** Whether its recipient asked for it, by mail or on a page. */
    boolean isAnswer() {
        return inReplyTo != null;
    }

    /** The {@code Message-ID} of the mail that it answers. */
    Optional<String> inReplyTo() {
        return Optional.ofNullable(inReplyTo).filter(messageId -> !messageId.isEmpty());
    }

    UUID unsubscribeKey() {
        return unsubscribeKey;
    }
}

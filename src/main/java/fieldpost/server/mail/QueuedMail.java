package fieldpost.server.mail;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** One letter to one person, and how its delivery stands. */
@Entity
@Table(name = "mail")
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class QueuedMail {
    private static final Duration FIRST_RETRY = Duration.ofSeconds(15);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final Pattern UNNAMED_SITE = Pattern.compile("http://127\\.0\\.0\\.1:\\d+");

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
    /** The notes for a {@link LetterWriter}, until it has written the words and drawn the picture. */
    private @Nullable String unwritten;

    private String messageId;

    @Enumerated(EnumType.STRING)
    private Delivery.State state;

    private Instant queuedAt;
    private Instant dueAt;
    private int failures;
    private @Nullable String lastError;
    private @Nullable String replyTo;
    private @Nullable String tokenHash;
    private String gist = "";
    private @Nullable String inReplyTo;
    private UUID unsubscribeKey;
    private boolean unsubscribed;
    private boolean noted;

    protected QueuedMail() {}

    QueuedMail(Envelope envelope, Letter letter, String domain, Delivery.State state, Instant now) {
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

    void leaveUnwritten(String notes) {
        unwritten = notes;
    }

    boolean isUnwritten() {
        return unwritten != null;
    }

    /** Does nothing if it is written already. */
    void writeWith(LetterWriter writer) {
        if (unwritten != null) {
            Letter written = writer.write(unwritten);
            plain = written.plain();
            html = written.html();
            picture = written.picture();
            unwritten = null;
        }
    }

    void askForReplies(ReplyAddress mailbox, ReplyToken token) {
        replyTo = mailbox.with(token);
        tokenHash = token.hash();
    }

    /** Queues it again. A kept letter was written before the server knew its own address. */
    void release(String site, Instant now) {
        if (state == Delivery.State.KEPT) {
            UnaryOperator<String> named = text -> UNNAMED_SITE.matcher(text).replaceAll(Matcher.quoteReplacement(site));
            plain = named.apply(plain);
            html = named.apply(html);
            unwritten = unwritten == null ? null : named.apply(unwritten);
        }
        state = Delivery.State.WAITING;
        dueAt = now;
    }

    /** Its words stay, so that it can be sent once the cause is mended. */
    void refused(String error) {
        state = Delivery.State.REFUSED;
        failures++;
        lastError = error;
        noted = false;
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
        gist = gist();
        state = outcome;
        replyTo = null;
        plain = "";
        html = "";
        picture = null;
        unwritten = null;
        lastError = null;
    }

    /** Waits twice as long after each failure, up to an hour, and gives up only on a refusal. */
    void failed(String error, Instant now) {
        Duration wait = FIRST_RETRY.multipliedBy(1L << Math.min(failures, 10));
        dueAt = now.plus(wait.compareTo(LONGEST_WAIT) < 0 ? wait : LONGEST_WAIT);
        failures++;
        lastError = error;
    }

    /** Only a seat's letters can be replied to. One that still waits may have arrived all the same. */
    private String gist() {
        return pass == null || plain.isEmpty() ? gist : SentLetter.of(letter()).toStore();
    }

    SentLetter asSent() {
        return SentLetter.stored(subject, gist());
    }

    Letter letter() {
        return new Letter(subject, plain, html, picture);
    }

    UUID id() {
        return id;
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

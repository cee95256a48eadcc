package fieldpost.server.mail;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Takes letters for the {@link MailDeliveryTask}, or keeps them to be read here when no mail server is set. */
@Service
@Transactional
public class OutboxService {
    /** As long as an invitation lasts. Older letters would be a flood of stale news. */
    private static final Duration STILL_NEWS = Duration.ofDays(14);

    private final QueuedMailRepository mail;
    private final SmtpClient smtp;
    private final ReplyAddress replies;
    private final LetterWriter writer;
    private final Clock clock;

    OutboxService(QueuedMailRepository mail, SmtpClient smtp, ReplyAddress replies, LetterWriter writer, Clock clock) {
        this.writer = writer;
        this.replies = replies;
        this.mail = mail;
        this.smtp = smtp;
        this.clock = clock;
    }

    public boolean sendsMail() {
        return smtp.isSet();
    }

    public boolean takesReplies() {
        return sendsMail() && replies.isSet();
    }

    /** The letter goes if, and only if, the caller's transaction commits. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void post(Envelope envelope, Letter letter) {
        mail.save(addressed(envelope, letter));
    }

    /** The same for a letter that the {@link LetterWriter} writes from these notes, when it is first sent or read. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void postUnwritten(Envelope envelope, String subject, String notes) {
        QueuedMail posted = addressed(envelope, new Letter(subject, "", "", null));
        posted.leaveUnwritten(notes);
        mail.save(posted);
    }

    private QueuedMail addressed(Envelope envelope, Letter letter) {
        var state = sendsMail() ? Delivery.State.WAITING : Delivery.State.KEPT;
        var posted = new QueuedMail(envelope, letter, smtp.domain(), state, clock.instant());
        ReplyToken token = envelope.token();
        if (token != null && takesReplies()) {
            posted.askForReplies(replies, token);
        }
        return posted;
    }

    /** Newest first. */
    public List<Delivery> deliveries(UUID topic) {
        return mail.findByTopicOrderByPositionDesc(topic);
    }

    /** How many of a topic's letters the mail server will not take, or tell of a bounce or an unsubscription. */
    public int countTroubled(UUID topic) {
        return mail.countTroubled(topic);
    }

    /** Only kept letters can be read: one that is on its way is for its recipient alone. */
    public Optional<Letter> kept(UUID topic, UUID id) {
        Optional<QueuedMail> kept = mail.findLockedByIdAndTopicAndState(id, topic, Delivery.State.KEPT);
        kept.ifPresent(letter -> letter.writeWith(writer));
        return kept.map(QueuedMail::letter);
    }

    /** Every letter of the topic that has not left. */
    public void retryNow(UUID topic) {
        mail.makeDue(topic, clock.instant());
        release(mail.findLockedByTopicAndStateIn(topic, List.of(Delivery.State.KEPT, Delivery.State.REFUSED)));
    }

    @EventListener(ApplicationStartedEvent.class)
    public void releaseKept() {
        release(mail.findLockedByStateAndQueuedAtAfter(
                Delivery.State.KEPT, clock.instant().minus(STILL_NEWS)));
    }

    private void release(List<QueuedMail> letters) {
        if (sendsMail()) {
            letters.forEach(letter -> letter.release(smtp.site(), clock.instant()));
        }
    }

    /** The recipients whose latest letter of the topic failed, was refused or bounced. An untried one does not count. */
    public Set<String> unreached(UUID topic) {
        Map<String, Delivery> latest = new HashMap<>();
        deliveries(topic).stream()
                .filter(letter -> letter.state() != Delivery.State.WAITING || letter.failing())
                .forEach(letter -> latest.putIfAbsent(letter.recipient(), letter));
        return latest.values().stream()
                .filter(Delivery::wentAstray)
                .map(Delivery::recipient)
                .collect(Collectors.toSet());
    }

    public boolean hasPosted(UUID topic, String occasion) {
        return mail.existsByTopicAndOccasion(topic, occasion);
    }

    /** What a reply with this token may quote. Letters under another pass are none of its writer's business. */
    public List<SentLetter> quotable(UUID pass, ReplyToken token) {
        return mail.findAnsweredAndLatest(pass, token.hash()).stream()
                .map(QueuedMail::asSent)
                .toList();
    }

    public void withdraw(UUID pass) {
        mail.deleteUnsent(pass);
    }

    public void recall(UUID topic, String occasion) {
        mail.deleteUnsent(topic, occasion);
    }

    /**
     * Marks the letters whose id, unsubscribe key or token a bounce mentions, and says whether there were any. None of
     * those can be guessed, so a stranger cannot make up a bounce.
     */
    public boolean bounced(List<UUID> keys, List<ReplyToken> tokens, String reason) {
        List<QueuedMail> returned = mail.findLockedByAnyOf(
                keys, tokens.stream().map(ReplyToken::hash).toList());
        returned.forEach(letter -> letter.bounced(MailErrorText.of(reason)));
        return !returned.isEmpty();
    }

    /** The topic's bounces and unsubscriptions have been seen, and no longer count as trouble. */
    public void takeNote(UUID topic) {
        mail.markNoted(topic);
    }
}

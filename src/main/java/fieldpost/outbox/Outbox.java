package fieldpost.outbox;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Takes letters for the {@link Courier}, or keeps them to be read here when no mail server is set. */
@Service
@Transactional
public class Outbox {
    private final MailRepository mail;
    private final MailServer server;
    private final ReplyAddress replies;
    private final Clock clock;

    Outbox(MailRepository mail, MailServer server, ReplyAddress replies, Clock clock) {
        this.replies = replies;
        this.mail = mail;
        this.server = server;
        this.clock = clock;
    }

    public boolean sendsMail() {
        return server.isSet();
    }

    public boolean takesReplies() {
        return sendsMail() && replies.isSet();
    }

    /** The letter goes if, and only if, the caller's transaction commits. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void post(Envelope envelope, Letter letter) {
        var state = sendsMail() ? Delivery.State.WAITING : Delivery.State.KEPT;
        var posted = new Mail(envelope, letter, server.domain(), state, clock.instant());
        ReplyToken token = envelope.token();
        if (token != null && takesReplies()) {
            posted.askForRepliesAt(replies.with(token));
        }
        mail.save(posted);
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
        return mail.findByIdAndTopicAndState(id, topic, Delivery.State.KEPT).map(Mail::letter);
    }

    public void retryNow(UUID topic) {
        mail.makeDue(topic, clock.instant());
    }

    public void withdraw(UUID pass) {
        mail.deleteUnsent(pass);
    }

    public void recall(UUID topic, String occasion) {
        mail.deleteUnsent(topic, occasion);
    }

    /** A letter's id is in its {@code Message-ID} and cannot be guessed, so a stranger cannot make up a bounce. */
    public void bounced(UUID letter, String reason) {
        mail.findLockedById(letter).ifPresent(returned -> returned.bounced(Complaint.of(reason)));
    }

    /** The topic's bounces and unsubscriptions have been seen, and no longer count as trouble. */
    public void takeNote(UUID topic) {
        mail.markNoted(topic);
    }
}

package fieldpost.server.mail;

import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets the reader of a letter stop all mail of its topic, and start it again, by the key in its headers. */
@Service
@Transactional
public class SubscriptionService {
    public static final String PATH = "/unsubscribe/";

    private final QueuedMailRepository mail;

    /** The subject is that of the letter whose link was followed. */
    public record Subscription(String recipient, String subject, boolean stopped) {}

    SubscriptionService(QueuedMailRepository mail) {
        this.mail = mail;
    }

    public Optional<Subscription> find(UUID key) {
        return mail.findByUnsubscribeKeyAndTopicNotNull(key)
                .map(letter ->
                        new Subscription(letter.recipient(), letter.letter().subject(), isStopped(letter)));
    }

    public void stop(UUID key) {
        mail.findByUnsubscribeKeyAndTopicNotNull(key)
                .filter(letter -> !isStopped(letter))
                .ifPresent(QueuedMail::unsubscribe);
    }

    public void resume(UUID key) {
        mail.findByUnsubscribeKeyAndTopicNotNull(key)
                .ifPresent(letter -> mail.resubscribe(letter.topic().orElseThrow(), letter.recipient()));
    }

    boolean isStopped(QueuedMail letter) {
        return letter.topic()
                .filter(topic -> mail.existsByTopicAndRecipientAndUnsubscribedTrue(topic, letter.recipient()))
                .isPresent();
    }
}

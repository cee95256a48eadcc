package fieldpost.outbox;

import java.time.Clock;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.mail.MailException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes waiting mail to the mail server: at least once, and twice only if the server's answer is lost. */
@Component
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);

    private final MailRepository mail;
    private final MailServer server;
    private final TransactionTemplate transaction;
    private final Hold hold;
    private final Clock clock;

    Courier(MailRepository mail, MailServer server, TransactionTemplate transaction, Hold hold, Clock clock) {
        this.hold = hold;
        this.mail = mail;
        this.server = server;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Tries every letter that is due, each in a transaction of its own. */
    @Scheduled(fixedDelayString = "${fieldpost.mail-round:1s}", initialDelayString = "${fieldpost.mail-round:1s}")
    void makeRound() {
        boolean more = server.isSet() && !hold.isOn();
        while (more) {
            more = Boolean.TRUE.equals(transaction.execute(status -> tryNext()));
        }
    }

    private boolean tryNext() {
        Optional<Mail> next = mail.claimNextDue(clock.instant());
        next.ifPresent(this::deliver);
        return next.isPresent();
    }

    private void deliver(Mail letter) {
        try {
            server.send(letter);
            letter.sent();
        } catch (MailException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            String error = String.valueOf(cause.getMessage())
                    .replaceAll("\\p{Cntrl}+", " ")
                    .strip();
            LOG.warn("Mail {} was not accepted and will be tried again: {}", letter.messageId(), error);
            letter.failed(error, clock.instant());
        }
    }
}

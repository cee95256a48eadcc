package fieldpost.server.mail;

import jakarta.mail.SendFailedException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.mail.MailException;
import org.springframework.mail.MailParseException;
import org.springframework.mail.MailPreparationException;
import org.springframework.mail.MailSendException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes waiting mail to the mail server: at least once, and twice only if the server's answer is lost. */
@Component
record MailDeliveryTask(
        QueuedMailRepository mail,
        SmtpClient smtp,
        LetterWriter writer,
        SubscriptionService subscriptions,
        TransactionTemplate transaction,
        RestoreHoldRepository hold,
        Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(MailDeliveryTask.class);

    /** Tries every letter that is due, each in a transaction of its own. */
    @Scheduled(fixedDelayString = "${fieldpost.mail-round:1s}", initialDelayString = "${fieldpost.mail-round:1s}")
    void makeRound() {
        var round = new Round();
        boolean more = smtp.isSet() && !hold.isOn();
        while (more) {
            try {
                more = Boolean.TRUE.equals(transaction.execute(status -> round.tryNext()));
            } catch (WritingFailed failure) {
                putOff(failure);
            }
        }
    }

    /** In a transaction of its own, since the failure may have spoilt the last. */
    private void putOff(WritingFailed failure) {
        LOG.error("Mail {} could not be written, and will be tried again", failure.letter, failure.getCause());
        transaction.executeWithoutResult(status -> mail.findLockedById(failure.letter)
                .filter(QueuedMail::isUnwritten)
                .ifPresent(
                        letter -> letter.failed("It could not be written. The log has the cause.", clock.instant())));
    }

    private static final class WritingFailed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final UUID letter;

        WritingFailed(UUID letter, Throwable cause) {
            super(cause);
            this.letter = letter;
        }
    }

    /** Once the server has failed to answer, the rest of a round is put off untried: each would cost a timeout. */
    private final class Round {
        private @Nullable String outage;

        boolean tryNext() {
            Optional<QueuedMail> next = mail.claimNextDue(clock.instant());
            next.ifPresent(this::deliver);
            return next.isPresent();
        }

        private void deliver(QueuedMail letter) {
            if (!letter.isAnswer() && subscriptions.isStopped(letter)) {
                letter.unwanted();
            } else if (outage != null) {
                letter.failed(outage, clock.instant());
            } else if (letter.isUnwritten()) {
                write(letter);
            } else {
                send(letter);
            }
        }

        /** It stays first in line, and is sent once this is committed. */
        private void write(QueuedMail letter) {
            try {
                letter.writeWith(writer);
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
                throw new WritingFailed(letter.id(), failure);
            }
        }

        private void send(QueuedMail letter) {
            try {
                smtp.send(letter);
                letter.sent();
            } catch (MailException failure) {
                String error = MailErrorText.of(causeOf(failure));
                LOG.warn("Mail {} was not accepted: {}", letter.messageId(), error);
                if (isRefusedForGood(causeOf(failure))) {
                    letter.refused(error);
                } else {
                    // It goes behind those that it held up, in case it is this letter that the server chokes on.
                    letter.failed(error, clock.instant().plusMillis(1));
                }
                outage = concernsOneLetter(failure) ? null : error;
            }
        }
    }

    private static Exception causeOf(MailException failure) {
        return failure instanceof MailSendException sending && sending.getMessageExceptions().length > 0
                ? sending.getMessageExceptions()[0]
                : failure;
    }

    private static boolean concernsOneLetter(MailException failure) {
        return failure instanceof MailPreparationException
                || failure instanceof MailParseException
                || causeOf(failure) instanceof SendFailedException;
    }

    /** A 5xx answer to the recipient or the text. One to the sender or the password concerns all letters, and passes. */
    private static boolean isRefusedForGood(Exception cause) {
        if (cause instanceof SMTPSendFailedException answer) {
            return isPermanent(answer.getReturnCode()) && !answer.getCommand().startsWith("MAIL");
        }
        return cause instanceof SendFailedException sending
                && sending.getNextException() instanceof SMTPAddressFailedException answer
                && isPermanent(answer.getReturnCode());
    }

    private static boolean isPermanent(int code) {
        return code >= 550;
    }
}

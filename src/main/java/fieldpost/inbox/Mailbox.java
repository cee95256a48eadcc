package fieldpost.inbox;

import fieldpost.outbox.Complaint;
import fieldpost.outbox.Hold;
import fieldpost.outbox.ReplyAddress;
import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.FolderClosedException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Store;
import jakarta.mail.search.FlagTerm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Fetches unread mail by IMAP. A mail is marked as read only after the {@link Inbox} has stored it, which knows it
 * again after a crash, or when another server fetches it too.
 */
@Component
@EnableConfigurationProperties(ImapSettings.class)
final class Mailbox {
    private static final Logger LOG = LoggerFactory.getLogger(Mailbox.class);

    private final ImapSettings imap;
    private final Inbox inbox;
    private final Hold hold;
    private volatile String lastTrouble = "";

    Mailbox(ImapSettings imap, ReplyAddress replies, Inbox inbox, Hold hold) {
        if (imap.isSet() && !replies.isSet()) {
            throw new IllegalArgumentException(
                    "FIELDPOST_IMAP_HOST is set, so set FIELDPOST_REPLY_ADDRESS to that mailbox's address.");
        }
        this.imap = imap;
        this.inbox = inbox;
        this.hold = hold;
    }

    @Scheduled(fixedDelayString = "${fieldpost.imap.interval:20s}", initialDelayString = "${fieldpost.mail-round:1s}")
    void collect() {
        if (!imap.isSet() || hold.isOn()) {
            return;
        }
        try (Store store = imap.connect()) {
            Folder folder = store.getFolder(imap.folder());
            folder.open(Folder.READ_WRITE);
            for (Message message : folder.search(new FlagTerm(new Flags(Flags.Flag.SEEN), false))) {
                take(message);
            }
            folder.close(false);
            lastTrouble = "";
        } catch (MessagingException failure) {
            String trouble = Complaint.of(failure);
            if (!trouble.equals(lastTrouble)) {
                LOG.warn("The mailbox of {} cannot be read, and will be tried again: {}", imap, trouble);
            }
            lastTrouble = trouble;
        }
    }

    /** One mail that fails must not hold up the others. It stays unread, and is tried again. */
    private void take(Message message) throws FolderClosedException {
        try {
            inbox.take(fetch(message));
            message.setFlag(Flags.Flag.SEEN, true);
        } catch (FolderClosedException lost) {
            throw lost;
        } catch (MessagingException | IOException | RuntimeException failure) {
            LOG.warn(
                    "Mail {} in the mailbox was not dealt with, and will be tried again: {}",
                    message.getMessageNumber(),
                    Complaint.of(failure));
        }
    }

    private static Incoming fetch(Message message) throws MessagingException, IOException {
        var download =
                new Download(message.getSize() > MailReader.LARGEST ? MailReader.LONGEST_HEAD : MailReader.LARGEST);
        try {
            message.writeTo(download);
            return MailReader.read(download.bytes.toByteArray());
        } catch (TooMuch tooLarge) {
            return MailReader.unread(download.bytes.toByteArray(), MailReader.TOO_LARGE);
        }
    }

    /** Breaks off at a limit, whatever size the server gave. */
    private static final class Download extends OutputStream {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final int limit;

        Download(int limit) {
            this.limit = limit;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] more, int from, int length) throws IOException {
            if (bytes.size() + length > limit) {
                throw new TooMuch();
            }
            bytes.write(more, from, length);
        }
    }
}

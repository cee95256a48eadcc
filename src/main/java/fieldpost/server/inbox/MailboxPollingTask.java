package fieldpost.server.inbox;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.server.mail.MailErrorText;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.ReplyAddress;
import fieldpost.server.mail.RestoreHoldRepository;
import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.MessageRemovedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Store;
import jakarta.mail.UIDFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.eclipse.angus.mail.imap.IMAPFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Fetches by IMAP whatever has come since the last look, junk included, whoever may have opened it. The {@link InboxService}
 * knows a mail again after a crash, or when another server fetches it too.
 */
@Component
final class MailboxPollingTask {
    private static final Logger LOG = LoggerFactory.getLogger(MailboxPollingTask.class);
    private static final Pattern JUNK = Pattern.compile("(?i)spam|junk( e-?mail)?|bulk( mail)?");
    /** Deadlines wait for the mailbox, so a mail that always ends in an error has to be given up. */
    private static final int MOST_TRIES = 3;

    private final ImapSettings imap;
    private final InboxService inbox;
    private final MailboxRepository progress;
    private final RestoreHoldRepository hold;
    private final Clock clock;
    private final Map<String, Integer> failures = new ConcurrentHashMap<>();

    MailboxPollingTask(
            ImapSettings imap,
            ReplyAddress replies,
            InboxService inbox,
            MailboxRepository progress,
            RestoreHoldRepository hold,
            Clock clock) {
        if (imap.isSet() != replies.isSet()) {
            throw new IllegalArgumentException(
                    imap.isSet()
                            ? "FIELDPOST_IMAP_HOST is set, so set FIELDPOST_REPLY_ADDRESS to that mailbox's address."
                            : "FIELDPOST_IMAP_HOST must be set when FIELDPOST_REPLY_ADDRESS is, or nobody would read the replies.");
        }
        this.imap = imap;
        this.inbox = inbox;
        this.progress = progress;
        this.hold = hold;
        this.clock = clock;
    }

    @Scheduled(fixedDelayString = "${fieldpost.imap.interval:20s}", initialDelayString = "${fieldpost.mail-round:1s}")
    void collect() {
        if (!imap.isSet() || hold.isOn()) {
            return;
        }
        Instant began = clock.instant();
        try (Store store = imap.connect()) {
            boolean whole = read((IMAPFolder) store.getFolder(imap.folder()), Folder.READ_WRITE);
            for (Folder folder : store.getDefaultFolder().list("*")) {
                if (isJunk((IMAPFolder) folder)) {
                    whole &= read((IMAPFolder) folder, Folder.READ_ONLY);
                }
            }
            if (whole) {
                progress.noteRead(began);
            }
        } catch (MessagingException | IOException failure) {
            String trouble = MailErrorText.of(failure);
            if (!progress.trouble().equals(Optional.of(trouble))) {
                LOG.warn("The mailbox of {} cannot be read, and will be tried again: {}", imap, trouble);
                progress.noteTrouble(trouble);
            }
        }
    }

    private boolean isJunk(IMAPFolder folder) throws MessagingException {
        return !folder.getFullName().equalsIgnoreCase(imap.folder())
                && (folder.getType() & Folder.HOLDS_MESSAGES) != 0
                && (JUNK.matcher(folder.getName()).matches()
                        || Stream.of(folder.getAttributes()).anyMatch("\\Junk"::equalsIgnoreCase));
    }

    /** Says whether all of its mail was dealt with. One that fails holds up no other, and is tried again. */
    private boolean read(IMAPFolder folder, int mode) throws MessagingException, IOException {
        folder.open(mode);
        String name = imap + ": " + folder.getFullName();
        long validity = folder.getUIDValidity();
        long stored = progress.lastUid(name, validity);
        // A server that numbers a folder afresh ought to say so, but not all do.
        long last = folder.getUIDNext() > 0 && folder.getUIDNext() <= stored ? 0 : stored;
        boolean whole = true;
        for (Message message : folder.getMessagesByUID(last + 1, UIDFolder.LASTUID)) {
            long uid = folder.getUID(message);
            if (uid > last) {
                whole &= take(message, mode);
                if (whole) {
                    progress.noteLastUid(name, validity, uid);
                }
            }
        }
        folder.close(false);
        return whole;
    }

    private boolean take(Message message, int mode) throws MessagingException, IOException {
        try {
            Instant arrived = Optional.ofNullable(message.getReceivedDate())
                    .map(Date::toInstant)
                    .orElseGet(clock::instant);
            if (message.isSet(Flags.Flag.SEEN) && !arrived.isAfter(progress.markedUntil())) {
                return true;
            }
            boolean done = hand(fetch(message), arrived);
            if (done && mode == Folder.READ_WRITE) {
                message.setFlag(Flags.Flag.SEEN, true);
            }
            return done;
        } catch (MessageRemovedException gone) {
            return true;
        }
    }

    /** After too many errors its writer is told; and if even that fails, the administrator. */
    private boolean hand(IncomingMail mail, Instant arrived) {
        int failed = failures.getOrDefault(mail.fingerprint(), 0);
        try {
            if (failed < MOST_TRIES) {
                inbox.take(mail, arrived);
            } else if (failed == MOST_TRIES) {
                inbox.take(mail.unreadable(say("refused.error")), arrived);
            } else {
                inbox.passOver(mail, "Reading it ended in an error. The log has the cause.");
            }
            failures.remove(mail.fingerprint());
            return true;
        } catch (RuntimeException | StackOverflowError failure) {
            LOG.error("A mail could not be dealt with, and will be tried again", failure);
            failures.put(mail.fingerprint(), failed + 1);
            return false;
        }
    }

    private static IncomingMail fetch(Message message) throws MessagingException, IOException {
        int limit = message.getSize() > MailReader.LARGEST ? MailReader.LONGEST_HEAD : MailReader.LARGEST;
        var bytes = new ByteArrayOutputStream();
        try {
            // This breaks off at the limit, whatever size the server gave.
            message.writeTo(new ThresholdingOutputStream(
                    limit,
                    full -> {
                        throw new MailTooLarge();
                    },
                    stream -> bytes));
            return MailReader.read(bytes.toByteArray());
        } catch (MailTooLarge tooLarge) {
            return MailReader.unread(bytes.toByteArray(), MailReader.TOO_LARGE);
        }
    }
}

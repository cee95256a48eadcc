package fieldpost.server.account;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.util.Locale;
import java.util.Optional;

/** One mailbox, in lower case. */
public record EmailAddress(String text) {
    private static final int LONGEST = 254;
    private static final int LONGEST_TYPED = 1_000;

    /** Reads {@code anna@example.org}, or {@code Anna <anna@example.org>} as copied from a mail program. */
    public static Optional<EmailAddress> parse(String typed) {
        if (typed.length() > LONGEST_TYPED) {
            return Optional.empty();
        }
        try {
            var parsed = new InternetAddress(typed.strip(), true);
            String address = parsed.getAddress();
            return !parsed.isGroup() && address.length() <= LONGEST && address.matches("[!-~]+")
                    ? Optional.of(new EmailAddress(address.toLowerCase(Locale.ROOT)))
                    : Optional.empty();
        } catch (AddressException unreadable) {
            return Optional.empty();
        }
    }

    public static Words complaint(String typed) {
        String quoted = typed.length() > LONGEST ? typed.substring(0, LONGEST) + "…" : typed;
        return say("sign-in.no-address", quoted);
    }
}

package fieldpost.server.mail;

import fieldpost.server.FieldpostProperties;
import org.springframework.stereotype.Component;

/** The mailbox to which replies and bounces go, if there is one. A token rides in it after a plus sign. */
@Component
public final class ReplyAddress {
    private final String address;

    ReplyAddress(FieldpostProperties settings) {
        address = settings.replyAddress().strip();
        // With a token, the part before the @ must stay within 64 letters.
        if (isSet() && !address.matches("[\\w.-]{1,31}@[\\w.-]+")) {
            throw new IllegalArgumentException(
                    "FIELDPOST_REPLY_ADDRESS must look like orders@games.example.org, with no"
                            + " plus sign and at most 31 letters before the @, but is " + address);
        }
    }

    public boolean isSet() {
        return !address.isEmpty();
    }

    String bare() {
        return address;
    }

    String with(ReplyToken token) {
        return address.replace("@", "+" + token.text() + "@");
    }
}

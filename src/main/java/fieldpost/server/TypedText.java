package fieldpost.server;

import java.nio.charset.StandardCharsets;

/** Text from a form or a request, made fit to store. */
public final class TypedText {
    private static final int LONGEST_REMARK = 2_000;

    private TypedText() {}

    /** Browsers send CRLF, and PostgreSQL can hold no NUL. */
    public static String clean(String text) {
        return text.replace("\r\n", "\n").replace('\0', ' ');
    }

    public static boolean exceeds(String text, int bytes) {
        return text.length() > bytes || text.getBytes(StandardCharsets.UTF_8).length > bytes;
    }

    /** A few lines that go with a decision. */
    public static String remark(String text) {
        if (text.length() > LONGEST_REMARK) {
            throw Refusal.tooLong("A remark may be 2,000 letters long. Shorten this one.");
        }
        return clean(text).strip();
    }
}

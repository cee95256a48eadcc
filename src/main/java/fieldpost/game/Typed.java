package fieldpost.game;

import java.nio.charset.StandardCharsets;

/** Text from a form or a request, made fit to store. */
final class Typed {
    private Typed() {}

    /** Browsers send CRLF, and PostgreSQL can hold no NUL. */
    static String clean(String text) {
        return text.replace("\r\n", "\n").replace('\0', ' ');
    }

    static boolean exceeds(String text, int bytes) {
        return text.length() > bytes || text.getBytes(StandardCharsets.UTF_8).length > bytes;
    }
}

package fieldpost.server.mail;

import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.core.NestedExceptionUtils;

/** What another mail server said, made fit for a log or a page. */
public final class MailErrorText {
    private static final int LONGEST = 300;

    /** A server may quote the address or the link that it objects to, and those hold tokens. */
    private static final Pattern SECRET = Pattern.compile("[\\w-]{32,}");

    private MailErrorText() {}

    public static String of(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return of(
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName()));
    }

    public static String of(String words) {
        String safe = SECRET.matcher(words)
                .replaceAll("…")
                .replaceAll("[\\p{Cntrl}\\s]+", " ")
                .strip();
        return safe.length() > LONGEST ? safe.substring(0, LONGEST) + "…" : safe;
    }
}

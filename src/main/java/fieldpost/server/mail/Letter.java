package fieldpost.server.mail;

import org.jspecify.annotations.Nullable;

/** What a mail says, as plain text and as HTML. The HTML shows its PNG, if it has one, as {@code cid:map}. */
@SuppressWarnings("ArrayRecordComponent") // The bytes only pass through, and letters are never compared.
public record Letter(String subject, String plain, String html, byte @Nullable [] picture) {
    public static final String PICTURE_ID = "map";

    public Letter {
        // Subjects quote titles that people typed, and a line break would start a header of their choosing.
        subject = subject.replaceAll("[\\p{Cntrl}\\s]+", " ").strip();
    }
}

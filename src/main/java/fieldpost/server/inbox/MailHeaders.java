package fieldpost.server.inbox;

import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeUtility;
import java.io.UnsupportedEncodingException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headers of a mail or of one of its parts. One that is missing or broken reads as empty. */
record MailHeaders(Part part) {
    private static final int LONGEST = 8_000;

    String get(String name) {
        try {
            String[] values = part.getHeader(name);
            String all = values == null ? "" : String.join(", ", values);
            return all.substring(0, Math.min(all.length(), LONGEST))
                    .replaceAll("[\\p{Cntrl}\\s]+", " ")
                    .strip();
        } catch (MessagingException broken) {
            return "";
        }
    }

    String lower(String name) {
        return get(name).toLowerCase(Locale.ROOT);
    }

    /** With its encoded words spelled out. */
    String decoded(String name) {
        try {
            return MimeUtility.decodeText(get(name));
        } catch (UnsupportedEncodingException unknownCharset) {
            return get(name);
        }
    }

    String subject() {
        return decoded("Subject");
    }

    /** Its type, if it has no name that can be read. */
    String fileName() {
        String type = "a part of type " + lower("Content-Type").replaceFirst(";.*", "");
        try {
            return MimeUtility.decodeText(Objects.requireNonNullElse(part.getFileName(), type));
        } catch (MessagingException | UnsupportedEncodingException broken) {
            return type;
        }
    }

    boolean isOfType(String prefix) {
        String type = lower("Content-Type");
        return (type.isEmpty() ? "text/plain" : type).startsWith(prefix);
    }

    /** A parameter of the content type, read more leniently than the standard asks. */
    String parameter(String name) {
        Matcher found = Pattern.compile("\\b" + name + " ?= ?[\"']?([\\w:.-]+)").matcher(lower("Content-Type"));
        return found.find() ? found.group(1) : "";
    }
}

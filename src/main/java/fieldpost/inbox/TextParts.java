package fieldpost.inbox;

import fieldpost.format.TextFile;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePart;
import jakarta.mail.internet.MimePartDataSource;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** The texts of a mail: its body, as plain text if it has any, and its attached text files. */
final class TextParts {
    private static final int DEEPEST = 20;
    private static final int MOST_TEXT = 2 * 1024 * 1024;

    /** Labels that mail programs put on whatever they are given; the bytes tell more. */
    private static final Set<String> DOUBTFUL = Set.of("us-ascii", "utf-8", "utf-16", "iso-8859-1", "windows-1252");

    private int room = MOST_TEXT;

    private TextParts() {}

    static List<String> of(MimePart mail) throws MessagingException, IOException {
        return new TextParts().in(mail, 0);
    }

    private List<String> in(MimePart part, int depth) throws MessagingException, IOException {
        var headers = new Headers(part);
        if (depth > DEEPEST) {
            throw new TooMuch();
        }
        if (headers.isOfType("multipart/")) {
            return inAll(
                    new MimeMultipart(new MimePartDataSource(part)), headers.isOfType("multipart/alternative"), depth);
        }
        if (headers.isOfType("text/html")
                && !headers.lower("Content-Disposition").startsWith(Part.ATTACHMENT)) {
            return List.of(HtmlText.of(decode(part)));
        }
        String named = headers.lower("Content-Disposition") + headers.lower("Content-Type");
        if (headers.isOfType("text/plain")
                || (headers.isOfType("application/octet-stream") && named.contains(".txt"))) {
            String text = decode(part);
            return List.of(
                    headers.parameter("format").equals("flowed")
                            ? unflow(text, headers.parameter("delsp").equals("yes"))
                            : text);
        }
        return List.of();
    }

    private List<String> inAll(MimeMultipart parts, boolean alternatives, int depth)
            throws MessagingException, IOException {
        List<String> texts = new ArrayList<>();
        // Alternatives come plainest first.
        for (int i = 0; i < parts.getCount() && (!alternatives || texts.isEmpty()); i++) {
            in((MimePart) parts.getBodyPart(i), depth + 1).stream()
                    .filter(text -> !text.isBlank())
                    .forEach(texts::add);
        }
        return texts;
    }

    private String decode(MimePart part) throws MessagingException, IOException {
        byte[] bytes;
        try (InputStream content = new MimePartDataSource(part).getInputStream()) {
            bytes = content.readNBytes(room + 1);
        }
        room -= bytes.length;
        if (room < 0) {
            throw new TooMuch();
        }
        String label = new Headers(part).parameter("charset");
        String text = isMarked(bytes) || DOUBTFUL.contains(label) ? TextFile.decode(bytes) : decode(bytes, label);
        return text.replace("\uFEFF", "")
                .replaceAll("\\R", "\n")
                .replace('\0', ' ')
                .replaceAll("\\p{Zs}", " ");
    }

    private static String decode(byte[] bytes, String label) {
        try {
            return new String(bytes, Charset.forName(MimeUtility.javaCharset(label)));
        } catch (IllegalArgumentException unknownCharset) {
            return TextFile.decode(bytes);
        }
    }

    private static boolean isMarked(byte[] bytes) {
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(3, bytes.length));
        return start.equals("efbbbf") || start.startsWith("fffe") || start.startsWith("feff");
    }

    /** RFC 3676: a line that ends in a space goes on in the next. Quoted lines are left, since they are not read. */
    private static String unflow(String text, boolean deleteSpace) {
        StringBuilder whole = new StringBuilder();
        for (String line : text.lines().toList()) {
            if (line.startsWith(">") || line.equals("-- ")) {
                whole.append('\n').append(line).append('\n');
                continue;
            }
            String unstuffed = line.startsWith(" ") ? line.substring(1) : line;
            boolean flows = unstuffed.endsWith(" ");
            whole.append(unstuffed, 0, unstuffed.length() - (flows && deleteSpace ? 1 : 0))
                    .append(flows ? "" : "\n");
        }
        return whole.toString();
    }
}

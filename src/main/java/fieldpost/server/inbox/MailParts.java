package fieldpost.server.inbox;

import fieldpost.files.TextFile;
import fieldpost.server.mail.HtmlText;
import fieldpost.server.mail.MailErrorText;
import fieldpost.server.mail.ReplyToken;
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

/**
 * What a mail holds.
 *
 * @param texts its body, as plain text if it has any, and its attached text files; with no token in them
 * @param unread the names of its other attachments
 */
record MailParts(List<String> texts, List<String> unread) {
    static final MailParts NONE = new MailParts(List.of(), List.of());

    private static final int DEEPEST = 20;
    private static final int MOST_TEXT = 2 * 1024 * 1024;
    /** jsoup's tree takes a few hundred bytes for each tag, and some nestings take it quadratic time. */
    private static final int MOST_TAGS = 40_000;
    /** Labels that mail programs put on whatever they are given; the bytes tell more. */
    private static final Set<String> DOUBTFUL = Set.of("us-ascii", "utf-8", "utf-16", "iso-8859-1", "windows-1252");

    static MailParts of(MimePart mail) throws MessagingException, IOException {
        var parts = new MailParts(new ArrayList<>(), new ArrayList<>());
        parts.read(mail, 0);
        return parts;
    }

    private void read(MimePart part, int depth) throws MessagingException, IOException {
        var headers = new MailHeaders(part);
        String named = headers.lower("Content-Disposition") + headers.lower("Content-Type");
        if (depth > DEEPEST) {
            throw new MailTooLarge();
        } else if (headers.isOfType("multipart/")) {
            readAll(new MimeMultipart(new MimePartDataSource(part)), headers.isOfType("multipart/alternative"), depth);
        } else if (headers.isOfType("text/html") && !named.startsWith(Part.ATTACHMENT)) {
            String html = decode(part);
            if (html.chars().filter(sign -> sign == '<').count() > MOST_TAGS) {
                throw new MailTooLarge();
            }
            add(HtmlText.of(html));
        } else if (headers.isOfType("text/plain")
                || (headers.isOfType("application/octet-stream") && named.contains(".txt"))) {
            String text = decode(part);
            add(
                    headers.parameter("format").equals("flowed")
                            ? unflow(text, headers.parameter("delsp").equals("yes"))
                            : text);
        } else if (!named.matches(".*application/[\\w-]+-signature.*")) {
            unread.add(MailErrorText.of(headers.fileName()));
        }
    }

    private void readAll(MimeMultipart parts, boolean alternatives, int depth) throws MessagingException, IOException {
        int before = texts.size();
        // Alternatives come plainest first.
        for (int i = 0; i < parts.getCount() && (!alternatives || texts.size() == before); i++) {
            read((MimePart) parts.getBodyPart(i), depth + 1);
        }
    }

    private void add(String text) {
        if (!text.isBlank()) {
            texts.add(ReplyToken.strikeFrom(text.stripTrailing()));
        }
    }

    private String decode(MimePart part) throws MessagingException, IOException {
        int room = MOST_TEXT - texts.stream().mapToInt(String::length).sum();
        byte[] bytes;
        try (InputStream content = new MimePartDataSource(part).getInputStream()) {
            bytes = content.readNBytes(Math.max(0, room) + 1);
        }
        if (bytes.length > room) {
            throw new MailTooLarge();
        }
        String label = new MailHeaders(part).parameter("charset");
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

    /** RFC 3676: a line that ends in a space goes on in the next. Quoted lines are left as they are. */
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

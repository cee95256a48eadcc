package fieldpost.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text as people save it. ICU's detector is not asked, since it misreads short texts such as "Café" and "Señor". */
public final class TextFile {
    private TextFile() {}

    /** UTF-8 or UTF-16, with or without a byte-order mark; what is neither is taken for Windows-1252. */
    public static String decode(byte[] bytes) {
        return decode(bytes, Charset.forName("windows-1252"));
    }

    /** What is neither UTF-8 nor UTF-16 is read in the given charset. */
    public static String decode(byte[] bytes, Charset otherwise) {
        String text;
        try {
            text = charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUnicode) {
            text = new String(bytes, otherwise);
        }
        return text.replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replaceFirst("\\x1A\\z", "");
    }

    private static Charset charsetOf(byte[] bytes) {
        int first = bytes.length < 2 ? 1 : bytes[0] & 0xFF;
        int second = bytes.length < 2 ? 1 : bytes[1] & 0xFF;
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || first == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    /** A file that ships with Fieldpost. */
    public static Optional<String> bundled(String path) {
        try (InputStream stream = TextFile.class.getResourceAsStream("/" + path)) {
            return stream == null ? Optional.empty() : Optional.of(decode(stream.readAllBytes()));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}

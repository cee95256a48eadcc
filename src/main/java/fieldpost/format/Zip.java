package fieldpost.format;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Zip files as people send them: packed again by any program, perhaps in a folder, perhaps cut short. */
public final class Zip {
    /** The record that ends a zip has 22 bytes, and a comment may follow. */
    private static final int LONGEST_END = 22 + 0xFFFF;

    @FunctionalInterface
    public interface Reader {
        /** The content need not be read to its end, and is not to be closed. */
        void read(String path, InputStream content) throws IOException;
    }

    /** A zip holds more files, or unpacks to more bytes, than its reader allows. */
    public static final class TooBig extends IOException {
        private static final long serialVersionUID = 1;
    }

    private Zip() {}

    public static boolean is(byte[] file) {
        return new String(file, 0, Math.min(file.length, 4), StandardCharsets.ISO_8859_1).equals("PK\3\4");
    }

    /** Hands over each file, save the hidden ones that a Mac adds. Throws if the zip is damaged or has a password. */
    public static void read(byte[] packed, int mostFiles, long mostBytes, Reader reader) throws IOException {
        requireEnd(packed);
        try (var zip = new Metered(packed, mostBytes)) {
            int files = 0;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (++files > mostFiles) {
                    throw new TooBig();
                }
                String path = pathOf(entry);
                if (!path.endsWith("/") && !fileName(path).startsWith(".")) {
                    reader.read(path, zip);
                }
            }
        } catch (IllegalArgumentException unreadableName) {
            throw new IOException(unreadableName);
        }
    }

    public static byte[] of(Map<String, byte[]> files) {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    /** Without its folders, whichever way their slashes lean. */
    public static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The JDK's stream takes a cut between two files for the end. */
    private static void requireEnd(byte[] packed) throws IOException {
        int length = Math.min(packed.length, LONGEST_END);
        if (!new String(packed, packed.length - length, length, StandardCharsets.ISO_8859_1).contains("PK\5\6")) {
            throw new IOException("the zip is cut short");
        }
    }

    /** Macs write UTF-8 without saying so, and with accents apart; Windows writes the code page of DOS. */
    private static String pathOf(ZipEntry entry) {
        String path = entry.getName();
        if (Metered.DOS.newEncoder().canEncode(path)) {
            try {
                path = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(Metered.DOS.encode(path))
                        .toString();
            } catch (CharacterCodingException reallyDos) {
                // It has been read as that.
            }
        }
        return Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
    }

    /** Counts what is skipped too. */
    private static final class Metered extends ZipInputStream {
        static final Charset DOS = Charset.forName("IBM437");

        private long room;

        Metered(byte[] packed, long room) {
            super(new ByteArrayInputStream(packed), DOS);
            this.room = room;
        }

        @Override
        public int read(byte[] block, int from, int length) throws IOException {
            int count = super.read(block, from, length);
            room -= Math.max(0, count);
            if (room < 0) {
                throw new TooBig();
            }
            return count;
        }
    }
}

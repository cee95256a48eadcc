package fieldpost.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Zip files as people send them: packed again by any program, perhaps in a folder, perhaps cut short. */
public final class Zip {
    private static final Charset DOS = Charset.forName("IBM437");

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
        // The JDK reads the table of contents only of a file. Its stream fails on what was zipped into a pipe.
        Path copy = Files.createTempFile("fieldpost-", ".zip");
        try (var zip = new ZipFile(Files.write(copy, packed).toFile(), DOS)) {
            if (zip.size() > mostFiles) {
                throw new TooBig();
            }
            long room = mostBytes;
            for (ZipEntry entry : zip.stream().toList()) {
                try (var content = new Metered(zip.getInputStream(entry), room)) {
                    String path = pathOf(entry);
                    if (!path.endsWith("/") && !fileName(path).startsWith(".")) {
                        reader.read(path, content);
                    }
                    content.transferTo(OutputStream.nullOutputStream());
                    if (content.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException(path + " fails its checksum");
                    }
                    room = content.room;
                }
            }
        } catch (IllegalArgumentException unreadableName) {
            throw new IOException(unreadableName);
        } finally {
            Files.delete(copy);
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

    /** Macs write UTF-8 without saying so, and with accents apart; Windows writes the code page of DOS. */
    private static String pathOf(ZipEntry entry) {
        String path = entry.getName();
        if (DOS.newEncoder().canEncode(path)) {
            try {
                path = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(DOS.encode(path))
                        .toString();
            } catch (CharacterCodingException reallyDos) {
                // It has been read as that.
            }
        }
        return Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
    }

    /** Counts what is skipped too. */
    private static final class Metered extends CheckedInputStream {
        private long room;

        Metered(InputStream content, long room) {
            super(content, new CRC32());
            this.room = room;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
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

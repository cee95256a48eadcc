package fieldpost.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

/** Zip files as people send them: packed again by any program, perhaps in a folder, perhaps cut short. */
public final class Zip {
    private static final Charset DOS = Charset.forName("IBM437");

    @FunctionalInterface
    public interface Reader {
        /** The content need not be read to its end, and is not to be closed. */
        void read(String path, InputStream content) throws IOException;
    }

    /** A zip holds more files, or unpacks to more bytes, than its reader allows. */
    public static final class TooBig extends IOException {}

    private Zip() {}

    public static boolean is(byte[] file) {
        return new String(file, 0, Math.min(file.length, 4), StandardCharsets.ISO_8859_1).equals("PK\3\4");
    }

    /** Hands over each file, save the hidden ones that a Mac adds. Throws if the zip is damaged or has a password. */
    public static void read(byte[] packed, int mostFiles, long mostBytes, Reader reader) throws IOException {
        try (ZipFile zip =
                ZipFile.builder().setByteArray(packed).setCharset(DOS).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.size() > mostFiles) {
                throw new TooBig();
            }
            long room = mostBytes;
            for (ZipArchiveEntry entry : entries) {
                try (BoundedInputStream content = BoundedInputStream.builder()
                        .setInputStream(checked(zip, entry))
                        .setMaxCount(room + 1)
                        .setOnMaxCount((most, count) -> {
                            throw new TooBig();
                        })
                        .get()) {
                    String path = pathOf(entry);
                    if (!path.endsWith("/") && !fileName(path).startsWith(".")) {
                        reader.read(path, content);
                    }
                    content.transferTo(OutputStream.nullOutputStream());
                    room -= content.getCount();
                }
            }
        }
    }

    /** Throws at its end if it fails its checksum. */
    private static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        return ChecksumInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .get();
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
    private static String pathOf(ZipArchiveEntry entry) {
        return Normalizer.normalize(TextFile.decode(entry.getRawName(), DOS).replace('\\', '/'), Normalizer.Form.NFC);
    }
}

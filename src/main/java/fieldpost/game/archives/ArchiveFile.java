package fieldpost.game.archives;

import fieldpost.game.Refusal;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A game's archive as someone sent it: a zip of a manifest and a file of JSON lines for each {@link Folio}. */
final class ArchiveFile {
    static final String MANIFEST = "fieldpost-game.json";
    static final int FORMAT = 1;

    private static final long LONGEST_UNPACKED = 256_000_000;
    private static final int LONGEST_LINE = 32_000_000;
    private static final int MOST_LINES = 100_000;
    private static final int MOST_FILES = 1_000;

    private final byte[] packed;

    /** Unpacks it once into nothing, so that one that is damaged or too big is refused before anything is stored. */
    ArchiveFile(byte[] packed) {
        this.packed = packed;
        measure();
        List<String> manifest = new ArrayList<>();
        read(MANIFEST, manifest::add);
        int format = formatOf(String.join("", manifest));
        if (format == 0) {
            throw Refusal.faulty("This is not the archive of a game: it is no zip file with a " + MANIFEST + " in it.");
        }
        if (format > FORMAT) {
            throw Refusal.faulty("This archive has format %d, and this Fieldpost reads up to %d. Upgrade the server."
                    .formatted(format, FORMAT));
        }
    }

    /** Hands over each line of a file that is not blank. The file may be in a folder, as after zipping it again. */
    void read(String file, Consumer<String> reader) {
        try (ZipInputStream zip = open()) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (("/" + entry.getName()).endsWith("/" + file)) {
                    new BufferedReader(new InputStreamReader(zip, StandardCharsets.UTF_8))
                            .lines()
                            .filter(line -> !line.isBlank())
                            .forEach(reader);
                    return;
                }
            }
        } catch (IOException fault) {
            throw damaged();
        }
    }

    private void measure() {
        var size = new Size();
        try (ZipInputStream zip = open()) {
            for (int files = 1; zip.getNextEntry() != null; files++) {
                require(files <= MOST_FILES, "hold 1,000 files");
                zip.transferTo(size);
            }
        } catch (IOException fault) {
            throw damaged();
        }
    }

    /** Any bytes are a name in Latin-1, so a stray file's name cannot be unreadable. */
    private ZipInputStream open() {
        return new ZipInputStream(new ByteArrayInputStream(packed), StandardCharsets.ISO_8859_1);
    }

    private static int formatOf(String manifest) {
        try {
            return JsonMapper.shared().readTree(manifest).path("format").asInt(0);
        } catch (JacksonException notJson) {
            return 0;
        }
    }

    private static Refusal damaged() {
        return Refusal.faulty("The archive is damaged or cut short. Export the game again.");
    }

    private static void require(boolean within, String limit) {
        if (!within) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "An archive may " + limit + ", and this one is past that.");
        }
    }

    private static final class Size extends OutputStream {
        private long bytes;
        private int lines;
        private int inLine;

        @Override
        public void write(int next) {
            boolean ends = next == '\n' || next == '\r';
            inLine = ends ? 0 : inLine + 1;
            lines += ends ? 1 : 0;
            require(++bytes <= LONGEST_UNPACKED, "unpack to 256 MB");
            require(inLine <= LONGEST_LINE, "have lines of 32 MB");
            require(lines <= MOST_LINES, "hold 100,000 lines");
        }

        @Override
        public void write(byte[] block, int from, int length) {
            for (int i = from; i < from + length; i++) {
                write(block[i]);
            }
        }
    }
}

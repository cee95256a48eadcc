package fieldpost.server.archives;

import fieldpost.files.Zip;
import fieldpost.server.Refusal;
import fieldpost.server.game.GameProgress;
import fieldpost.server.web.Download;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.http.ResponseEntity;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A game's archive as someone sent it: a zip of a manifest and a file of JSON lines for each {@link ArchivedTable}. */
public final class GameArchiveFile {
    static final String MANIFEST = "fieldpost-game.json";
    static final int FORMAT = 2;

    private static final long LONGEST_UNPACKED = 256_000_000;
    private static final int LONGEST_LINE = 32_000_000;
    private static final int MOST_LINES = 100_000;
    private static final int MOST_FILES = 1_000;

    private final byte[] packed;
    private final int format;

    /** Unpacks it once into nothing, so that one that is damaged or too big is refused before anything is stored. */
    GameArchiveFile(byte[] packed) {
        this.packed = packed;
        List<String> names = Zip.is(packed) ? measure(packed) : List.of();
        JsonNode manifest = names.contains(MANIFEST) ? manifest() : MissingNode.getInstance();
        format = manifest.path("format").asInt(0);
        if (format < 1) {
            throw Refusal.faulty(
                    "This is not the archive of a game: it is no zip file with a sound " + MANIFEST + " in it.");
        }
        if (format > FORMAT) {
            throw Refusal.faulty("This archive has format %d, and this Fieldpost reads up to %d. Upgrade the server."
                    .formatted(format, FORMAT));
        }
        for (ArchivedTable table : tables()) {
            int count = Collections.frequency(names, table.file());
            if (count != 1) {
                throw Refusal.faulty(
                        "A game's archive holds one %s, and this one holds %d.".formatted(table.file(), count));
            }
            requireRows(table, manifest.path("rows").path(table.table()).asInt(-1));
        }
    }

    boolean isOfFirstFormat() {
        return format == 1;
    }

    /** Those that its format has. */
    List<ArchivedTable> tables() {
        return Stream.of(ArchivedTable.values())
                .filter(table -> table.isInFirstFormat() || !isOfFirstFormat())
                .toList();
    }

    /** A file that was cut between two lines and zipped again shows no other sign of it. */
    private void requireRows(ArchivedTable table, int written) {
        if (written < 0) {
            throw Refusal.faulty(
                    "The archive's %s is damaged: it does not count the rows of %s.".formatted(MANIFEST, table.file()));
        }
        var found = new AtomicInteger();
        read(table.file(), line -> found.incrementAndGet());
        if (found.get() != written) {
            throw Refusal.faulty("The archive's %s is damaged: its number of lines is %d, and %s says %d."
                    .formatted(table.file(), found.get(), MANIFEST, written));
        }
    }

    /** Hands over each line of a file that is not blank. The file may be in a folder, as after zipping it again. */
    void read(String file, Consumer<String> reader) {
        unpack(packed, (path, content) -> {
            if (Zip.fileName(path).equals(file)) {
                var text = new BufferedReader(new InputStreamReader(content, StandardCharsets.UTF_8.newDecoder()));
                try {
                    text.lines()
                            .map(line -> line.replaceFirst("^\uFEFF", ""))
                            .filter(line -> !line.isBlank())
                            .forEach(reader);
                } catch (UncheckedIOException notUtf8) {
                    throw Refusal.faulty("The archive's " + file + " is not UTF-8 text. Save it as that.");
                }
            }
        });
    }

    /** Refuses an archive that is past any limit. Gives the names of its files. */
    static List<String> measure(byte[] packed) {
        if (packed.length > GameImportService.LONGEST) {
            throw past("be 32 MB long");
        }
        List<String> names = new ArrayList<>();
        var lines = new LineLimits();
        unpack(packed, (path, content) -> {
            names.add(Zip.fileName(path));
            content.transferTo(lines);
        });
        return names;
    }

    private static void unpack(byte[] packed, Zip.Reader reader) {
        try {
            Zip.read(packed, MOST_FILES, LONGEST_UNPACKED, reader);
        } catch (Zip.TooBig tooBig) {
            throw past("hold 1,000 files and unpack to 256 MB");
        } catch (IOException damaged) {
            throw Refusal.faulty("The archive is damaged, is cut short or has a password. Export the game again.");
        }
    }

    private JsonNode manifest() {
        List<String> lines = new ArrayList<>();
        read(MANIFEST, lines::add);
        try {
            return JsonMapper.shared().readTree(String.join("", lines));
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static Refusal past(String limit) {
        return Refusal.tooLong("An archive may " + limit + ", and this one is past that.");
    }

    private static final class LineLimits extends OutputStream {
        private int lines;
        private int inLine;

        @Override
        public void write(int next) {
            boolean ends = next == '\n' || next == '\r';
            inLine = ends ? 0 : inLine + 1;
            lines += ends ? 1 : 0;
            if (inLine > LONGEST_LINE || lines > MOST_LINES) {
                throw past("hold 100,000 lines of 32 MB each");
            }
        }
    }

    public static ResponseEntity<byte[]> download(GameProgress progress, byte[] archive) {
        return Download.of(progress.title() + " turn " + progress.turn(), "zip", "application/zip", archive);
    }
}

package fieldpost.server.archives;

import fieldpost.server.Refusal;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.GameRepository;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Writes a game out whole, for its referee: the truth, the seed and pending orders, but no way to sign in. */
@Service
public class GameExportService {
    private final GameRepository games;
    private final ArchiveRepository tables;

    GameExportService(GameRepository games, ArchiveRepository tables) {
        this.games = games;
        this.tables = tables;
    }

    /** A zip of one moment's state, whatever is sent meanwhile. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public byte[] archive(RefereeAccess desk) {
        GameProgress progress = games.read(desk.game()).refereesProgress();
        var manifest = JsonMapper.shared()
                .createObjectNode()
                .put("format", GameArchiveFile.FORMAT)
                .put("title", progress.title())
                .put("turn", progress.turn());
        var counts = manifest.putObject("rows");
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            for (ArchivedTable table : ArchivedTable.values()) {
                try (Stream<String> rows = tables.rows(table, desk.game())) {
                    counts.put(table.table(), write(zip, table.file(), rows));
                }
            }
            write(zip, GameArchiveFile.MANIFEST, Stream.of(manifest.toString()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return importable(packed.toByteArray());
    }

    /** One that could not be imported is refused, so that nobody relies on it. */
    private static byte[] importable(byte[] packed) {
        try {
            GameArchiveFile.measure(packed);
            return packed;
        } catch (Refusal tooBig) {
            throw new Refusal(
                    tooBig.kind(),
                    "The game is too large to export, since no server could import it. " + tooBig.reason()
                            + " Ask the administrator for a backup, which holds the whole game.");
        }
    }

    /** Gives the number of lines. */
    private static int write(ZipOutputStream zip, String file, Stream<String> lines) throws IOException {
        zip.putNextEntry(new ZipEntry(file));
        int count = 0;
        for (Iterator<String> each = lines.iterator(); each.hasNext(); count++) {
            zip.write((each.next() + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return count;
    }
}

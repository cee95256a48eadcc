package fieldpost.server.archives;

import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes a new game of an archive. It can be played on, but its players hear nothing until they are confirmed. */
@Service
@Transactional
public class GameImportService {
    public static final int LONGEST = 32_000_000;
    public static final String IF_LONGER = "An archive may be 32 MB long.";

    private final GameSetupService setup;
    private final GameRepository games;
    private final ImportedGameCheck check;
    private final JournalService journal;
    private final ArchiveRepository tables;
    private final Clock clock;

    GameImportService(
            GameSetupService setup,
            GameRepository games,
            ImportedGameCheck check,
            JournalService journal,
            ArchiveRepository tables,
            Clock clock) {
        this.setup = setup;
        this.games = games;
        this.check = check;
        this.journal = journal;
        this.tables = tables;
        this.clock = clock;
    }

    public RefereeAccess restore(Visitor visitor, byte[] packed) {
        Account referee = setup.referee(visitor);
        if (packed.length > LONGEST) {
            throw Refusal.tooLong(IF_LONGER);
        }
        var archive = new GameArchiveFile(packed);
        UUID id = UUID.randomUUID();
        for (ArchivedTable table : archive.tables()) {
            List<String> known = tables.columnsOf(table);
            archive.read(table.file(), row -> store(table, known, row, table.onArrival(id, referee)));
        }
        if (archive.isOfFirstFormat()) {
            upgrade(id);
        }
        Game game = games.findById(id).orElseThrow(() -> Refusal.faulty("The archive's game.jsonl is empty."));
        check.pass(game);
        game.markImported(clock.instant());
        journal.note(game, "The game was imported from an archive.");
        return game.refereeAccess();
    }

    private void upgrade(UUID game) {
        try {
            tables.upgradeFromRelease1(game);
        } catch (DataIntegrityViolationException fault) {
            throw Refusal.faulty("The archive is damaged: its house rules cannot be read.");
        }
    }

    /** A column that the row does not name gets its default, so an older archive opens after one is added. */
    private void store(ArchivedTable table, List<String> known, String row, Map<String, Object> given) {
        try {
            Set<String> columns = new TreeSet<>(given.keySet());
            for (String column : tables.fieldsOf(row)) {
                if (!known.contains(column)) {
                    throw Refusal.faulty(
                            "The archive's %s has a field “%.60s”, which this Fieldpost does not know. A newer one may have made it."
                                    .formatted(table.file(), column));
                }
                if (!table.local().contains(column)) {
                    columns.add(column);
                }
            }
            tables.insert(table, columns, row, given);
        } catch (DataIntegrityViolationException fault) {
            String cause = String.valueOf(fault.getMostSpecificCause().getMessage())
                    .lines()
                    .findFirst()
                    .orElse("");
            throw Refusal.faulty(
                    "The archive's %s is damaged: %.200s.".formatted(table.file(), cause.replaceFirst("^ERROR: ", "")));
        }
    }
}

package fieldpost.server.game.desk;

import fieldpost.server.Refusal;
import fieldpost.server.account.AccountErasureRepository;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Renames and deletes games. */
@Service
@Transactional
public class GameSettingsService {
    static final int LONGEST_TITLE = 120;

    private final GameRepository games;
    private final JournalService journal;
    private final AccountErasureRepository erasure;

    GameSettingsService(GameRepository games, JournalService journal, AccountErasureRepository erasure) {
        this.games = games;
        this.journal = journal;
        this.erasure = erasure;
    }

    /** Empty unless the game is a copy, made of an archive. */
    @Transactional(readOnly = true)
    public Optional<Instant> importedAt(RefereeAccess desk) {
        return Optional.ofNullable(games.read(desk.game()).importedAt());
    }

    public void rename(RefereeAccess desk, String typed) {
        // It goes into the subjects of mail, which are one line long.
        String title = typed.replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
        if (title.isEmpty() || title.length() > LONGEST_TITLE) {
            throw Refusal.faulty("A game’s name has from 1 to " + LONGEST_TITLE + " characters.");
        }
        Game game = games.lock(desk.game());
        if (!title.equals(game.title())) {
            journal.note(game, "The game was renamed from “%s” to “%s”.".formatted(game.title(), title));
            game.rename(title);
        }
    }

    /** Its jobs go with its row, and so does a campaign whose latest battle it is. Mail that waits is not sent. */
    public void delete(RefereeAccess desk) {
        Game game = games.lock(desk.game());
        game.require(!game.progress().isUnderWay(), "The game cannot be deleted before its end");
        games.delete(game);
        erasure.eraseMailAndLinks(game.id());
    }
}

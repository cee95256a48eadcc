package fieldpost.server.game.letters;

import fieldpost.engine.wording.Words;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What the referee tells both sides alike. It is mailed, shown on every seat's pages, and kept for the debriefing. */
@Service
@Transactional
public class NoticeService {
    private final GameRepository games;
    private final NoticeRepository notices;
    private final GameMailService gameMail;
    private final JournalService journal;
    private final Clock clock;

    /** What every player is told: double roles, and the notices of the present turn. */
    public record Board(List<Words> doubleRoles, List<Notice> notices) {}

    NoticeService(
            GameRepository games,
            NoticeRepository notices,
            GameMailService gameMail,
            JournalService journal,
            Clock clock) {
        this.games = games;
        this.notices = notices;
        this.gameMail = gameMail;
        this.journal = journal;
        this.clock = clock;
    }

    public Board of(SeatAccess access) {
        Game game = games.read(access.game());
        List<Words> doubleRoles = DoubleRoles.of(game);
        return new Board(
                doubleRoles,
                notices.findByGameIdAndTurnAndTakenDownFalseOrderById(game.id(), game.turn()).stream()
                        .filter(notice ->
                                doubleRoles.stream().map(Words::toString).noneMatch(notice.text()::equals))
                        .toList());
    }

    /** Oldest first. */
    public List<Notice> of(DebriefingAccess access) {
        return notices.findByGameIdOrderById(access.game());
    }

    public void announce(Game game, Words subject, Words text) {
        pin(game, text);
        gameMail.sendNotice(game, subject, List.of(text));
    }

    /** For what has a place of its own on the seats' pages. */
    public void mail(Game game, Words subject, List<Words> paragraphs) {
        journal.note(game, "Mailed to all: " + subject + ".");
        gameMail.sendNotice(game, subject, paragraphs);
    }

    /** For what other mail will tell. It is kept in English. */
    public void pin(Game game, Words text) {
        notices.save(new Notice(game, text.toString(), clock.instant()));
        journal.note(game, "Announced to all: " + text);
    }

    /** When the present turn is played again, its notices and those of later turns stay only in the debriefing. */
    public void takeDown(Game game) {
        notices.takeDown(game.id(), game.turn());
    }
}

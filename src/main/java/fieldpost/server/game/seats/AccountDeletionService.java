package fieldpost.server.game.seats;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountErasureRepository;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.NotificationService;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes someone who deletes his account out of his games, so that nobody else loses anything by it. */
@Service
@Transactional
public class AccountDeletionService {
    private final GameRepository games;
    private final SeatingService seating;
    private final NoticeService noticeService;
    private final JournalService journal;
    private final AccountService accounts;
    private final AccountErasureRepository erasure;
    private final NotificationService notifications;

    /**
     * What deleting an account would do, by the games' titles.
     *
     * @param left games in which his seats are left empty
     * @param handedOver games of his in which others play, and which need a new referee
     * @param deleted games of his in which nobody else has a seat
     */
    public record Consequences(List<String> left, List<String> handedOver, List<String> deleted) {}

    AccountDeletionService(
            GameRepository games,
            SeatingService seating,
            NoticeService noticeService,
            JournalService journal,
            AccountService accounts,
            AccountErasureRepository erasure,
            NotificationService notifications) {
        this.games = games;
        this.seating = seating;
        this.noticeService = noticeService;
        this.journal = journal;
        this.accounts = accounts;
        this.erasure = erasure;
        this.notifications = notifications;
    }

    public Consequences consequences(Account leaver) {
        List<Game> his = games.findOpenTo(leaver.id(), Set.of());
        return new Consequences(
                titles(his, game -> !referees(leaver, game)),
                titles(his, game -> referees(leaver, game) && othersPlay(game, leaver)),
                titles(his, game -> referees(leaver, game) && !othersPlay(game, leaver)));
    }

    /** The successor's address is read only if there is a game to hand over. */
    public void deleteAccount(Account leaver, String successor) {
        for (UUID id : games.findIdsInvolving(leaver.id(), leaver.email())) {
            Game game = games.lock(id);
            if (referees(leaver, game) && !othersPlay(game, leaver)) {
                games.delete(game);
                erasure.eraseMailAndLinks(game.id());
            } else {
                List<GameSeat> seats = seatsOf(leaver, game);
                seats.forEach(gameSeat -> seating.vacate(game.refereeAccess(), gameSeat.key()));
                if (referees(leaver, game)) {
                    handOver(game, successor(successor, leaver, game));
                } else {
                    tellReferee(game, seats);
                }
            }
        }
        games.flush();
        erasure.erase(leaver);
    }

    private Account successor(String typed, Account leaver, Game game) {
        String title = game.title();
        Account successor = EmailAddress.parse(typed)
                .flatMap(accounts::referee)
                .filter(account -> !account.id().equals(leaver.id()))
                .orElseThrow(() -> Refusal.faulty(say("successor.needed", title).toString()));
        if (game.phase() != GamePhase.ENDED && !seatsOf(successor, game).isEmpty()) {
            throw Refusal.faulty(
                    say("successor.plays", successor.email(), title).toString());
        }
        return successor;
    }

    private void handOver(Game game, Account successor) {
        game.passTo(successor);
        noticeService.announce(game, say("new-referee.subject"), say("new-referee.text", successor.email()));
        tell(game, say("successor.subject"), say("successor.text"));
    }

    private void tellReferee(Game game, List<GameSeat> seats) {
        Words news = say("left.news", seats.stream().map(GameSeat::title).toList());
        journal.note(game, news.toString());
        if (game.phase() != GamePhase.ENDED) {
            tell(game, say("left.subject"), say("left.text", news));
        }
    }

    private void tell(Game game, Words subject, Words text) {
        notifications.send(
                game.referee(),
                game.id(),
                say("subject.of-game", game.title(), subject),
                text,
                RefereeAccess.path(game.id()));
    }

    private static List<String> titles(List<Game> games, Predicate<Game> wanted) {
        return games.stream().filter(wanted).map(game -> game.title()).toList();
    }

    private static boolean referees(Account account, Game game) {
        return game.referee().id().equals(account.id());
    }

    private static boolean othersPlay(Game game, Account leaver) {
        return game.players().anyMatch(player -> !player.id().equals(leaver.id()));
    }

    private static List<GameSeat> seatsOf(Account account, Game game) {
        return game.seats().stream()
                .filter(gameSeat -> gameSeat.belongsTo(Visitor.of(account))
                        || gameSeat.awaited().equals(Optional.of(account.email())))
                .toList();
    }
}

package fieldpost.server.game.seats;

import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.SignInLinkService;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.DoubleRoles;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Puts people in seats. Whoever takes one over finds its orders and reports as they were left. */
@Service
@Transactional
public class SeatingService {
    private final GameRepository games;
    private final AccountService accounts;
    private final SignInLinkService links;
    private final GameMailService gameMail;
    private final NoticeService noticeService;
    private final PollService polls;
    private final JournalService journal;

    SeatingService(
            GameRepository games,
            AccountService accounts,
            SignInLinkService links,
            GameMailService gameMail,
            NoticeService noticeService,
            PollService polls,
            JournalService journal) {
        this.games = games;
        this.accounts = accounts;
        this.links = links;
        this.gameMail = gameMail;
        this.noticeService = noticeService;
        this.polls = polls;
        this.journal = journal;
    }

    /** Invites people by seat, all or none, in place of whoever holds each. Naming the holder changes nothing. */
    public void invite(RefereeAccess desk, Map<String, String> addressBySeat) {
        Game game = games.lock(desk.game());
        List<String> known = DoubleRoles.of(game);
        addressBySeat.forEach((seat, typed) -> invite(
                game,
                game.seat(seat),
                EmailAddress.parse(typed).orElseThrow(() -> Refusal.faulty(EmailAddress.complaint(typed)))));
        DoubleRoles.of(game).stream().filter(role -> !known.contains(role)).forEach(role -> disclose(game, role));
    }

    /** Invites back everyone who held a seat of an imported game. */
    public void confirm(RefereeAccess desk) {
        Map<String, String> awaited = new LinkedHashMap<>();
        for (GameSeat gameSeat : games.lock(desk.game()).seats()) {
            gameSeat.awaited().ifPresent(address -> awaited.put(gameSeat.key(), address));
        }
        invite(desk, awaited);
    }

    /** Gives the seat to the stand-in. */
    public void vacate(RefereeAccess desk, String seat) {
        Game game = games.lock(desk.game());
        GameSeat gameSeat = game.seat(seat);
        if (!gameSeat.isStandIn()) {
            handOver(game, gameSeat, null);
            journal.note(game, gameSeat.title() + " went to the stand-in.");
        }
    }

    /** For a player whose mail went astray: a new invitation, and the latest report. */
    public void resend(RefereeAccess desk, String seat) {
        Game game = games.lock(desk.game());
        GameSeat gameSeat = game.seat(seat);
        if (gameSeat.player().isEmpty()) {
            throw Refusal.faulty("Nobody holds that seat, so there is nobody to write to.");
        }
        journal.note(game, "The mail of " + gameSeat.title() + " was sent again.");
        welcome(game, gameSeat);
    }

    private void invite(Game game, GameSeat gameSeat, EmailAddress address) {
        if (gameSeat.player()
                .filter(player -> player.email().equals(address.text()))
                .isEmpty()) {
            handOver(game, gameSeat, accounts.of(address));
            journal.note(game, gameSeat.title() + " went to " + address.text() + ".");
            welcome(game, gameSeat);
        }
    }

    private void disclose(Game game, String role) {
        if (game.phase() == GamePhase.PREPARING) {
            // The briefing will say so, as every report does.
            noticeService.pin(game, role);
        } else {
            noticeService.announce(game, "Someone has two roles", role);
        }
    }

    private void handOver(Game game, GameSeat gameSeat, @Nullable Account successor) {
        if (successor == null || !gameSeat.awaited().equals(Optional.of(successor.email()))) {
            polls.strike(game, gameSeat);
        }
        links.revoke(gameSeat.pass());
        gameSeat.handTo(successor);
    }

    private void welcome(Game game, GameSeat gameSeat) {
        gameMail.sendInvitation(game, gameSeat);
        if (game.phase() != GamePhase.PREPARING) {
            gameMail.sendLatest(game, List.of(gameSeat));
        }
    }
}

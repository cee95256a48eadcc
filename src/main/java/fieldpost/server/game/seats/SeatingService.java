package fieldpost.server.game.seats;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.Appointment;
import fieldpost.engine.wording.Words;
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
import fieldpost.server.game.store.SeatEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Puts people and the computer in seats. Whoever takes one over finds its orders and reports as they were left. */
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
    private final ApplicationEventPublisher events;

    SeatingService(
            GameRepository games,
            AccountService accounts,
            SignInLinkService links,
            GameMailService gameMail,
            NoticeService noticeService,
            PollService polls,
            JournalService journal,
            ApplicationEventPublisher events) {
        this.games = games;
        this.accounts = accounts;
        this.links = links;
        this.gameMail = gameMail;
        this.noticeService = noticeService;
        this.polls = polls;
        this.journal = journal;
        this.events = events;
    }

    /** Invites people by seat, all or none, in place of whoever holds each. Naming the holder changes nothing. */
    public void invite(RefereeAccess desk, Map<String, String> addressBySeat) {
        Game game = games.lock(desk.game());
        List<Words> known = DoubleRoles.of(game);
        addressBySeat.forEach((seat, typed) -> invite(
                game,
                game.seat(seat),
                EmailAddress.parse(typed).orElseThrow(() -> Refusal.faulty(EmailAddress.complaint(typed)))));
        DoubleRoles.of(game).stream().filter(role -> !known.contains(role)).forEach(role -> disclose(game, role));
    }

    /** The same, but a holder who is named is sent his mail again. */
    public void inviteOrResend(RefereeAccess desk, Map<String, String> addressBySeat) {
        Game game = games.lock(desk.game());
        List<String> held = addressBySeat.keySet().stream()
                .filter(seat -> EmailAddress.parse(addressBySeat.getOrDefault(seat, ""))
                        .filter(address -> holds(address, game.seat(seat)))
                        .isPresent())
                .toList();
        invite(desk, addressBySeat);
        held.forEach(seat -> resend(desk, seat));
    }

    private static boolean holds(EmailAddress address, GameSeat gameSeat) {
        return gameSeat.player()
                .filter(player -> player.email().equals(address.text()))
                .isPresent();
    }

    /** Invites back everyone who held a seat of an imported game. */
    public void confirm(RefereeAccess desk) {
        Map<String, String> awaited = new LinkedHashMap<>();
        for (GameSeat gameSeat : games.lock(desk.game()).seats()) {
            gameSeat.awaited().ifPresent(address -> awaited.put(gameSeat.key(), address));
        }
        invite(desk, awaited);
    }

    /** In place of whoever holds each. Orders that a person has sent for the open turn stand. */
    public void giveToComputer(RefereeAccess desk, List<String> seats, Appointment.Manner manner) {
        Game game = games.lock(desk.game());
        game.require(game.phase() != GamePhase.ENDED, "The computer cannot take a seat");
        for (String seat : seats) {
            GameSeat gameSeat = game.seat(seat);
            if (!gameSeat.computer().equals(Optional.of(manner))) {
                dismiss(game, gameSeat, null);
                gameSeat.handToComputer(manner);
                String strength = manner == Appointment.Manner.EASY ? "playing easy" : "at full strength";
                journal.note(game, gameSeat.title() + " went to the computer, " + strength + ".");
                events.publishEvent(new SeatEvent(game, gameSeat.seat()));
            }
        }
    }

    /** A seat that a person holds stays his. */
    public void takeFromComputer(RefereeAccess desk, String seat) {
        if (games.lock(desk.game()).seat(seat).computer().isPresent()) {
            vacate(desk, seat);
        }
    }

    /** Leaves the seat empty, to play its stock plan. */
    public void vacate(RefereeAccess desk, String seat) {
        Game game = games.lock(desk.game());
        GameSeat gameSeat = game.seat(seat);
        if (!gameSeat.isEmpty()) {
            handOver(game, gameSeat, null);
            journal.note(game, gameSeat.title() + " was left empty.");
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
        if (!holds(address, gameSeat)) {
            handOver(game, gameSeat, accounts.of(address));
            journal.note(game, gameSeat.title() + " went to " + address.text() + ".");
            welcome(game, gameSeat);
        }
    }

    private void disclose(Game game, Words role) {
        if (game.phase() == GamePhase.PREPARING) {
            // The briefing will say so, as every report does.
            noticeService.pin(game, role);
        } else {
            noticeService.announce(game, say("roles.subject"), role);
        }
    }

    private void handOver(Game game, GameSeat gameSeat, @Nullable Account successor) {
        dismiss(game, gameSeat, successor);
        gameSeat.handTo(successor);
        events.publishEvent(new SeatEvent(game, gameSeat.seat()));
    }

    private void dismiss(Game game, GameSeat gameSeat, @Nullable Account successor) {
        if (successor == null || !gameSeat.awaited().equals(Optional.of(successor.email()))) {
            polls.strike(game, gameSeat);
        }
        links.revoke(gameSeat.pass());
    }

    private void welcome(Game game, GameSeat gameSeat) {
        gameMail.sendInvitation(game, gameSeat);
        if (game.phase() != GamePhase.PREPARING) {
            gameMail.sendLatest(game, List.of(gameSeat));
        }
    }
}

package fieldpost.game.seats;

import fieldpost.account.Account;
import fieldpost.account.Accounts;
import fieldpost.account.EmailAddress;
import fieldpost.account.Links;
import fieldpost.game.Desk;
import fieldpost.game.Journal;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.polls.Polls;
import fieldpost.game.post.Dispatches;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.Tenure;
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
public class Seating {
    private final GameRepository games;
    private final Accounts accounts;
    private final Links links;
    private final Dispatches dispatches;
    private final Noticeboard noticeboard;
    private final Polls polls;
    private final Journal journal;

    Seating(
            GameRepository games,
            Accounts accounts,
            Links links,
            Dispatches dispatches,
            Noticeboard noticeboard,
            Polls polls,
            Journal journal) {
        this.games = games;
        this.accounts = accounts;
        this.links = links;
        this.dispatches = dispatches;
        this.noticeboard = noticeboard;
        this.polls = polls;
        this.journal = journal;
    }

    /** Invites people by seat, all or none, in place of whoever holds each. Naming the holder changes nothing. */
    public void invite(Desk desk, Map<String, String> addressBySeat) {
        Game game = games.lock(desk.game());
        List<String> known = DoubleRoles.of(game);
        addressBySeat.forEach((seat, typed) -> invite(
                game,
                game.seat(seat),
                EmailAddress.parse(typed).orElseThrow(() -> Refusal.faulty(EmailAddress.complaint(typed)))));
        DoubleRoles.of(game).stream().filter(role -> !known.contains(role)).forEach(role -> disclose(game, role));
    }

    /** Invites back everyone who held a seat of an imported game. */
    public void confirm(Desk desk) {
        Map<String, String> awaited = new LinkedHashMap<>();
        for (Tenure tenure : games.lock(desk.game()).seats()) {
            tenure.awaited().ifPresent(address -> awaited.put(tenure.seat().id(), address));
        }
        invite(desk, awaited);
    }

    /** Gives the seat to the stand-in. */
    public void vacate(Desk desk, String seat) {
        Game game = games.lock(desk.game());
        Tenure tenure = game.seat(seat);
        if (!tenure.isStandIn()) {
            handOver(game, tenure, null);
            journal.note(game, tenure.title() + " went to the stand-in.");
        }
    }

    /** For a player whose mail went astray: a new invitation, and the latest report. */
    public void resend(Desk desk, String seat) {
        Game game = games.lock(desk.game());
        Tenure tenure = game.seat(seat);
        if (tenure.player().isEmpty()) {
            throw Refusal.faulty("Nobody holds that seat, so there is nobody to write to.");
        }
        journal.note(game, "The mail of " + tenure.title() + " was sent again.");
        welcome(game, tenure);
    }

    private void invite(Game game, Tenure tenure, EmailAddress address) {
        if (tenure.player()
                .filter(player -> player.email().equals(address.text()))
                .isEmpty()) {
            handOver(game, tenure, accounts.of(address));
            journal.note(game, tenure.title() + " went to " + address.text() + ".");
            welcome(game, tenure);
        }
    }

    private void disclose(Game game, String role) {
        if (game.progress().phase() == Phase.PREPARING) {
            // The briefing will say so, as every report does.
            noticeboard.pin(game, role);
        } else {
            noticeboard.announce(game, "Someone has two roles", role);
        }
    }

    private void handOver(Game game, Tenure tenure, @Nullable Account successor) {
        if (successor == null || !tenure.awaited().equals(Optional.of(successor.email()))) {
            polls.strike(game, tenure);
        }
        links.revoke(tenure.pass());
        tenure.handTo(successor);
    }

    private void welcome(Game game, Tenure tenure) {
        dispatches.sendInvitation(game, tenure);
        if (game.progress().phase() != Phase.PREPARING) {
            dispatches.sendLatest(game, List.of(tenure));
        }
    }
}

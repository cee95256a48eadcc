package fieldpost.game;

import fieldpost.account.Account;
import fieldpost.account.Invitation;
import fieldpost.account.Links;
import fieldpost.account.Site;
import fieldpost.outbox.Envelope;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** A game's mail to its players. */
@Component
class Dispatches {
    private final Outbox outbox;
    private final Stationery stationery;
    private final Links links;
    private final Site site;

    Dispatches(Outbox outbox, Stationery stationery, Links links, Site site) {
        this.outbox = outbox;
        this.stationery = stationery;
        this.links = links;
        this.site = site;
    }

    /** A player's first mail, and so the one that commits the referee to the seed. */
    void sendInvitation(Game game, Tenure tenure) {
        Account player = tenure.player().orElseThrow();
        String page = Chair.path(game.id(), tenure.seat().id());
        String title = game.progress().title();
        Map<String, Object> facts = Map.of(
                "title", title,
                "seat", tenure.title(),
                "referee", game.referee().email(),
                "briefed", game.progress().phase() != Phase.PREPARING,
                "link", links.invite(new Invitation(player, tenure.pass(), game.id(), page)),
                "seedHash", game.seed().hash());
        post(game, tenure, stationery.write("invitation", title + ": you are offered " + tenure.title(), facts));
    }

    /** To each of these seats that has a player: the last published report, or before the start the briefing. */
    void sendLatest(Game game, List<Tenure> seats) {
        for (Tenure tenure : seats) {
            if (tenure.player().isPresent()) {
                String page = site.url(Chair.path(game.id(), tenure.seat().id()));
                post(game, tenure, new Letter(game.progress().title(), page, page, null));
            }
        }
    }

    private void post(Game game, Tenure tenure, Letter letter) {
        outbox.post(new Envelope(tenure.player().orElseThrow().email(), game.id(), tenure.pass()), letter);
    }
}

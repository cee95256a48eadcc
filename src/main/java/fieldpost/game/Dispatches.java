package fieldpost.game;

import fieldpost.account.Account;
import fieldpost.account.Invitation;
import fieldpost.account.Links;
import fieldpost.account.Site;
import fieldpost.engine.Seat;
import fieldpost.fog.Report;
import fieldpost.outbox.Envelope;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import fieldpost.render.Dispatch;
import fieldpost.render.Postscript;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A game's mail to its players and its referee. */
@Component
class Dispatches {
    private final Outbox outbox;
    private final Stationery stationery;
    private final Links links;
    private final Site site;
    private final Battles battles;
    private final SnapshotRepository snapshots;
    private final ScheduleRepository schedules;

    Dispatches(
            Outbox outbox,
            Stationery stationery,
            Links links,
            Site site,
            Battles battles,
            SnapshotRepository snapshots,
            ScheduleRepository schedules) {
        this.outbox = outbox;
        this.stationery = stationery;
        this.links = links;
        this.site = site;
        this.battles = battles;
        this.snapshots = snapshots;
        this.schedules = schedules;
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
        post(game, tenure, stationery.write("invitation", title + ": Invitation (" + tenure.title() + ")", facts));
    }

    /** To each of these seats that has a player: the last published report, or before the start the briefing. */
    void sendLatest(Game game, List<Tenure> seats) {
        int turn = game.progress().lastPublished();
        for (Tenure tenure : seats) {
            if (tenure.player().isPresent()) {
                Letter letter = turn < 0 ? briefing(game, tenure.seat()) : report(game, tenure.seat(), turn);
                outbox.post(envelope(game, tenure).on(reportOf(turn)), letter);
            }
        }
    }

    /** Those that have not yet left. */
    void recallReports(Game game, int turn) {
        outbox.recall(game.id(), reportOf(turn));
    }

    /** Once to each player, however many seats he holds. */
    void sendNotice(Game game, String subject, String text) {
        String title = game.progress().title();
        for (Tenure tenure : game.seats()) {
            if (game.seatsHeldWith(tenure.seat()).indexOf(tenure.seat().id()) == 0) {
                String link = site.url(Chair.path(game.id(), tenure.seat().id()));
                Map<String, Object> facts = Map.of("title", title, "text", text, "link", link);
                post(game, tenure, stationery.write("notice", title + ": " + subject, facts));
            }
        }
    }

    void sendMessage(Game game, Tenure tenure, Message message) {
        post(
                game,
                tenure,
                letter(game, message, Chair.path(game.id(), tenure.seat().id())));
    }

    void sendMessageToReferee(Game game, Message message) {
        outbox.post(new Envelope(game.referee().email(), game.id(), null), letter(game, message, Desk.path(game.id())));
    }

    Letter report(Game game, Seat seat, int turn) {
        Report report = snapshots.report(game.id(), turn, seat.side()).orElseThrow(Refusal::notFound);
        Dispatch dispatch =
                Dispatch.report(report, battles.setup(game).scenario().map(), seat.id());
        if (report.result() == null) {
            return letter(
                    game,
                    Chair.path(game.id(), seat.id()),
                    dispatch,
                    "Give orders for turn " + (turn + 1) + schedules.byWhen(game, seat, turn + 1),
                    List.of());
        }
        // While the last turn is only in review, a ruling may yet let the game go on.
        String dice = game.progress().isPublished(turn)
                ? revealSeed(game)
                : "The seed of all this game's dice is given here once the turn is published.";
        return letter(game, Hindsight.path(game.id()), dispatch, "Open the debriefing", List.of(dice));
    }

    static String revealSeed(Game game) {
        return "The seed of all this game's dice was %s. The SHA-256 of its 32 bytes is %s, as in your invitation."
                .formatted(game.seed().hex(), game.seed().hash());
    }

    private Letter briefing(Game game, Seat seat) {
        Report situation = battles.present(game).view(seat.side()).situation();
        Dispatch dispatch =
                Dispatch.briefing(situation, battles.setup(game).scenario().map(), seat.id());
        return letter(
                game,
                Chair.path(game.id(), seat.id()),
                dispatch,
                "Write your opening plan" + schedules.byWhen(game, seat, 0),
                List.of());
    }

    /** Its links sign nobody in, so a report can be forwarded. */
    private Letter letter(Game game, String page, Dispatch dispatch, String next, List<String> notes) {
        var postscript = new Postscript(
                site.url(page),
                next,
                site.url("/games/" + game.id() + "/rules"),
                Stream.concat(DoubleRoles.of(game).stream(), notes.stream()).toList());
        return new Letter(dispatch.subject(), dispatch.text(postscript), dispatch.mail(postscript), dispatch.png());
    }

    private Letter letter(Game game, Message message, String readersPage) {
        String title = game.progress().title();
        Map<String, Object> facts = Map.of(
                "title", title,
                "from", message.from(),
                "to", message.to(),
                "text", message.text(),
                "link", site.url(readersPage + "/messages"));
        return stationery.write("message", title + ": Message from " + message.from(), facts);
    }

    private void post(Game game, Tenure tenure, Letter letter) {
        outbox.post(envelope(game, tenure), letter);
    }

    private static Envelope envelope(Game game, Tenure tenure) {
        return new Envelope(tenure.player().orElseThrow().email(), game.id(), tenure.pass());
    }

    private static String reportOf(int turn) {
        return "report " + turn;
    }
}

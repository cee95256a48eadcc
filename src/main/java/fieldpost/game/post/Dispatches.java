package fieldpost.game.post;

import fieldpost.account.Account;
import fieldpost.account.Invitation;
import fieldpost.account.Links;
import fieldpost.account.Site;
import fieldpost.engine.Seat;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Hindsight;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.schedule.ScheduleRepository;
import fieldpost.game.seats.DoubleRoles;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.SnapshotRepository;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.UnsentOrdersRepository;
import fieldpost.orders.Grammar;
import fieldpost.orders.OrderTemplate;
import fieldpost.orders.Syntax;
import fieldpost.outbox.Envelope;
import fieldpost.outbox.Letter;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import fieldpost.render.report.Dispatch;
import fieldpost.render.report.Postscript;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A game's mail to its players and its referee. */
@Component
public class Dispatches {
    private final Outbox outbox;
    private final Stationery stationery;
    private final ReplyTokens tokens;
    private final Links links;
    private final Site site;
    private final Battles battles;
    private final SnapshotRepository snapshots;
    private final ScheduleRepository schedules;
    private final OrderBook orders;
    private final UnsentOrdersRepository unsent;

    Dispatches(
            Outbox outbox,
            Stationery stationery,
            ReplyTokens tokens,
            Links links,
            Site site,
            Battles battles,
            SnapshotRepository snapshots,
            ScheduleRepository schedules,
            OrderBook orders,
            UnsentOrdersRepository unsent) {
        this.unsent = unsent;
        this.orders = orders;
        this.outbox = outbox;
        this.stationery = stationery;
        this.tokens = tokens;
        this.links = links;
        this.site = site;
        this.battles = battles;
        this.snapshots = snapshots;
        this.schedules = schedules;
    }

    /** A player's first mail, and so the one that commits the referee to the seed. */
    public void sendInvitation(Game game, Tenure tenure) {
        Account player = tenure.player().orElseThrow();
        String page = Chair.path(game.id(), tenure.seat().id());
        String title = game.progress().title();
        String side = game.seat(tenure.seat().side()).seat().name();
        Map<String, Object> facts = Map.of(
                "title",
                title,
                "seat",
                tenure.title() + (tenure.seat().isOverall() ? "" : " (" + side + ")"),
                "referee",
                game.referee().email(),
                "briefed",
                game.progress().phase() != Phase.PREPARING,
                "link",
                links.invite(new Invitation(player, tenure.pass(), game.id(), page)),
                "seedHash",
                game.seed().hash());
        post(game, tenure, stationery.write("invitation", title + ": Invitation (" + tenure.title() + ")", facts));
    }

    /** To each of these seats that has a player: the last published report, or before the start the briefing. */
    public void sendLatest(Game game, List<Tenure> seats) {
        int turn = game.progress().lastPublished();
        for (Tenure tenure : seats) {
            if (tenure.player().isPresent()) {
                outbox.post(envelope(game, tenure).on(reportOf(turn)), latest(game, tenure.seat()));
            }
        }
    }

    Letter latest(Game game, Seat seat) {
        int turn = game.progress().lastPublished();
        return turn < 0 ? briefing(game, seat) : report(game, seat, turn);
    }

    /** It tells of the last published turn or the one after, so it is recalled with that turn's reports. */
    void answer(Game game, Tenure tenure, String messageId, Letter letter) {
        outbox.post(
                envelope(game, tenure)
                        .on(reportOf(game.progress().lastPublished()))
                        .answering(messageId),
                letter);
    }

    /** Only replies to mail that is written from now on count for this turn and later ones. */
    public void renewTokens(Game game, int turn) {
        tokens.takeBack(game, turn);
    }

    /** Those that have not yet left. */
    public void recallReports(Game game, int turn) {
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

    /** To the seat's player. A stand-in agrees to nothing, so then the referee is asked. */
    public void sendPetitions(Game game, Tenure host, List<String> petitions) {
        String title = game.progress().title();
        boolean held = host.player().isPresent();
        String advice = held
                ? "To agree, press Agree on your orders page. To refuse, do nothing."
                : "This is asked of " + host.title()
                        + ", which has no player. To agree for it, sit in that seat, press Agree and send its orders.";
        Map<String, Object> facts = Map.of(
                "title",
                title,
                "paragraphs",
                Stream.concat(petitions.stream(), Stream.of(advice)).toList(),
                "link",
                site.url(Chair.path(game.id(), host.seat().id()) + "/orders"),
                "label",
                "Open the orders page");
        outbox.post(
                held ? envelope(game, host) : toReferee(game),
                stationery.write("call", title + ": A neighbour needs your agreement (" + host.title() + ")", facts));
    }

    void sendMessage(Game game, Tenure tenure, Message message) {
        post(
                game,
                tenure,
                letter(game, message, Chair.path(game.id(), tenure.seat().id())));
    }

    void sendMessageToReferee(Game game, Message message) {
        outbox.post(toReferee(game), letter(game, message, Desk.path(game.id())));
    }

    public Letter report(Game game, Seat seat, int turn) {
        Report report = snapshots.report(game.id(), turn, seat.side()).orElseThrow(Refusal::notFound);
        Dispatch dispatch =
                Dispatch.report(report, battles.setup(game).scenario().map(), seat.id());
        if (report.result() == null) {
            return letter(dispatch, callForOrders(game, seat, turn + 1, "Give orders for turn " + (turn + 1)));
        }
        // While the last turn is only in review, a ruling may yet let the game go on.
        String dice = game.progress().isPublished(turn)
                ? revealSeed(game)
                : "The seed of all this game's dice is given here once the turn is published.";
        return letter(dispatch, postscript(game, Hindsight.path(game.id()), "Open the debriefing", List.of(dice)));
    }

    public static String revealSeed(Game game) {
        return "The seed of all this game's dice was %s. The SHA-256 of its 32 bytes is %s, as in your invitation."
                .formatted(game.seed().hex(), game.seed().hash());
    }

    private Letter briefing(Game game, Seat seat) {
        Report situation = battles.present(game).view(seat.side()).situation();
        Dispatch dispatch =
                Dispatch.briefing(situation, battles.setup(game).scenario().map(), seat.id());
        return letter(dispatch, callForOrders(game, seat, 0, "Write your opening plan"));
    }

    private Postscript callForOrders(Game game, Seat seat, int turn, String label) {
        if (game.progress().isInReview(turn)) {
            String closed = "Turn " + turn + " has closed, so no orders are wanted until its report comes.";
            return postscript(game, Chair.path(game.id(), seat.id()), "Go to your seat", List.of(closed));
        }
        String how = outbox.takesReplies()
                ? "You can also reply to this mail. Write your orders above the quote, or just \"no change\". Reply"
                        + " \"help\" to learn more."
                : "This server reads no replies, but the orders page takes text like this.";
        return postscript(
                        game,
                        Chair.path(game.id(), seat.id()),
                        label + schedules.byWhen(game, seat, turn),
                        turn == 0 ? stockPlanNote(game, seat) : lapsedDraftNote(game, seat, turn - 1))
                .withTemplate(how, template(game, seat, turn));
    }

    String template(Game game, Seat seat, int turn) {
        Grammar offered = battles.setup(game).orders().inTurn(turn, isOfUse(game, seat, turn));
        return OrderTemplate.of(offered, seat.id(), writer(game, seat, turn), turn);
    }

    /** Later mail is a whole reference: a reply may cancel what an earlier reply of that turn has ordered. */
    private Predicate<Syntax> isOfUse(Game game, Seat seat, int turn) {
        if (turn > 0) {
            return statement -> true;
        }
        SideView view = battles.present(game).view(seat.side());
        return statement -> view.hasUseFor(seat.id(), statement);
    }

    /** Only turn 0 can have a set-up, so later mail need not open the battle. */
    private Grammar.Writer writer(Game game, Seat seat, int turn) {
        if (turn == 0) {
            return battles.present(game).view(seat.side()).situation().writerAt(seat.id());
        }
        return seat.isOverall() ? Grammar.Writer.OVERALL : Grammar.Writer.FORMATION;
    }

    private List<String> lapsedDraftNote(Game game, Seat seat, int reported) {
        int asked = reported - snapshots.covers(game.id(), reported).orElse(1) + 1;
        return unsent.hasDraft(game.id(), orders.standing(game, game.seat(seat.id()), asked))
                ? List.of("Your orders page held a draft for turn " + asked
                        + " that you never sent, so it was not played. It is still there.")
                : List.of();
    }

    private List<String> stockPlanNote(Game game, Seat seat) {
        if (battles.setup(game).scenario().stockOrders().find(seat.id(), 0).isEmpty()) {
            return List.of();
        }
        return List.of("If you send no plan, the scenario's stock plan is played. The orders page opens with it."
                + (outbox.takesReplies() ? " A reply amends it: reply \"orders\" to read it." : ""));
    }

    /** Its links sign nobody in, so a report can be forwarded. */
    private Postscript postscript(Game game, String page, String next, List<String> notes) {
        return new Postscript(
                site.url(page),
                next,
                site.url("/games/" + game.id() + "/rules"),
                Stream.concat(DoubleRoles.of(game).stream(), notes.stream()).toList());
    }

    private static Letter letter(Dispatch dispatch, Postscript postscript) {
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

    public Envelope envelope(Game game, Tenure tenure) {
        var envelope = new Envelope(tenure.player().orElseThrow().email(), game.id(), tenure.pass());
        return outbox.takesReplies() ? envelope.answerableBy(tokens.issue(game, tenure)) : envelope;
    }

    public static Envelope toReferee(Game game) {
        return new Envelope(game.referee().email(), game.id(), null);
    }

    private static String reportOf(int turn) {
        return "report " + turn;
    }
}

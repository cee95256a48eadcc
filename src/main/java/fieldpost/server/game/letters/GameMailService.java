package fieldpost.server.game.letters;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.Saves;
import fieldpost.render.report.ReportCover;
import fieldpost.render.report.SeatReport;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.Invitation;
import fieldpost.server.account.SignInLinkService;
import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.mail.Envelope;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.LetterTemplates;
import fieldpost.server.mail.OutboxService;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** A game's mail to its players and its referee. */
@Service
public record GameMailService(
        OutboxService outbox,
        LetterTemplates letterTemplates,
        ReplyTokenRepository tokens,
        SignInLinkService links,
        SiteAddress site,
        BattleService battles,
        SnapshotRepository snapshots,
        ReportLetterService reportLetters,
        PostscriptService postscripts) {
    /** A player's first mail, and so the one that commits the referee to the seed. */
    public void sendInvitation(Game game, GameSeat gameSeat) {
        Account player = gameSeat.player().orElseThrow();
        String page = gameSeat.path();
        String side = game.sideName(gameSeat.seat().side());
        Map<String, Object> facts = Map.of(
                "title",
                game.title(),
                "seat",
                gameSeat.seat().isOverall() ? gameSeat.title() : say("subject.for-seat", gameSeat.title(), side),
                "referee",
                game.referee().email(),
                "briefed",
                game.phase() != GamePhase.PREPARING,
                "link",
                links.invite(new Invitation(player, gameSeat.pass(), game.id(), page)),
                "seedHash",
                game.seed().hash());
        post(
                game,
                gameSeat,
                write("invitation", game, gameSeat.language(), say("invitation.subject", gameSeat.title()), facts));
    }

    /** To each of these seats that gets mail: the last published report, or before the start the briefing. */
    public void sendLatest(Game game, List<GameSeat> seats) {
        int turn = game.progress().lastPublished();
        for (GameSeat gameSeat : seats) {
            if (gameSeat.getsMail()) {
                postLatest(game, gameSeat, envelope(game, gameSeat).on(reportOf(turn)));
            }
        }
    }

    private void postLatest(Game game, GameSeat gameSeat, Envelope envelope) {
        int turn = game.progress().lastPublished();
        Seat seat = gameSeat.seat();
        Report situation = turn < 0 ? battles.known(game, seat.side()).situation() : null;
        var notes = new ReportLetterService.Notes(
                game.id(),
                seat,
                turn,
                gameSeat.language().code(),
                situation,
                game.phase() == GamePhase.ENDED
                        ? postscripts.farewell(game, seat, turn)
                        : postscripts.callForOrders(game, seat, turn + 1));
        ReportHeading heading =
                situation == null ? snapshots.heading(game.id(), turn, seat.side()) : situation.heading();
        outbox.postUnwritten(
                envelope,
                new ReportCover(heading, seat.id(), gameSeat.language()).subject(situation != null),
                Saves.write(notes));
    }

    void answer(Game game, GameSeat gameSeat, String messageId, Letter letter) {
        outbox.post(answering(game, gameSeat, messageId), letter);
    }

    void answerWithLatest(Game game, GameSeat gameSeat, String messageId) {
        postLatest(game, gameSeat, answering(game, gameSeat, messageId));
    }

    /** An answer tells of the last published turn or the one after, so it is recalled with that turn's reports. */
    private Envelope answering(Game game, GameSeat gameSeat, String messageId) {
        return envelope(game, gameSeat)
                .on(reportOf(game.progress().lastPublished()))
                .answering(messageId);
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
    void sendNotice(Game game, Words subject, List<Words> paragraphs) {
        for (GameSeat gameSeat : game.seats()) {
            if (gameSeat.getsMail() && game.seatsHeldWith(gameSeat.seat()).indexOf(gameSeat.key()) == 0) {
                String link = site.url(gameSeat.path());
                Map<String, Object> facts = Map.of("title", game.title(), "paragraphs", paragraphs, "link", link);
                post(game, gameSeat, write("notice", game, gameSeat.language(), subject, facts));
            }
        }
    }

    /** To the seat's player. A stock plan agrees to nothing, so then the referee is asked. */
    public void sendPetitions(Game game, GameSeat host, List<Words> petitions) {
        Words advice = say(host.player().isPresent() ? "neighbour.player" : "neighbour.referee", host.title());
        callToOrdersPage(
                game,
                host,
                say("neighbour.subject"),
                Stream.concat(petitions.stream(), Stream.of(advice)).toList());
    }

    /** The referee answers for an empty seat. The computer needs no telling, nor a solo player, who has the page open. */
    public void callToOrdersPage(Game game, GameSeat gameSeat, Words subject, List<Words> words) {
        if (gameSeat.computer().isPresent() || game.isSolo()) {
            return;
        }
        outbox.post(
                gameSeat.player().isPresent() ? envelope(game, gameSeat) : toReferee(game),
                callToAct(
                        game,
                        gameSeat.language(),
                        say("subject.for-seat", subject, gameSeat.title()),
                        words,
                        gameSeat.path() + "/orders",
                        say("button.orders")));
    }

    /** A solo game has no referee to tell. */
    public void callToDesk(Game game, String occasion, Words subject, List<Words> words) {
        if (!game.isSolo()) {
            outbox.post(
                    toReferee(game).on(occasion),
                    callToAct(
                            game,
                            game.referee().language(),
                            subject,
                            words,
                            RefereeAccess.path(game.id()),
                            say("button.desk")));
        }
    }

    /** A few paragraphs, and a button that leads to a page. */
    public Letter callToAct(Game game, Language language, Words subject, List<Words> words, String page, Words label) {
        return write(
                "call-to-act",
                game,
                language,
                subject,
                Map.of("title", game.title(), "paragraphs", words, "link", site.url(page), "label", label));
    }

    private Letter write(String template, Game game, Language language, Words subject, Map<String, Object> facts) {
        return letterTemplates.write(template, language, say("subject.of-game", game.title(), subject), facts);
    }

    void sendMessage(Game game, GameSeat gameSeat, Message message) {
        post(game, gameSeat, letter(game, gameSeat.language(), message, gameSeat.path()));
    }

    void sendMessageToReferee(Game game, Message message) {
        outbox.post(toReferee(game), letter(game, game.referee().language(), message, RefereeAccess.path(game.id())));
    }

    /** Written at once, and of a turn in review too. */
    public Letter report(Game game, Seat seat, int turn) {
        Report report = snapshots.report(game.id(), turn, seat.side()).orElseThrow(Refusal::notFound);
        SeatReport dispatch = SeatReport.report(
                report,
                battles.setup(game).scenario().map(),
                seat.id(),
                game.seat(seat.id()).language());
        return reportLetters.write(
                game.id(),
                dispatch,
                report.result() == null
                        ? postscripts.callForOrders(game, seat, turn + 1)
                        : postscripts.farewell(game, seat, turn));
    }

    private Letter letter(Game game, Language language, Message message, String readersPage) {
        Map<String, Object> facts = Map.of(
                "title", game.title(),
                "from", message.from(),
                "to", message.to(),
                "text", message.text(),
                "link", site.url(readersPage + "/messages"));
        return write("message", game, language, say("message.subject", message.from()), facts);
    }

    private void post(Game game, GameSeat gameSeat, Letter letter) {
        outbox.post(envelope(game, gameSeat), letter);
    }

    public Envelope envelope(Game game, GameSeat gameSeat) {
        var envelope = new Envelope(gameSeat.player().orElseThrow().email(), game.id(), gameSeat.pass());
        return outbox.takesReplies() ? envelope.answerableBy(tokens.issue(game, gameSeat)) : envelope;
    }

    public static Envelope toReferee(Game game) {
        return new Envelope(game.referee().email(), game.id(), null);
    }

    private static String reportOf(int turn) {
        return "report " + turn;
    }
}

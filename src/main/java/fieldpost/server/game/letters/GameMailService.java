package fieldpost.server.game.letters;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.OrderTemplate;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.Saves;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.Invitation;
import fieldpost.server.account.SignInLinkService;
import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.DeadlineRepository;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.game.store.UnsentOrdersRepository;
import fieldpost.server.mail.Envelope;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.LetterTemplates;
import fieldpost.server.mail.OutboxService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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
        DeadlineRepository deadlines,
        OrderBookService orders,
        UnsentOrdersRepository unsent,
        ReportLetterService reportLetters) {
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
        var notes = new ReportLetterService.Notes(
                game.id(),
                seat,
                turn,
                gameSeat.language().code(),
                turn < 0 ? battles.known(game, seat.side()).situation() : null,
                game.phase() == GamePhase.ENDED ? farewell(game, seat, turn) : callForOrders(game, seat, turn + 1));
        outbox.postUnwritten(envelope, reportLetters.reportOf(notes).subject(), Saves.write(notes));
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
                report.result() == null ? callForOrders(game, seat, turn + 1) : farewell(game, seat, turn));
    }

    private ReportPostscript farewell(Game game, Seat seat, int turn) {
        // While the last turn is only in review, a ruling may yet let the game go on.
        Words dice = game.progress().isPublished(turn) ? revealSeed(game) : say("seed.withheld");
        return postscript(
                game,
                seat,
                DebriefingAccess.path(game.id()),
                say("button.debriefing"),
                Stream.concat(standInNotes(game, seat, turn), Stream.of(dice)).toList());
    }

    public static Words revealSeed(Game game) {
        return say(
                game.isSolo() ? "seed.solo" : "seed.revealed",
                game.seed().hex(),
                game.seed().hash());
    }

    private ReportPostscript callForOrders(Game game, Seat seat, int turn) {
        if (game.progress().isInReview(turn)) {
            return postscript(
                    game,
                    seat,
                    SeatAccess.path(game.id(), seat.id()),
                    say("report.to-seat"),
                    List.of(say("report.closed", turn)));
        }
        String how = say(outbox.takesReplies() ? "report.reply" : "report.no-reply")
                .in(game.seat(seat.id()).language());
        Optional<Words> deadline = deadlines.dueFor(game, seat, turn);
        Words label = deadline.map(due -> say("report.give-orders-by", turn, due))
                .orElseGet(() -> say("report.give-orders", turn));
        return postscript(
                        game,
                        seat,
                        SeatAccess.path(game.id(), seat.id()),
                        label,
                        turn == 0 ? stockPlanNote(game, seat) : missedTurnNotes(game, seat, turn - 1))
                .dueBy(deadline.map(due -> due.in(game.seat(seat.id()).language()))
                        .orElse(""))
                .withTemplate(how, template(game, seat, turn));
    }

    String template(Game game, Seat seat, int turn) {
        Grammar offered = battles.setup(game).orders().inTurn(turn, isOfUse(game, seat, turn));
        return OrderTemplate.of(
                offered,
                seat.id(),
                writer(game, seat, turn),
                turn,
                game.seat(seat.id()).language());
    }

    /** Later mail is a whole reference: a reply may cancel what an earlier reply of that turn has ordered. */
    private Predicate<Syntax> isOfUse(Game game, Seat seat, int turn) {
        if (turn > 0) {
            return statement -> true;
        }
        SideView view = battles.known(game, seat.side()).view();
        return statement -> view.hasUseFor(seat.id(), statement);
    }

    /** Only turn 0 can have a set-up, so later mail need not open the battle. */
    private Grammar.Writer writer(Game game, Seat seat, int turn) {
        if (turn == 0) {
            return battles.known(game, seat.side()).situation().writerAt(seat.id());
        }
        return seat.isOverall() ? Grammar.Writer.OVERALL : Grammar.Writer.FORMATION;
    }

    private List<Words> missedTurnNotes(Game game, Seat seat, int reported) {
        int asked = snapshots.firstOfStretch(game.id(), reported);
        Stream<Words> draft = unsent.hasDraft(game.id(), orders.standing(game, game.seat(seat.id()), asked))
                ? Stream.of(say("report.draft", asked))
                : Stream.empty();
        return Stream.concat(standInNotes(game, seat, reported), draft).toList();
    }

    private Stream<Words> standInNotes(Game game, Seat seat, int reported) {
        return snapshots.inputs(game.id(), snapshots.firstOfStretch(game.id(), reported)).standIns().stream()
                .filter(played -> played.seat().equals(seat))
                .map(played -> say("stand-in.player", played.turn(), inBrief(played)));
    }

    /** For the referee. */
    public static Words standInNews(Game game, SeatOrders standIn) {
        return say("stand-in.referee", game.seat(standIn.seat().id()).title(), inBrief(standIn));
    }

    /** What the stand-in did and why. Its orders in full are on the pages. */
    private static Words inBrief(SeatOrders standIn) {
        Words did = say(standIn.statements().isEmpty() ? "stand-in.no-change" : "stand-in.wrote");
        return standIn.reasons().isEmpty() ? did : say("stand-in.reasons", did, String.join(" ", standIn.reasons()));
    }

    private List<Words> stockPlanNote(Game game, Seat seat) {
        boolean computers = game.isOpenedByComputer(game.seat(seat.id()));
        if (!computers
                && battles.setup(game)
                        .scenario()
                        .stockOrders()
                        .find(seat.id(), 0)
                        .isEmpty()) {
            return List.of();
        }
        return List.of(sentences(
                say(computers ? "report.computers-plan" : "report.stock-plan"),
                outbox.takesReplies() ? say("report.reply-amends") : Words.NONE));
    }

    /** Its links sign nobody in, so a report can be forwarded. */
    private ReportPostscript postscript(Game game, Seat seat, String page, Words next, List<Words> notes) {
        Language language = game.seat(seat.id()).language();
        return new ReportPostscript(
                site.url(page),
                next.in(language),
                site.url("/games/" + game.id() + "/rules"),
                Stream.concat(DoubleRoles.of(game).stream(), notes.stream())
                        .map(note -> note.in(language))
                        .toList());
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

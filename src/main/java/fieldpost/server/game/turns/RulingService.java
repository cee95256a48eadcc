package fieldpost.server.game.turns;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.orders.Line;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.MessageService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.RulingRepository;
import fieldpost.server.game.store.RulingRow;
import fieldpost.server.game.store.TurnEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The referee's decisions about the present turn. One made in review resolves the turn again, with the same dice. */
@Service
@Transactional
public class RulingService {
    private static final int LONGEST = 16 * 1024;
    private static final String TOO_LONG = "Rulings and their reason may be 16 KB long. Make fewer at once.";

    private final GameRepository games;
    private final RulingRepository rulings;
    private final BattleService battles;
    private final TurnService turns;
    private final JournalService journal;
    private final RulingAgendaService agendas;
    private final OrderBookService orders;
    private final MessageService messages;
    private final ApplicationEventPublisher events;

    public record Standing(long id, int turn, Ruling ruling) {}

    RulingService(
            GameRepository games,
            RulingRepository rulings,
            BattleService battles,
            TurnService turns,
            JournalService journal,
            RulingAgendaService agendas,
            OrderBookService orders,
            MessageService messages,
            ApplicationEventPublisher events) {
        this.games = games;
        this.rulings = rulings;
        this.battles = battles;
        this.turns = turns;
        this.journal = journal;
        this.agendas = agendas;
        this.orders = orders;
        this.messages = messages;
        this.events = events;
    }

    public List<Standing> of(RefereeAccess desk, int turn) {
        return rulings.findStanding(desk.game(), turn).stream()
                .map(row -> new Standing(row.id(), turn, row.ruling()))
                .toList();
    }

    /** Those on other turns that are not yet published: earlier in a stretch, or to come again after a take-back. */
    public List<Standing> onOtherTurns(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return rulings.findTurnsFrom(game.id(), game.turn()).stream()
                .filter(turn -> turn != game.reach())
                .flatMap(turn -> of(desk, turn).stream())
                .toList();
    }

    /** What {@link #make} would find, with the number of each line. Stores nothing. */
    public List<Finding> check(RefereeAccess desk, String text) {
        if (TypedText.exceeds(text, LONGEST)) {
            return List.of(Finding.unreadable(Ruling.SEAT, 0, Words.verbatim(TOO_LONG)));
        }
        Battle<?> battle = battles.beforeReach(games.read(desk.game()));
        return lines(text).stream()
                .flatMap(line -> battle.check(new Ruling(line.text(), "")).stream()
                        .map(found -> new Finding(
                                found.seat(), found.rule(), found.severity(), line.number(), found.message())))
                .toList();
    }

    /** Makes a ruling of each line, or none if one has an error. Returns their warnings. */
    public List<Finding> make(RefereeAccess desk, int turn, String text, String reason) {
        if (TypedText.exceeds(text + reason, LONGEST)) {
            throw Refusal.tooLong(TOO_LONG);
        }
        List<Line> lines = lines(text);
        if (lines.isEmpty()) {
            throw Refusal.faulty("Say what you rule.");
        }
        if (reason.isBlank()) {
            throw Refusal.faulty("Give a reason, so that the ruling can be explained later.");
        }
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "No ruling can be made on turn " + turn);
        List<Finding> warnings = new ArrayList<>();
        lines.forEach(line -> warnings.addAll(enter(
                game, new Ruling(line.text().strip(), TypedText.clean(reason).strip()))));
        turns.reviseIfInReview(game);
        return warnings;
    }

    /** Waives a seat's errors against one rule, and tells the seat if it is still writing. */
    public void waive(RefereeAccess desk, int turn, String seat, String rule) {
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "No finding of turn " + turn + " can be waived");
        RulingAgenda agenda = agendas.of(game);
        Finding finding = agenda.findings(seat).stream()
                .filter(each -> each.rule().equals(rule) && agenda.canWaive(each))
                .findFirst()
                .orElseThrow(() -> Refusal.faulty("That finding is gone: it is waived, or the orders have changed."));
        make(
                desk,
                turn,
                agenda.clerk().waiving(finding).orElseThrow().text(),
                "Allowed in spite of: " + finding.message());
        if (game.progress().isOpen(turn)) {
            messages.tell(game, seat, say("ruling.waived", turn, rule));
        }
    }

    /** Returns an opsheet, and tells its seat. A turn in review stays closed: reopening it would tell the enemy. */
    public void sendBack(RefereeAccess desk, int turn, ReturnedOpsheet back) {
        if (back.comment().isBlank()) {
            throw Refusal.faulty("Write a comment, so that the commander knows what to change.");
        }
        Game game = games.lock(desk.game());
        game.require(game.isBeingPlayed(turn), "No opsheet of turn " + turn + " can be returned");
        opsheet(game, back);
        make(desk, turn, agendas.clerk(game).returning(back).orElseThrow().text(), back.comment());
    }

    public void withdraw(RefereeAccess desk, int turn, long id) {
        Game game = games.lock(desk.game());
        game.require(
                turn >= game.reach() && game.phase() != GamePhase.ENDED,
                "A ruling on turn " + turn + " cannot be withdrawn");
        for (RulingRow row : rulings.findStanding(game.id(), turn)) {
            if (row.id() == id) {
                row.withdraw();
                agendas.clerk(game)
                        .returnedBy(row.ruling())
                        .ifPresent(back -> messages.tell(game, back.seat(), say("ruling.accepted", back.opsheet())));
                journal.note(game, "Ruling withdrawn: “" + row.ruling().text() + "”.");
                if (turn == game.reach()) {
                    turns.reviseIfInReview(game);
                }
            }
        }
    }

    private List<Finding> enter(Game game, Ruling ruling) {
        List<Finding> findings = battles.beforeReach(game).check(ruling);
        if (findings.stream().anyMatch(Finding::isError)) {
            throw Refusal.faulty("“" + ruling.text() + "” cannot stand. "
                    + findings.stream()
                            .map(Finding::message)
                            .map(Words::toString)
                            .collect(Collectors.joining(" ")));
        }
        var row = new RulingRow(game, ruling);
        journal.note(game, "Ruling: “" + ruling.text() + "”. Reason: " + ruling.reason());
        agendas.clerk(game).returnedBy(ruling).ifPresent(back -> row.tieTo(handBack(game, back)));
        rulings.save(row);
        return findings;
    }

    /** Gives the orders that hold the opsheet. They stay as they are, for their writer to mend. */
    private SeatOrders handBack(Game game, ReturnedOpsheet back) {
        RulingTopic opsheet = opsheet(game, back);

        events.publishEvent(new TurnEvent(TurnEvent.Kind.OPSHEET_RETURNED, game));
        messages.tell(
                game,
                back.seat(),
                say(
                        game.progress().isInReview(game.turn()) ? "ruling.returned-late" : "ruling.returned",
                        back.opsheet(),
                        back.comment(),
                        opsheet.text(),
                        game.turn()));
        return orders.standing(game, game.seat(back.seat()), game.turn());
    }

    private RulingTopic opsheet(Game game, ReturnedOpsheet back) {
        RulingAgenda agenda = agendas.of(game);
        RulingTopic opsheet = agenda.matters(back.seat(), RulingTopic.Kind.OPSHEET).stream()
                .filter(each -> each.title().equals(back.opsheet()))
                .findFirst()
                .orElseThrow(() ->
                        Refusal.faulty("That seat’s orders for this turn hold no opsheet “" + back.opsheet() + "”."));
        if (agenda.isReturned(opsheet)) {
            throw Refusal.faulty("The opsheet “" + back.opsheet() + "” is returned already.");
        }
        return opsheet;
    }

    private static List<Line> lines(String text) {
        return Line.of(TypedText.clean(text), 1).stream()
                .filter(line -> !line.isBlank())
                .toList();
    }
}

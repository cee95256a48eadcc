package fieldpost.server.game.letters;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Messages within a side, and between a side and the referee. Each is kept and mailed in one transaction. */
@Service
@Transactional
public class MessageService {
    private static final int LONGEST = 16 * 1024;

    private final GameRepository games;
    private final MessageRepository rows;
    private final GameMailService gameMail;
    private final JournalService journal;
    private final Clock clock;

    MessageService(
            GameRepository games,
            MessageRepository rows,
            GameMailService gameMail,
            JournalService journal,
            Clock clock) {
        this.games = games;
        this.rows = rows;
        this.gameMail = gameMail;
        this.journal = journal;
        this.clock = clock;
    }

    /** Both sides', newest first. */
    public List<Message> of(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return rows.findByGameIdOrderByIdDesc(game.id()).stream()
                .map(row -> row.asMessage(game))
                .toList();
    }

    /** Those from or to the seat, and those to its whole side, newest first. */
    public List<Message> of(SeatAccess access) {
        Game game = games.read(access.game());
        return rows.findByGameIdAndSideOrderByIdDesc(game.id(), access.seat().side()).stream()
                .filter(row -> row.isOpenTo(access.seat()))
                .map(row -> row.asMessage(game))
                .toList();
    }

    public List<Addressee> addressees(RefereeAccess desk) {
        return refereesAddressees(games.read(desk.game()));
    }

    public List<Addressee> addressees(SeatAccess access) {
        return List.of(
                new Addressee(MessageRoute.SEAT_TO_SIDE, access.seat(), say("messages.to-side")),
                new Addressee(MessageRoute.SEAT_TO_REFEREE, access.seat(), say("messages.to-referee")));
    }

    /** Sends to the addressee with that {@link Addressee#key}. */
    public void send(RefereeAccess desk, String to, String text) {
        Game game = games.lock(desk.game());
        deliver(game, pick(refereesAddressees(game), to), true, text);
    }

    /** Sends to the addressee with that {@link Addressee#key}. */
    public void send(SeatAccess access, String to, String text) {
        Game game = games.lock(access);
        if (game.isSolo()) {
            throw Refusal.faulty(say("messages.solo"));
        }
        deliver(game, pick(addressees(access), to), access.byReferee(), text);
        game.heardFrom(access, clock.instant());
        if (access.byReferee()) {
            journal.note(
                    game, "The referee sent a message for " + game.seat(access).title() + ".");
        }
    }

    /** The referee's word to a seat that goes with another of his steps, under that step's lock. */
    public void tell(Game game, String seat, Words words) {
        String text = words.in(game.seat(seat).language());
        post(
                game,
                new MessageRow(
                        game, MessageRoute.REFEREE_TO_SEAT, game.seat(seat).seat(), true, text, clock.instant()));
    }

    private void deliver(Game game, Addressee to, boolean byReferee, String typed) {
        if (TypedText.exceeds(typed, LONGEST)) {
            throw Refusal.tooLong(say("messages.too-long"));
        }
        String text = TypedText.clean(typed).strip();
        if (text.isEmpty()) {
            throw Refusal.faulty(say("messages.empty"));
        }
        var row = new MessageRow(game, to.route(), to.seat(), byReferee, text, clock.instant());
        post(game, row);
        if (to.route() == MessageRoute.SEAT_TO_REFEREE) {
            gameMail.sendMessageToReferee(game, row.asMessage(game));
        }
    }

    private void post(Game game, MessageRow row) {
        rows.save(row);
        Message message = row.asMessage(game);
        game.seats().stream()
                .filter(gameSeat -> gameSeat.player().isPresent() && row.isMailedTo(gameSeat.seat()))
                .forEach(gameSeat -> gameMail.sendMessage(game, gameSeat, message));
    }

    private static List<Addressee> refereesAddressees(Game game) {
        List<Addressee> all = new ArrayList<>();
        for (GameSeat gameSeat : game.seats()) {
            String side = game.sideName(gameSeat.seat().side());
            if (gameSeat.seat().isOverall()) {
                all.add(new Addressee(
                        MessageRoute.REFEREE_TO_SIDE, gameSeat.seat(), Words.verbatim(side + ": every seat")));
            }
            String name = gameSeat.seat().isOverall()
                    ? "overall command"
                    : gameSeat.seat().name();
            all.add(new Addressee(MessageRoute.REFEREE_TO_SEAT, gameSeat.seat(), Words.verbatim(side + ": " + name)));
        }
        return all;
    }

    private static Addressee pick(List<Addressee> allowed, String key) {
        return allowed.stream()
                .filter(addressee -> addressee.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.faulty(say("messages.no-addressee")));
    }
}

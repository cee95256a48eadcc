package fieldpost.game.post;

import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Journal;
import fieldpost.game.Refusal;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.Typed;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Messages within a side, and between a side and the referee. Each is kept and mailed in one transaction. */
@Service
@Transactional
public class Messages {
    private static final int LONGEST = 16 * 1024;

    private final GameRepository games;
    private final MessageRepository rows;
    private final Dispatches dispatches;
    private final Journal journal;
    private final Clock clock;

    Messages(GameRepository games, MessageRepository rows, Dispatches dispatches, Journal journal, Clock clock) {
        this.games = games;
        this.rows = rows;
        this.dispatches = dispatches;
        this.journal = journal;
        this.clock = clock;
    }

    /** Both sides', newest first. */
    public List<Message> of(Desk desk) {
        Game game = games.read(desk.game());
        return rows.findByGameIdOrderByIdDesc(game.id()).stream()
                .map(row -> row.asMessage(game))
                .toList();
    }

    /** Those from or to the seat, and those to its whole side, newest first. */
    public List<Message> of(Chair chair) {
        Game game = games.read(chair.game());
        return rows.findByGameIdAndSideOrderByIdDesc(game.id(), chair.seat().side()).stream()
                .filter(row -> row.isOpenTo(chair.seat()))
                .map(row -> row.asMessage(game))
                .toList();
    }

    public List<Addressee> addressees(Desk desk) {
        return refereesAddressees(games.read(desk.game()));
    }

    public List<Addressee> addressees(Chair chair) {
        return List.of(
                new Addressee(MessageRoute.SEAT_TO_SIDE, chair.seat(), "The other seats of your side"),
                new Addressee(MessageRoute.SEAT_TO_REFEREE, chair.seat(), "The referee alone"));
    }

    /** Sends to the addressee with that {@link Addressee#key}. */
    public void send(Desk desk, String to, String text) {
        Game game = games.lock(desk.game());
        deliver(game, pick(refereesAddressees(game), to), true, text);
    }

    /** Sends to the addressee with that {@link Addressee#key}. */
    public void send(Chair chair, String to, String text) {
        Game game = games.lock(chair.game());
        if (!chair.stillHolds(game)) {
            throw Refusal.notFound();
        }
        deliver(game, pick(addressees(chair), to), chair.byReferee(), text);
        game.heardFrom(chair, clock.instant());
        if (chair.byReferee()) {
            journal.note(
                    game,
                    "The referee sent a message for "
                            + game.seat(chair.seat().id()).title() + ".");
        }
    }

    /** The referee's word to a seat that goes with another of his steps, under that step's lock. */
    public void tell(Game game, String seat, String text) {
        post(
                game,
                new MessageRow(
                        game, MessageRoute.REFEREE_TO_SEAT, game.seat(seat).seat(), true, text, clock.instant()));
    }

    private void deliver(Game game, Addressee to, boolean byReferee, String typed) {
        if (Typed.exceeds(typed, LONGEST)) {
            throw new Refusal(Refusal.Kind.TOO_LONG, "A message may be 16 KB long. Send this one in parts.");
        }
        String text = Typed.clean(typed).strip();
        if (text.isEmpty()) {
            throw Refusal.faulty("Write your message first.");
        }
        var row = new MessageRow(game, to.route(), to.seat(), byReferee, text, clock.instant());
        post(game, row);
        if (to.route() == MessageRoute.SEAT_TO_REFEREE) {
            dispatches.sendMessageToReferee(game, row.asMessage(game));
        }
    }

    private void post(Game game, MessageRow row) {
        rows.save(row);
        Message message = row.asMessage(game);
        game.seats().stream()
                .filter(tenure -> tenure.player().isPresent() && row.isMailedTo(tenure.seat()))
                .forEach(tenure -> dispatches.sendMessage(game, tenure, message));
    }

    private static List<Addressee> refereesAddressees(Game game) {
        List<Addressee> all = new ArrayList<>();
        for (Tenure tenure : game.seats()) {
            String side = game.seat(tenure.seat().side()).seat().name();
            if (tenure.seat().isOverall()) {
                all.add(new Addressee(MessageRoute.REFEREE_TO_SIDE, tenure.seat(), side + ": every seat"));
            }
            String name = tenure.seat().isOverall()
                    ? "overall command"
                    : tenure.seat().name();
            all.add(new Addressee(MessageRoute.REFEREE_TO_SEAT, tenure.seat(), side + ": " + name));
        }
        return all;
    }

    private static Addressee pick(List<Addressee> allowed, String key) {
        return allowed.stream()
                .filter(addressee -> addressee.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.faulty("Choose whom the message is for."));
    }
}

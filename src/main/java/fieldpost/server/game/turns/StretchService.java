package fieldpost.server.game.turns;

import fieldpost.engine.Event;
import fieldpost.engine.Truth;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.computer.ComputerOrdersService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.SnapshotRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Runs several turns at once on standing orders. The players learn nothing until the last of them is published, and nothing from
 * its length, unless the referee asks for a pause at the first incident. */
@Service
public class StretchService {
    private final GameRepository games;
    private final SnapshotRepository snapshots;
    private final TurnService turns;
    private final ComputerOrdersService computer;

    /**
     * The turns in review.
     *
     * @param incidents what happened in them that a commander might want to answer
     */
    public record Stretch(int first, int last, List<Incident> incidents) {}

    /** A new contact, a condition that fired, or a failed opsheet. */
    public record Incident(int turn, String text) {}

    StretchService(
            GameRepository games, SnapshotRepository snapshots, TurnService turns, ComputerOrdersService computer) {
        this.games = games;
        this.snapshots = snapshots;
        this.turns = turns;
        this.computer = computer;
    }

    /** Resolves an open turn, and those after it up to another. Returns the last resolved. */
    public int run(RefereeAccess desk, int turn, int until, boolean pausing) {
        return computer.whenWritten(desk.game(), game -> run(game, turn, until, pausing))
                .reach();
    }

    private void run(Game game, int turn, int until, boolean pausing) {
        if (!game.progress().isInReview(turn)) {
            game.require(turn > 0 && game.progress().isOpen(turn), "The game cannot be run from turn " + turn);
            checkGoal(game, until);
            turns.resolveAfresh(game, turn);
            runUpTo(game, until, pausing);
        }
    }

    /** Goes past the turn in review, whatever happened in it. Returns the last resolved. */
    @Transactional
    public int runOn(RefereeAccess desk, int turn, int until, boolean pausing) {
        Game game = games.lock(desk.game());
        game.require(
                turn > 0 && game.phase() == GamePhase.REVIEW && turn <= game.reach(),
                "The game cannot be run on from turn " + turn);
        if (turn == game.reach()) {
            checkGoal(game, until);
            if (hasEnded(game)) {
                throw Refusal.faulty("The battle ends with turn " + turn + ", so it cannot be run on.");
            }
            step(game);
            runUpTo(game, until, pausing);
        }
        return game.reach();
    }

    /** Empty unless a turn after the opening is in review. */
    @Transactional
    public Optional<Stretch> inReview(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return game.phase() == GamePhase.REVIEW && game.turn() > 0
                ? Optional.of(new Stretch(
                        game.turn(),
                        game.reach(),
                        IntStream.rangeClosed(game.turn(), game.reach())
                                .boxed()
                                .flatMap(turn -> incidents(game, turn).stream())
                                .toList()))
                : Optional.empty();
    }

    private static void checkGoal(Game game, int until) {
        int lastTurn = game.progress().lastTurn();
        if (until <= game.reach() || until > lastTurn) {
            throw Refusal.faulty(
                    "Name a turn after " + game.reach() + " to run to; the game's last is " + lastTurn + ".");
        }
    }

    private void runUpTo(Game game, int until, boolean pausing) {
        while (game.reach() < until
                && !hasEnded(game)
                && (!pausing || incidents(game, game.reach()).isEmpty())) {
            step(game);
        }
    }

    private void step(Game game) {
        snapshots.markRunPast(game.id());
        game.runOn();
        turns.resolveAfresh(game, game.reach());
    }

    private boolean hasEnded(Game game) {
        return snapshots.result(game.id(), game.reach()).isPresent();
    }

    private List<Incident> incidents(Game game, int turn) {
        Truth truth = snapshots.truth(game.id(), turn);
        List<Incident> incidents = new ArrayList<>();
        for (Truth.Force force : truth.forces()) {
            String side = game.sideName(force.side());
            List<String> fresh = new ArrayList<>(contacts(game, turn, force.side()));
            fresh.removeAll(contacts(game, turn - 1, force.side()));
            if (!fresh.isEmpty()) {
                incidents.add(new Incident(turn, side + ": New contact, " + Names.list(fresh, "and") + "."));
            }
            truth.events().stream()
                    .filter(event -> event.side().equals(force.side()))
                    .filter(event ->
                            event.type().equals(Event.CONDITION) || event.type().equals(Event.FAILURE))
                    .forEach(event -> incidents.add(new Incident(turn, side + ": " + event.text())));
        }
        return incidents;
    }

    private List<String> contacts(Game game, int turn, String side) {
        return snapshots.reportOfOneTurn(game.id(), turn, side).orElseThrow().contacts().stream()
                .map(Contact::id)
                .toList();
    }
}

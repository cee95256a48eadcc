package fieldpost.server.game.solo;

import static fieldpost.server.PageTexts.say;

import fieldpost.server.Refusal;
import fieldpost.server.game.GameListing;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SeatEvent;
import fieldpost.server.game.store.TurnEvent;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.jobs.Job;
import fieldpost.server.jobs.JobScope;
import fieldpost.server.jobs.JobService;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** What the player of a solo game does in a referee's place. None of it shows him anything of the enemy. */
@Service
@Transactional
public class SoloService {

    private final GameRepository games;
    private final CommanderService commands;
    private final OrderBookService orders;
    private final RulingService rulings;
    private final JobService jobs;
    private final SoloJob job;

    /**
     * What a turn waits for.
     *
     * @param wanted his seats that have sent no orders
     * @param failed whether it could not be played, and waits to be tried again
     */
    public record Wait(boolean over, List<GameListing.HeldSeat> wanted, boolean failed) {

        /** Whether it waits for the computer alone. */
        public boolean unfinished() {
            return !over && wanted.isEmpty() && !failed;
        }
    }

    SoloService(
            GameRepository games,
            CommanderService commands,
            OrderBookService orders,
            RulingService rulings,
            JobService jobs,
            SoloJob job) {
        this.games = games;
        this.commands = commands;
        this.orders = orders;
        this.rulings = rulings;
        this.jobs = jobs;
        this.job = job;
    }

    /** The enemy thinks from the moment that a turn opens, so that only his colleagues are left when he sends. */
    @EventListener
    void follow(TurnEvent event) {
        queue(event.game());
    }

    @EventListener
    void follow(SeatEvent event) {
        queue(event.game());
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public Wait waitOf(SeatAccess access, int turn) {
        Game game = solo(games.read(access.game()));
        if (!game.progress().isOpen(turn)) {
            return new Wait(true, List.of(), false);
        }
        return new Wait(
                false,
                job.wanted(game).stream()
                        .map(gameSeat -> new GameListing.HeldSeat(gameSeat.title(), gameSeat.path(), false))
                        .toList(),
                jobs.find(job, scope(game)).filter(Job::isUnfinished).isEmpty());
    }

    /** Sends what stands for each of his seats that has sent nothing: no change, or in turn 0 the plan that it was offered. */
    public void playAsItStands(SeatAccess access, int turn) {
        Game game = solo(games.lock(access));
        if (game.progress().isOpen(turn)) {
            for (GameSeat gameSeat : job.wanted(game)) {
                String text = orders.standing(game, gameSeat, turn).text();
                commands.submit(game.accessTo(gameSeat, access.sitter(), false), turn, text, OptionalInt.empty());
            }
            queue(game);
        }
    }

    /** The open turn becomes the last, and is played on the orders that stand. */
    public void giveUp(SeatAccess access) {
        Game game = solo(games.lock(access));
        if (game.phase() == GamePhase.OPEN) {
            rulings.make(game.refereeAccess(), game.turn(), "end game", "The player gave up.");
            job.play(game);
        }
    }

    public void requireSolo(SeatAccess access) {
        solo(games.read(access.game()));
    }

    public void delete(SeatAccess access) {
        games.delete(solo(games.lock(access)));
    }

    private void queue(Game game) {
        if (!game.isSolo() || game.phase() != GamePhase.OPEN) {
            return;
        }
        List<String> sides = game.sides().stream()
                .sorted(Comparator.comparing(side -> game.seatsOf(side).stream()
                        .allMatch(gameSeat -> gameSeat.player().isEmpty())))
                .toList();
        // One run for each seat, since it may write his opening too, and one to play the turn.
        jobs.queue(
                job,
                scope(game),
                new SoloJob.Input(game.id(), sides),
                game.seats().size() + 1);
    }

    private static Game solo(Game game) {
        if (!game.isSolo()) {
            throw Refusal.outOfTurn(say("solo.only"));
        }
        return game;
    }

    private static JobScope scope(Game game) {
        return new JobScope(game.id().toString(), game.id(), null);
    }
}

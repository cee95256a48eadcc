package fieldpost.server.game.computer;

import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.jobs.JobService;
import java.util.Objects;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Each holder of a seat has one suggested plan, which nobody else can open. It is no part of the game's record. */
@Service
@Transactional
public class SuggestionService {

    private final GameRepository games;
    private final BattleService battles;
    private final OrderBookService orders;
    private final JobService jobs;
    private final SuggestionJob jobKind;

    SuggestionService(
            GameRepository games,
            BattleService battles,
            OrderBookService orders,
            JobService jobs,
            SuggestionJob jobKind) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.jobs = jobs;
        this.jobKind = jobKind;
    }

    /** In place of his last. */
    public Suggestion ask(SeatAccess access) {
        Game game = games.read(access.game());
        if (game.phase() != GamePhase.OPEN) {
            return Suggestion.of(Suggestion.State.OVERTAKEN);
        }
        var input = new SuggestionJob.Input(game.id(), access.seat(), position(game));
        return Suggestion.of(
                jobs.submit(jobKind, game.jobScopeOf(access), input, 1)
                        ? Suggestion.State.THINKING
                        : Suggestion.State.BUSY);
    }

    public Suggestion latest(SeatAccess access) {
        Game game = games.read(access.game());
        return jobs.find(jobKind, game.jobScopeOf(access))
                .filter(job -> job.input().position().equals(position(game)))
                .map(job -> switch (job.state()) {
                    case WAITING -> Suggestion.of(Suggestion.State.THINKING);
                    case DONE -> new Suggestion(Suggestion.State.READY, Objects.requireNonNull(job.tally()));
                    case FAILED, CANCELLED -> Suggestion.of(Suggestion.State.FAILED);
                })
                .orElse(Suggestion.of(Suggestion.State.OVERTAKEN));
    }

    /** His form may still hold it after the computer has written him another opening. Empty if he has none. */
    public String stockPlan(SeatAccess access) {
        Game game = games.read(access.game());
        return orders.stock(game, game.seat(access.seat().id()), game.turn())
                .map(SeatOrders::text)
                .orElse("");
    }

    /** In turn 0 the referee's rulings on the enemy change the battle, and must not show, so there the turn must do. */
    private String position(Game game) {
        return game.turn() == 0 ? "opening" : battles.keyOfPresent(game);
    }
}

package fieldpost.game;

import fieldpost.account.Visitor;
import fieldpost.engine.Setup;
import fieldpost.game.schedule.ScheduleRepository;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.Tenure;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Decides who may be where. To anyone else, a game or a seat does not exist. */
@Service
@Transactional(readOnly = true)
public class Admission {
    private final GameRepository games;
    private final OrderBook orders;
    private final Battles battles;
    private final ScheduleRepository schedules;

    Admission(GameRepository games, OrderBook orders, Battles battles, ScheduleRepository schedules) {
        this.games = games;
        this.orders = orders;
        this.battles = battles;
        this.schedules = schedules;
    }

    public Desk desk(Visitor visitor, UUID id) {
        Game game = games.read(id);
        if (!visitor.is(game.referee())) {
            throw Refusal.notFound();
        }
        return new Desk(game);
    }

    public Chair chair(Visitor visitor, UUID id, String seat) {
        Game game = games.read(id);
        return chairAt(visitor, game, game.seat(seat)).orElseThrow(Refusal::notFound);
    }

    /** Any of the visitor's seats on that side; they all get the same reports. */
    public Chair chairOnSide(Visitor visitor, UUID id, String side) {
        Game game = games.read(id);
        return game.seats().stream()
                .filter(tenure -> tenure.seat().side().equals(side))
                .flatMap(tenure -> chairAt(visitor, game, tenure).stream())
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    /** For the referee and every player. */
    public RulesInForce rules(Visitor visitor, UUID id) {
        Game game = gameOf(visitor, id);
        Setup<?> setup = battles.setup(game);
        return new RulesInForce(
                game.progress(),
                setup.system().catalogue(),
                setup.scenario().rules(),
                setup.umpire().tables(),
                setup.orders(),
                setup.scenario().map());
    }

    /** For the referee and every player, once the last turn is published. */
    public Hindsight hindsight(Visitor visitor, UUID id) {
        return new Hindsight(gameOf(visitor, id));
    }

    /** Newest first. */
    public List<Involvement> gamesOf(Visitor visitor) {
        return games.findOpenTo(visitor.account(), visitor.passes()).stream()
                .map(game -> new Involvement(
                        game.progress(),
                        visitor.is(game.referee()),
                        seatsOf(visitor, game),
                        schedules.deadline(game).orElse(null)))
                .toList();
    }

    private Game gameOf(Visitor visitor, UUID id) {
        Game game = games.read(id);
        if (game.seats().stream()
                .allMatch(tenure -> chairAt(visitor, game, tenure).isEmpty())) {
            throw Refusal.notFound();
        }
        return game;
    }

    private List<Involvement.HeldSeat> seatsOf(Visitor visitor, Game game) {
        return game.seats().stream()
                .filter(tenure -> tenure.admits(visitor))
                .map(tenure -> new Involvement.HeldSeat(
                        tenure.title(),
                        Chair.path(game.id(), tenure.seat().id()),
                        orders.latest(game, tenure.seat(), game.turn()).isPresent()))
                .toList();
    }

    /** A referee who has followed a player's invitation still acts as the referee, and is logged as such. */
    private static Optional<Chair> chairAt(Visitor visitor, Game game, Tenure tenure) {
        if (visitor.is(game.referee())) {
            return Optional.of(new Chair(game, tenure, game.referee().email(), !tenure.belongsTo(visitor)));
        }
        return tenure.player()
                .filter(player -> tenure.admits(visitor))
                .map(player -> new Chair(game, tenure, player.email(), false));
    }
}

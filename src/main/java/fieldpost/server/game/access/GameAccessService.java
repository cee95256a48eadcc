package fieldpost.server.game.access;

import fieldpost.engine.GameSetup;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.GameListing;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.RulesAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.DeadlineRepository;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Decides who may be where. To anyone else, a game or a seat does not exist. */
@Service
@Transactional(readOnly = true)
public class GameAccessService {
    private final GameRepository games;
    private final OrderBookService orders;
    private final BattleService battles;
    private final DeadlineRepository deadlines;

    GameAccessService(
            GameRepository games, OrderBookService orders, BattleService battles, DeadlineRepository deadlines) {
        this.games = games;
        this.orders = orders;
        this.battles = battles;
        this.deadlines = deadlines;
    }

    public RefereeAccess desk(Visitor visitor, UUID id) {
        Game game = games.read(id);
        if (!game.isRefereedBy(visitor)) {
            throw Refusal.notFound();
        }
        return game.refereeAccess();
    }

    public SeatAccess access(Visitor visitor, UUID id, String seat) {
        Game game = games.read(id);
        return chairAt(visitor, game, game.seat(seat)).orElseThrow(Refusal::notFound);
    }

    /** Any of the visitor's seats on that side; they all get the same reports. */
    public SeatAccess accessOnSide(Visitor visitor, UUID id, String side) {
        Game game = games.read(id);
        return game.seats().stream()
                .filter(gameSeat -> gameSeat.seat().side().equals(side))
                .flatMap(gameSeat -> chairAt(visitor, game, gameSeat).stream())
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    /** For the referee and every player. */
    public RulesAccess rules(Visitor visitor, UUID id) {
        Game game = gameOf(visitor, id);
        GameSetup<?> setup = battles.setup(game);
        return new RulesAccess(
                game.progress(),
                setup.catalogue(),
                setup.scenario().rules(),
                setup.umpire().tables(),
                setup.orders(),
                setup.scenario().map());
    }

    /** For the referee and every player, once the last turn is published. */
    public DebriefingAccess debriefingAccess(Visitor visitor, UUID id) {
        return gameOf(visitor, id).debriefingAccess();
    }

    /** Newest first. */
    public List<GameListing> gamesOf(Visitor visitor) {
        return games.findOpenTo(visitor.account(), visitor.passes()).stream()
                .map(game -> new GameListing(
                        game.progress(),
                        game.isRefereedBy(visitor),
                        seatsOf(visitor, game),
                        deadlines.deadline(game).orElse(null),
                        game.importedAt()))
                .toList();
    }

    private Game gameOf(Visitor visitor, UUID id) {
        Game game = games.read(id);
        if (game.seats().stream()
                .allMatch(gameSeat -> chairAt(visitor, game, gameSeat).isEmpty())) {
            throw Refusal.notFound();
        }
        return game;
    }

    private List<GameListing.HeldSeat> seatsOf(Visitor visitor, Game game) {
        return game.seats().stream()
                .filter(gameSeat -> gameSeat.admits(visitor))
                .map(gameSeat -> new GameListing.HeldSeat(
                        gameSeat.title(),
                        gameSeat.path(),
                        orders.latest(game, gameSeat.seat(), game.turn()).isPresent()))
                .toList();
    }

    /** A referee who has followed a player's invitation still acts as the referee, and is logged as such. */
    private static Optional<SeatAccess> chairAt(Visitor visitor, Game game, GameSeat gameSeat) {
        if (game.isRefereedBy(visitor)) {
            return Optional.of(game.accessTo(gameSeat, game.referee().email(), !gameSeat.belongsTo(visitor)));
        }
        return gameSeat.player()
                .filter(player -> gameSeat.admits(visitor))
                .map(player -> game.accessTo(gameSeat, player.email(), false));
    }
}

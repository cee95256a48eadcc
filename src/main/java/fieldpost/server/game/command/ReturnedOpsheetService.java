package fieldpost.server.game.command;

import fieldpost.engine.RulingClerk;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.RulingRepository;
import fieldpost.server.game.store.RulingRow;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** The only rulings that a seat reads while the game lasts. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class ReturnedOpsheetService {
    private final GameRepository games;
    private final BattleService battles;
    private final RulingRepository rulings;

    ReturnedOpsheetService(GameRepository games, BattleService battles, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.rulings = rulings;
    }

    /** The seat's own opsheets that were sent back in the present turn, until it sends orders again. */
    public List<ReturnedOpsheet> to(SeatAccess access) {
        Game game = games.read(access.game());
        return about(access, game).stream()
                .flatMap(row -> clerk(game).returnedBy(row.ruling()).stream())
                .toList();
    }

    /** The rulings that return those of the seat's opsheets which these statements leave as they are. */
    List<RulingRow> notAmong(SeatAccess access, List<TypedStatement> passages) {
        Game game = games.read(access.game());
        Set<String> named = passages.stream()
                .flatMap(passage -> passage.reach().stream())
                .map(Names::key)
                .collect(Collectors.toSet());
        return about(access, game).stream()
                .filter(row -> clerk(game)
                        .returnedBy(row.ruling())
                        .filter(back -> !named.contains(Names.key("opsheet " + back.opsheet())))
                        .isPresent())
                .toList();
    }

    private List<RulingRow> about(SeatAccess access, Game game) {
        return game.progress().isOpen(game.turn())
                ? rulings.findStanding(game.id(), game.turn()).stream()
                        .filter(row -> row.isAboutOrdersOf(access.seat()))
                        .toList()
                : List.of();
    }

    private RulingClerk clerk(Game game) {
        return battles.beforeReach(game).clerk(rulings.inForce(game.id(), game.turn()));
    }
}

package fieldpost.game.command;

import fieldpost.engine.Clerk;
import fieldpost.fog.ReturnedOpsheet;
import fieldpost.game.Chair;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.RulingRepository;
import fieldpost.game.store.RulingRow;
import fieldpost.orders.Names;
import fieldpost.orders.Passage;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** The only rulings that a seat reads while the game lasts. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class ReturnedOpsheets {
    private final GameRepository games;
    private final Battles battles;
    private final RulingRepository rulings;

    ReturnedOpsheets(GameRepository games, Battles battles, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.rulings = rulings;
    }

    /** The seat's own opsheets that were sent back in the present turn, until it sends orders again. */
    public List<ReturnedOpsheet> to(Chair chair) {
        Game game = games.read(chair.game());
        return about(chair, game).stream()
                .flatMap(row -> clerk(game).returnedBy(row.ruling()).stream())
                .toList();
    }

    /** The rulings that return those of the seat's opsheets which these statements leave as they are. */
    List<RulingRow> notAmong(Chair chair, List<Passage> passages) {
        Game game = games.read(chair.game());
        Set<String> named = passages.stream()
                .flatMap(passage -> passage.reach().stream())
                .map(Names::key)
                .collect(Collectors.toSet());
        return about(chair, game).stream()
                .filter(row -> clerk(game)
                        .returnedBy(row.ruling())
                        .filter(back -> !named.contains(Names.key("opsheet " + back.opsheet())))
                        .isPresent())
                .toList();
    }

    private List<RulingRow> about(Chair chair, Game game) {
        return game.progress().isOpen(game.turn())
                ? rulings.findStanding(game.id(), game.turn()).stream()
                        .filter(row -> row.isAboutOrdersOf(chair.seat()))
                        .toList()
                : List.of();
    }

    private Clerk clerk(Game game) {
        return battles.beforeReach(game).clerk(rulings.inForce(game.id(), game.turn()));
    }
}

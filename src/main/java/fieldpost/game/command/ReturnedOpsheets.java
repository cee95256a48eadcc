package fieldpost.game.command;

import fieldpost.engine.Clerk;
import fieldpost.engine.Ruling;
import fieldpost.fog.ReturnedOpsheet;
import fieldpost.game.Chair;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.RulingRepository;
import fieldpost.game.store.RulingRow;
import java.util.List;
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
        List<Ruling> his = rulings.findStanding(game.id(), game.turn()).stream()
                .filter(row -> row.isAboutOrdersOf(chair.seat()))
                .map(RulingRow::ruling)
                .toList();
        if (his.isEmpty() || !game.progress().isOpen(game.turn())) {
            return List.of();
        }
        Clerk clerk = battles.beforeReach(game).clerk(rulings.inForce(game.id(), game.turn()));
        return his.stream().flatMap(ruling -> clerk.returnedBy(ruling).stream()).toList();
    }
}

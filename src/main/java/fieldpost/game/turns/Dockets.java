package fieldpost.game.turns;

import fieldpost.engine.Clerk;
import fieldpost.engine.Matter;
import fieldpost.engine.Scenario;
import fieldpost.fog.ReturnedOpsheet;
import fieldpost.game.Desk;
import fieldpost.game.SeatOrders;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.RulingRepository;
import fieldpost.orders.Submission;
import fieldpost.rulebook.Finding;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Has the rule system's clerk look through the present turn's orders. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class Dockets {

    private final GameRepository games;
    private final Battles battles;
    private final OrderBook orders;
    private final RulingRepository rulings;

    Dockets(GameRepository games, Battles battles, OrderBook orders, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.rulings = rulings;
    }

    public Docket of(Desk desk) {
        return of(games.read(desk.game()));
    }

    public Clerk clerk(Desk desk) {
        return clerk(games.read(desk.game()));
    }

    Docket of(Game game) {
        Clerk clerk = clerk(game);
        List<Matter> matters = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        if (game.isBeingPlayed(game.turn())) {
            List<SeatOrders> standing = orders.standing(game, game.turn());
            for (Scenario.Side side : battles.setup(game).scenario().sides()) {
                List<Submission> sent = OrderBook.submissions(standing.stream()
                        .filter(each -> each.seat().side().equals(side.id()))
                        .toList());
                matters.addAll(clerk.matters(side.id(), sent));
                findings.addAll(clerk.findings(side.id(), sent));
            }
        }
        List<ReturnedOpsheet> returned = rulings.inForce(game.id(), game.turn()).stream()
                .flatMap(ruling -> clerk.returnedBy(ruling).stream())
                .toList();
        return new Docket(clerk, matters, findings, returned);
    }

    Clerk clerk(Game game) {
        return battles.beforeReach(game).clerk(rulings.inForce(game.id(), game.reach()));
    }
}

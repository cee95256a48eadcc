package fieldpost.server.game.turns;

import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.RulingRepository;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Has the rule system's clerk look through the present turn's orders. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class RulingAgendaService {

    private final GameRepository games;
    private final BattleService battles;
    private final OrderBookService orders;
    private final RulingRepository rulings;

    RulingAgendaService(
            GameRepository games, BattleService battles, OrderBookService orders, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.rulings = rulings;
    }

    public RulingAgenda of(RefereeAccess desk) {
        return of(games.read(desk.game()));
    }

    public RulingClerk clerk(RefereeAccess desk) {
        return clerk(games.read(desk.game()));
    }

    RulingAgenda of(Game game) {
        RulingClerk clerk = clerk(game);
        List<RulingTopic> matters = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        if (game.isBeingPlayed(game.turn())) {
            List<SeatOrders> standing = orders.standing(game, game.turn());
            for (Scenario.Side side : battles.setup(game).scenario().sides()) {
                List<Submission> sent = OrderBookService.submissions(standing.stream()
                        .filter(each -> each.seat().side().equals(side.id()))
                        .toList());
                matters.addAll(clerk.matters(side.id(), sent));
                findings.addAll(clerk.findings(side.id(), sent));
            }
        }
        List<ReturnedOpsheet> returned = rulings.inForce(game.id(), game.turn()).stream()
                .flatMap(ruling -> clerk.returnedBy(ruling).stream())
                .toList();
        return new RulingAgenda(clerk, matters, findings, returned);
    }

    RulingClerk clerk(Game game) {
        return battles.beforeReach(game).clerk(rulings.inForce(game.id(), game.reach()));
    }
}

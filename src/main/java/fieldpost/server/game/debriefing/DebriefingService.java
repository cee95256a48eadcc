package fieldpost.server.game.debriefing;

import fieldpost.engine.Ruling;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.GameDice;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.Report;
import fieldpost.server.Refusal;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.RulingRepository;
import fieldpost.server.game.store.SnapshotRepository;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What all who took part may read once a game has ended. It comes from the record, and runs no rules. */
@Service
@Transactional(readOnly = true)
public class DebriefingService {
    private final GameRepository games;
    private final BattleService battles;
    private final SnapshotRepository snapshots;
    private final RulingRepository rulings;

    /** A ruling that the referee made, whether or not he let it stand. */
    public record PastRuling(int turn, Ruling ruling, boolean withdrawn) {}

    DebriefingService(
            GameRepository games, BattleService battles, SnapshotRepository snapshots, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.snapshots = snapshots;
        this.rulings = rulings;
    }

    public Scenario scenario(DebriefingAccess debriefingAccess) {
        return battles.setup(games.read(debriefingAccess.game())).scenario();
    }

    public GameDice casts(DebriefingAccess debriefingAccess) {
        return games.read(debriefingAccess.game()).casts();
    }

    public Truth truth(DebriefingAccess debriefingAccess, int turn) {
        return snapshots.truth(debriefingAccess.game(), turn);
    }

    public Report report(DebriefingAccess debriefingAccess, int turn, String side) {
        return snapshots.report(debriefingAccess.game(), turn, side).orElseThrow(Refusal::notFound);
    }

    /** Every seat's, as the umpire was handed them. */
    public List<SeatOrders> orders(DebriefingAccess debriefingAccess, int turn) {
        return snapshots.inputs(debriefingAccess.game(), turn).orders();
    }

    /** Oldest first. */
    public List<PastRuling> rulings(DebriefingAccess debriefingAccess) {
        return rulings.findByGameIdOrderById(debriefingAccess.game()).stream()
                .map(row -> new PastRuling(row.turn(), row.ruling(), row.isWithdrawn()))
                .toList();
    }
}

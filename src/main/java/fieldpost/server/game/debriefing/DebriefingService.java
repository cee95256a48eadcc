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

/** What all who took part may read once a game has ended. It comes from the record, and runs no rules. */
@Service
public record DebriefingService(
        GameRepository games, BattleService battles, SnapshotRepository snapshots, RulingRepository rulings) {

    /** A ruling that the referee made, whether or not he let it stand. */
    public record PastRuling(int turn, Ruling ruling, boolean withdrawn) {}

    public Scenario scenario(DebriefingAccess access) {
        return battles.setup(games.read(access.game())).scenario();
    }

    public GameDice casts(DebriefingAccess access) {
        return games.read(access.game()).casts();
    }

    public Truth truth(DebriefingAccess access, int turn) {
        return snapshots.truth(access.game(), turn);
    }

    public Report report(DebriefingAccess access, int turn, String side) {
        return snapshots.report(access.game(), turn, side).orElseThrow(Refusal::notFound);
    }

    /** Every seat's, as the umpire was handed them. */
    public List<SeatOrders> orders(DebriefingAccess access, int turn) {
        return snapshots.inputs(access.game(), turn).orders();
    }

    /** Oldest first. */
    public List<PastRuling> rulings(DebriefingAccess access) {
        return rulings.findByGameIdOrderById(access.game()).stream()
                .map(row -> new PastRuling(row.turn(), row.ruling(), row.isWithdrawn()))
                .toList();
    }
}

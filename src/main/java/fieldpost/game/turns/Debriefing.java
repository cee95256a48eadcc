package fieldpost.game.turns;

import fieldpost.dice.GameLuck;
import fieldpost.engine.Ruling;
import fieldpost.engine.Scenario;
import fieldpost.engine.Truth;
import fieldpost.fog.Report;
import fieldpost.game.Hindsight;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.store.Battles;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.RulingRepository;
import fieldpost.game.store.RulingRow;
import fieldpost.game.store.SnapshotRepository;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What all who took part may read once a game has ended. It comes from the record, and runs no rules. */
@Service
@Transactional(readOnly = true)
public class Debriefing {
    private final GameRepository games;
    private final Battles battles;
    private final SnapshotRepository snapshots;
    private final RulingRepository rulings;

    /** A ruling that the referee made, whether or not he let it stand. */
    public record Ruled(int turn, Ruling ruling, boolean withdrawn) {}

    Debriefing(GameRepository games, Battles battles, SnapshotRepository snapshots, RulingRepository rulings) {
        this.games = games;
        this.battles = battles;
        this.snapshots = snapshots;
        this.rulings = rulings;
    }

    public Scenario scenario(Hindsight hindsight) {
        return battles.setup(games.read(hindsight.game())).scenario();
    }

    public GameLuck casts(Hindsight hindsight) {
        return games.read(hindsight.game()).casts();
    }

    public Truth truth(Hindsight hindsight, int turn) {
        return snapshots.truth(hindsight.game(), turn);
    }

    public Report report(Hindsight hindsight, int turn, String side) {
        return snapshots.report(hindsight.game(), turn, side).orElseThrow(Refusal::notFound);
    }

    /** Every seat's, as the umpire was handed them. */
    public List<SeatOrders> orders(Hindsight hindsight, int turn) {
        return snapshots.inputs(hindsight.game(), turn).orders();
    }

    /** Oldest first. */
    public List<Ruled> rulings(Hindsight hindsight) {
        return rulings.findByGameIdOrderById(hindsight.game()).stream()
                .map(RulingRow::asRuled)
                .toList();
    }
}

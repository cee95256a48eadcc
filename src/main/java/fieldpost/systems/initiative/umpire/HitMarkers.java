package fieldpost.systems.initiative.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.staff.BattalionFacts.BattalionDestroyed;
import fieldpost.systems.initiative.staff.DivisionJournal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hits of one cycle, which do no harm until its end. */
final class HitMarkers {
    private final InitiativeBattlefield board;
    private final Map<FieldedBattalion, Integer> markers = new LinkedHashMap<>();

    HitMarkers(InitiativeBattlefield board) {
        this.board = board;
    }

    void add(FieldedBattalion target, int hits) {
        if (hits > 0) {
            markers.merge(target, hits, Integer::sum);
        }
    }

    void settle() {
        List<String> losses = new ArrayList<>();
        markers.forEach((piece, count) -> {
            int before = piece.now().stands();
            settle(piece, count);
            if (piece.now().stands() < before) {
                losses.add(piece.id()
                        + (piece.now().stands() == 0
                                ? " is destroyed"
                                : " loses "
                                        + Battalion.STANDS.count(
                                                before - piece.now().stands())));
            }
        });
        board.closeEpisode("Damage: " + (losses.isEmpty() ? "no stand is lost" : Names.list(losses, "and")) + ".");
    }

    private void settle(FieldedBattalion piece, int count) {
        int before = piece.now().stands();
        List<Working> workings = new ArrayList<>();
        while (workings.size() < count && piece.now().stands() > 0) {
            InitiativeBattlefield.Attempt marker = board.attempt(
                    "damage",
                    piece,
                    piece.hex(),
                    board.table().figure(InitiativeNumber.DAMAGE),
                    Working.under(InitiativeRule.DAMAGE),
                    "a stand is lost",
                    "no loss");
            if (marker.succeeds()) {
                piece.side().update(piece.now().withStands(piece.now().stands() - 1));
            }
            workings.add(marker.working());
            board.log(piece.event("damage", marker.succeeds() ? "loses a stand to a marker." : "shakes off a marker.")
                    .explainedBy(marker.working()));
        }
        int lost = before - piece.now().stands();
        piece.doings().settled(count, lost, workings);
        DivisionJournal enemy = board.enemyOf(piece.side()).diary();
        if (lost > 0) {
            board.contact(piece).ifPresent(seen -> enemy.sawLosses(seen, lost));
        }
        if (piece.now().stands() == 0) {
            Hex place = piece.hex();
            piece.side()
                    .diary()
                    .tell(
                            Observation.Topic.HEADLINE,
                            piece.now().brigade(),
                            new BattalionDestroyed(piece.now().name(), place));
            board.contact(piece)
                    .ifPresent(seen ->
                            enemy.tell(Observation.Topic.HEADLINE, "", new BattalionDestroyed(seen.id(), place)));
            piece.doings().destroyed(place);
            board.destroy(piece);
        }
    }
}

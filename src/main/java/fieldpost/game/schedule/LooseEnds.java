package fieldpost.game.schedule;

import fieldpost.game.SeatOrders;
import fieldpost.game.store.Game;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.UnsentOrdersRepository;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** What players have begun for the open turn, and may believe to be done. */
@Component
class LooseEnds {
    private final OrderBook orders;
    private final UnsentOrdersRepository unsent;

    LooseEnds(OrderBook orders, UnsentOrdersRepository unsent) {
        this.orders = orders;
        this.unsent = unsent;
    }

    /** A sentence for each of this seat's, as its player is to read it. */
    List<String> of(Game game, Tenure tenure) {
        SeatOrders standing = orders.standing(game, tenure, game.turn());
        List<String> ends = new ArrayList<>();
        if (unsent.hasDraft(game.id(), standing)) {
            ends.add("The orders page of " + tenure.title()
                    + " holds a draft that you have not sent. It does not count until you do.");
        }
        if (unsent.hasUnfinishedMail(game.id(), standing)) {
            ends.add("Your last mail for " + tenure.title() + " had faults. The answer to it says what to mend.");
        }
        return ends;
    }

    boolean anyMailIsUnfinished(Game game) {
        return orders.sent(game, game.turn()).stream().anyMatch(sent -> unsent.hasUnfinishedMail(game.id(), sent));
    }
}

package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.UnsentOrdersRepository;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** What players have begun for the open turn, and may believe to be done. */
@Service
record UnsentOrdersService(OrderBookService orders, UnsentOrdersRepository unsent) {
    /** A sentence for each of this seat's, as its player is to read it. */
    List<Words> of(Game game, GameSeat gameSeat) {
        SeatOrders standing = orders.standing(game, gameSeat, game.turn());
        List<Words> ends = new ArrayList<>();
        if (unsent.hasDraft(game.id(), standing)) {
            ends.add(say("reminder.draft", gameSeat.title()));
        }
        if (unsent.hasUnfinishedMail(game.id(), standing)) {
            ends.add(say("reminder.faulty-mail", gameSeat.title()));
        }
        return ends;
    }

    boolean anyMailIsUnfinished(Game game) {
        return orders.sent(game, game.turn()).stream().anyMatch(sent -> unsent.hasUnfinishedMail(game.id(), sent));
    }
}

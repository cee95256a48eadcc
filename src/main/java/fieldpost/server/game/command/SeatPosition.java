package fieldpost.server.game.command;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OrderPreview;
import fieldpost.server.TypedText;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.SideKnowledge;
import java.util.List;

/**
 * All that a seat's orders for the present turn are written against, read at one go. Checking them then needs no
 * connection, however long it takes.
 *
 * @param sideOrders those that stand for every seat of the side, this one's too
 * @param sequence the side's orders as the staff would get them if he sent now, with his own blank
 */
public record SeatPosition(
        Seat seat,
        GameProgress progress,
        HexMap map,
        Grammar grammar,
        SideKnowledge known,
        List<SeatOrders> sideOrders,
        List<Submission> sequence) {
    public SeatOrders standing() {
        return sideOrders.stream()
                .filter(each -> each.seat().equals(seat))
                .findFirst()
                .orElseThrow();
    }

    /** The seat's own findings, and the whole side's plans, if this text were sent now. */
    public OrderPreview check(String typed) {
        if (TypedText.exceeds(typed, CommanderService.LONGEST_ORDERS)) {
            return OrderPreview.of(
                    List.of(Finding.unreadable(seat.id(), 1, CommanderService.IF_LONGER)),
                    known.situation().units());
        }
        Submission his = Submission.of(seat.id(), progress.turn(), TypedText.clean(typed));
        return known.view()
                .check(sequence.stream()
                        .map(each -> each.seat().equals(seat.id()) ? his : each)
                        .toList())
                .forSeat(seat.id(), seat.isOverall());
    }
}

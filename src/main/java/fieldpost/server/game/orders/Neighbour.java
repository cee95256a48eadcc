package fieldpost.server.game.orders;

import static fieldpost.server.PageTexts.say;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.SeatOrders;
import java.util.List;

/** Another seat of the side: the opsheets that it follows, and its orders for this turn. */
record Neighbour(SeatOrders orders, List<OpsheetStatus> opsheets) {
    /** The overall commander first, then the formations in the scenario's order. */
    static List<Neighbour> all(Seat own, List<SeatOrders> side, Report situation) {
        List<String> order = situation.heading().formations().stream()
                .map(ReportHeading.Formation::id)
                .toList();
        return side.stream()
                .filter(orders -> !orders.seat().equals(own))
                .sorted(comparingInt(orders -> order.indexOf(orders.seat().id())))
                .map(orders -> new Neighbour(
                        orders,
                        situation.opsheets().stream()
                                .filter(opsheet ->
                                        opsheet.formation().equals(orders.seat().id()))
                                .toList()))
                .toList();
    }

    public Words state() {
        return switch (orders.source()) {
            case NONE -> say("neighbour.nothing");
            case STOCK -> say("neighbour.stock");
            case COMPUTER, STAND_IN -> orders.areAwaited() ? say("neighbour.thinking") : say("neighbour.computer");
            case PLAYER, REFEREE -> orders.text().isBlank() ? say("neighbour.no-change") : say("neighbour.sent");
        };
    }

    /** Whether it is the computer in overall command, which has no other way to tell him its mind. */
    public boolean leads() {
        return orders.seat().isOverall() && orders.byComputer();
    }
}

package fieldpost.web.referee;

import fieldpost.engine.Matter;
import fieldpost.engine.Scenario;
import fieldpost.game.SeatOrders;
import fieldpost.game.turns.Docket;
import fieldpost.game.turns.Overview;
import fieldpost.rulebook.Finding;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one seat has put before the referee in this turn.
 *
 * @param side the number of its side, which gives the colour
 * @param questions its notes and significant contacts
 */
record InTray(SeatOrders orders, int side, List<Matter> opsheets, List<Finding> findings, List<Matter> questions) {

    /** Those that hold anything, in the scenario's order. */
    static List<InTray> all(List<Overview.SeatState> seats, Docket docket, Scenario scenario) {
        List<String> sides = scenario.sides().stream().map(Scenario.Side::id).toList();
        return seats.stream()
                .map(state -> of(state.orders(), sides.indexOf(state.seat().side()), docket))
                .filter(tray -> !(tray.opsheets.isEmpty() && tray.findings.isEmpty() && tray.questions.isEmpty()))
                .toList();
    }

    public String lineOf(Finding finding) {
        return orders.submission().lines().stream()
                .filter(line -> line.number() == finding.line())
                .map(line -> line.text().strip())
                .findFirst()
                .orElse("");
    }

    /** A stock plan waits for nobody. */
    private static InTray of(SeatOrders orders, int side, Docket docket) {
        String seat = orders.seat().id();
        List<Matter> contacts = docket.matters(seat, Matter.Kind.CONTACT);
        if (!orders.wereSent()) {
            return new InTray(orders, side, List.of(), List.of(), contacts);
        }
        return new InTray(
                orders,
                side,
                docket.matters(seat, Matter.Kind.OPSHEET),
                docket.findings(seat),
                Stream.concat(docket.matters(seat, Matter.Kind.NOTE).stream(), contacts.stream())
                        .toList());
    }
}

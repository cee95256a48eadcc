package fieldpost.server.game.desk;

import fieldpost.engine.RulingTopic;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Scenario;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingAgenda;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one seat has put before the referee in this turn.
 *
 * @param side the number of its side, which gives the colour
 * @param questions its notes and significant contacts
 */
record SeatAgenda(
        SeatOrders orders, int side, List<RulingTopic> opsheets, List<Finding> findings, List<RulingTopic> questions) {

    /** Those that hold anything, in the scenario's order. */
    static List<SeatAgenda> all(List<RefereeViewService.SeatState> seats, RulingAgenda agenda, Scenario scenario) {
        List<String> sides = scenario.sides().stream().map(Scenario.Side::id).toList();
        return seats.stream()
                .map(state -> of(state.orders(), sides.indexOf(state.seat().side()), agenda))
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

    /** A stock plan waits for nobody, and nor do the computer's orders. */
    private static SeatAgenda of(SeatOrders orders, int side, RulingAgenda agenda) {
        String seat = orders.seat().id();
        List<RulingTopic> contacts = agenda.matters(seat, RulingTopic.Kind.CONTACT);
        if (!orders.wereSent()) {
            return new SeatAgenda(orders, side, List.of(), List.of(), contacts);
        }
        return new SeatAgenda(
                orders,
                side,
                agenda.matters(seat, RulingTopic.Kind.OPSHEET),
                agenda.findings(seat),
                Stream.concat(agenda.matters(seat, RulingTopic.Kind.NOTE).stream(), contacts.stream())
                        .toList());
    }
}

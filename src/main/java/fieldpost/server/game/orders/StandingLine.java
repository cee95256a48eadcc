package fieldpost.server.game.orders;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.SideKnowledge;
import java.util.List;
import java.util.stream.Stream;

/**
 * One line of "What stands".
 *
 * @param tone the class of its badge
 */
record StandingLine(Words label, String tone, Words text) {
    /** Agreements come first, since they may change while he writes. */
    static List<StandingLine> all(Seat seat, SideKnowledge known, List<BoundaryRequest> agreements) {
        List<ReportHeading.Formation> formations = known.situation().heading().formations();
        return Stream.concat(
                        agreements.stream().map(request -> of(request, seat, formations)),
                        known.standingOrders().stream()
                                .filter(order -> seat.isOverall() || order.concerns(seat.id()))
                                .map(order -> new StandingLine(
                                        say("standing.kind", order.kind().name()), "", order.text())))
                .distinct()
                .toList();
    }

    private static StandingLine of(BoundaryRequest request, Seat seat, List<ReportHeading.Formation> formations) {
        String asker = formations.stream()
                .filter(formation -> formation.id().equals(request.asker()))
                .map(ReportHeading.Formation::name)
                .findFirst()
                .orElse(request.asker());
        String reader =
                request.asker().equals(seat.id()) ? "ASKER" : request.host().equals(seat.id()) ? "HOST" : "OVERALL";
        return request.isOpen()
                ? new StandingLine(
                        say("standing.asked"), "warning", say("standing.asks", reader, asker, request.matter()))
                : new StandingLine(
                        say("standing.agreed"), "success", say("standing.has", reader, asker, request.matter()));
    }
}

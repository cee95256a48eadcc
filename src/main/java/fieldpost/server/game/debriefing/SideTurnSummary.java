package fieldpost.server.game.debriefing;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Report;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import fieldpost.server.game.SeatOrders;
import java.util.List;

/** One side's turn: what it ordered, and how things looked to it afterwards. */
record SideTurnSummary(String name, MapPicture picture, List<String> headlines, List<SeatOrders> orders) {
    static SideTurnSummary of(Report report, MapSheet sheet, List<SeatOrders> everyonesOrders) {
        String side = report.heading().side();
        return new SideTurnSummary(
                report.heading().sideName(),
                sheet.showing(report, side),
                report.events().stream()
                        .filter(told -> told.topic() == Observation.Topic.HEADLINE)
                        .map(Observation::text)
                        .toList(),
                everyonesOrders.stream()
                        .filter(orders -> orders.seat().side().equals(side))
                        .toList());
    }

    /** The seats that had nothing new to order, in words; empty if all had. */
    public String quiet() {
        List<String> names = orders.stream()
                .filter(each -> each.text().isBlank())
                .map(each -> each.seat().isOverall()
                        ? "overall command"
                        : each.seat().name())
                .toList();
        return names.isEmpty() ? "" : "No new orders from " + Names.list(names, "or") + ".";
    }
}

package fieldpost.engine;

import fieldpost.engine.view.Report;
import java.util.List;

/** All that comes of one turn. */
public record Resolution<S>(S state, Truth truth, List<Report> reports) {
    public Report reportFor(String side) {
        return reports.stream()
                .filter(report -> report.heading().side().equals(side))
                .findFirst()
                .orElseThrow();
    }
}

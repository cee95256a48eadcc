package fieldpost.systems.common.report;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.RequestOutcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a side stands after a turn. With the turn's news, which it puts into words, that makes a report. */
public record SidePosition(
        ReportHeading heading,
        HexMap map,
        String briefing,
        List<OwnUnit> units,
        List<LostUnit> lost,
        List<Contact> contacts,
        List<OpsheetStatus> opsheets,
        List<RequestOutcome> requests) {
    /** For a game that nobody reads. */
    public Report brief(List<Finding> findings, @Nullable GameResult result) {
        return report(findings, List.of(), List.of(), result);
    }

    public Report report(List<Finding> findings, List<News> news, List<MapMark> marks, @Nullable GameResult result) {
        List<Observation> events = news.stream()
                .filter(each -> !each.isEmpty())
                .map(each -> each.worded(map))
                .toList();
        return new Report(
                heading,
                heading.turn() == 0 ? briefing : "",
                units,
                lost,
                contacts,
                opsheets,
                requests,
                findings,
                events,
                marks,
                result);
    }
}

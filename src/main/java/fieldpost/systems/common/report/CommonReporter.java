package fieldpost.systems.common.report;

import static java.util.Comparator.comparing;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.SupportForecast;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.staff.CommonFacts.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every system's report is made of: how the side stands, its plans, and its news, which is put into words here. */
public abstract class CommonReporter {
    protected final ReportHeading heading;
    private final HexMap map;
    private final String briefing;
    private final List<Contact> contacts;

    protected CommonReporter(ReportHeading heading, HexMap map, String briefing, List<Contact> contacts) {
        this.heading = heading;
        this.map = map;
        this.briefing = briefing;
        this.contacts = contacts;
    }

    public abstract List<OwnUnit> units();

    /** What stays on the side's map from turn to turn. */
    public abstract List<MapMark> plans();

    protected abstract List<LostUnit> lost();

    protected abstract List<OpsheetStatus> opsheets();

    /** By formation. */
    protected abstract Map<String, Mission> missions();

    /** What scores for the side, with which its briefing ends. */
    protected abstract Paragraph victory();

    protected List<RequestOutcome> requests() {
        return List.of();
    }

    /** Of a side that has taken in some orders. */
    public OrderPreview preview(List<Finding> findings) {
        return new OrderPreview(findings, plans(), units(), List.of(), SupportForecast.NONE);
    }

    /** For a game that nobody reads: without the news and marks, which take most of the writing. */
    public Report brief(List<Finding> findings, @Nullable GameResult result) {
        return compose(findings, List.of(), List.of(), result);
    }

    /** The turn's marks are drawn over the plans. */
    protected Report report(
            List<Finding> findings,
            TurnAccount turn,
            List<News> news,
            List<MapMark> ofTurn,
            @Nullable GameResult result) {
        TurnNarrator narrator = new TurnNarrator(heading, map, contacts, turn);
        List<MapMark> plans = plans();
        List<News> told = new ArrayList<>(narrator.news());
        told.addAll(news);
        if (result == null) {
            told.addAll(narrator.outlook(plans, news));
            told.addAll(missionNews().toFormations());
        }
        told.sort(comparing(News::topic));
        return compose(
                findings,
                told,
                Stream.of(plans.stream(), ofTurn.stream(), narrator.marks())
                        .flatMap(marks -> marks)
                        .toList(),
                result);
    }

    /** What commanders have before them as they write. */
    protected Report situation(List<Finding> findings, List<News> news, List<MapMark> marks) {
        List<News> told = new ArrayList<>(missionNews().toFormations());
        told.add(missionNews().summary());
        told.addAll(news);
        return compose(findings, told, marks, null);
    }

    private MissionNews missionNews() {
        return new MissionNews(heading, map, missions());
    }

    private Report compose(List<Finding> findings, List<News> news, List<MapMark> marks, @Nullable GameResult result) {
        List<Observation> events = news.stream()
                .filter(each -> !each.isEmpty())
                .map(each -> each.worded(map))
                .toList();
        Words told = heading.turn() == 0 ? Words.of(new Orientation(briefing.strip(), victory()), map) : Words.NONE;
        return new Report(
                heading, told, units(), lost(), contacts, opsheets(), requests(), findings, events, marks, result);
    }
}

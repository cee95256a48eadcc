package fieldpost.systems.common.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Objective;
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
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesHeld;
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
            List<Finding> findings, List<News> news, List<MapMark> ofTurn, @Nullable GameResult result) {
        List<News> told = new ArrayList<>(news);
        if (result == null) {
            told.addAll(0, missionNews().toFormations(Observation.Topic.DECISION));
        }
        return compose(
                findings, told, Stream.concat(plans().stream(), ofTurn.stream()).toList(), result);
    }

    /** What commanders have before them as they write. */
    protected Report situation(List<Finding> findings, List<News> news, List<MapMark> marks) {
        List<News> told = new ArrayList<>(missionNews().toFormations(Observation.Topic.PLANS));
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

    /** Who is in the objectives, as far as the side can see. It is no news in turn 0, or if nobody is known to be in any. */
    protected News objectives(List<Objective> objectives, List<Hex> own) {
        if (heading.turn() == 0) {
            return News.headline("");
        }
        return News.headline(
                "",
                held(objectives, own, true, false),
                held(objectives, own, true, true),
                held(objectives, own, false, true));
    }

    private @Nullable Fact held(List<Objective> objectives, List<Hex> own, boolean ours, boolean theirs) {
        List<Hex> enemy =
                contacts.stream().filter(Contact::current).map(Contact::hex).toList();
        List<String> names = objectives.stream()
                .map(Objective::place)
                .filter(place -> own.stream().anyMatch(place.area()::contains) == ours)
                .filter(place -> enemy.stream().anyMatch(place.area()::contains) == theirs)
                .map(Place::name)
                .toList();
        return names.isEmpty() ? null : new ObjectivesHeld(names, ours, theirs);
    }
}

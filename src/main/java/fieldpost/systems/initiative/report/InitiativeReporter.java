package fieldpost.systems.initiative.report;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Place;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.systems.common.report.CommonReporter;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.report.DivisionFacts.ArrivingIdle;
import fieldpost.systems.initiative.report.DivisionFacts.Companies;
import fieldpost.systems.initiative.report.DivisionFacts.Due;
import fieldpost.systems.initiative.report.DivisionFacts.Expected;
import fieldpost.systems.initiative.report.DivisionFacts.Idle;
import fieldpost.systems.initiative.report.DivisionFacts.InRallyZone;
import fieldpost.systems.initiative.report.DivisionFacts.MakeUp;
import fieldpost.systems.initiative.report.DivisionFacts.NotRallying;
import fieldpost.systems.initiative.report.DivisionFacts.SeenToFall;
import fieldpost.systems.initiative.report.DivisionFacts.StandsOf;
import fieldpost.systems.initiative.rules.Arm;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a side's report from what its division knows. */
public final class InitiativeReporter extends CommonReporter {
    private final Division division;

    public InitiativeReporter(Division division) {
        super(division.heading(), division.rules().map(), division.setup().briefing(), division.contacts());
        this.division = division;
    }

    Report situation() {
        return report(List.of(), Stream.concat(roll(), expected()).toList(), List.of(), null);
    }

    public Report ofTurn(List<Finding> findings, List<Place> objectives, @Nullable GameResult result) {
        List<News> events = new ArrayList<>(List.of(objectives(objectives, division.hexes())));
        events.addAll(new InitiativeHeadlines(division).of(result != null));
        events.addAll(division.journal().news());
        events.addAll(stands());
        if (result == null) {
            expected().forEach(events::add);
            events.addAll(decisions());
        }
        roll().forEach(events::add);
        division.all()
                .forEach(
                        battalion -> events.add(division.journal().of(battalion).told(battalion)));
        return report(findings, events, division.journal().marks(), result);
    }

    @Override
    protected List<LostUnit> lost() {
        return division.all().stream()
                .filter(each -> each.stands() == 0 && each.arrives() == 0)
                .map(each -> new LostUnit(each.id(), each.brigade(), each.type().stands()))
                .toList();
    }

    @Override
    protected List<OpsheetStatus> opsheets() {
        return division.opsheets().statuses(InitiativeReporter::gist);
    }

    private static String gist(StandingOpsheet<BrigadeConduct> sheet) {
        BrigadeConduct conduct = sheet.terms();
        boolean stays = sheet.route().isEmpty() && sheet.objective().isEmpty();
        return say("opsheet.gist", conduct.closes(), stays, conduct.rallies());
    }

    @Override
    public List<OwnUnit> units() {
        OpsheetBook<BrigadeConduct> book = division.opsheets();
        return division.onMap().stream()
                .map(battalion -> new OwnUnit(
                        battalion.id(),
                        battalion.name(),
                        battalion.brigade(),
                        "",
                        battalion.type().key(),
                        battalion.type().symbol(),
                        battalion.hex(),
                        battalion.stands(),
                        battalion.type().stands(),
                        isUnderWay(battalion, book) ? "move" : "fire",
                        battalion.hidden(),
                        "",
                        book.of(battalion.id()).map(StandingOpsheet::name).orElse(null),
                        division.isBesideEnemy(battalion.hex()),
                        ""))
                .toList();
    }

    private static boolean isUnderWay(Battalion battalion, OpsheetBook<BrigadeConduct> book) {
        Area next = book.next(battalion.id());
        return !next.isEmpty() && !next.contains(battalion.hex());
    }

    /** The opsheets, the rally zone, and where reinforcements will enter. */
    @Override
    public List<MapMark> plans() {
        List<MapMark> marks = new ArrayList<>(division.opsheets().marks(units()));
        if (division.rules().hasRallyZone()) {
            int stands = inRallyZone().mapToInt(Battalion::missing).sum();
            marks.add(MapMark.over(
                    MapMark.Kind.RALLY_ZONE,
                    "",
                    say("mark.rally-zone", stands),
                    Area.of(division.setup().base())));
        }
        awaited()
                .collect(Collectors.toMap(Battalion::hex, first -> first, (first, later) -> first, LinkedHashMap::new))
                .values()
                .forEach(next -> marks.add(MapMark.over(
                        MapMark.Kind.ENTRY, next.brigade(), say("mark.entry", next.arrives()), Area.of(next.hex()))));
        return marks;
    }

    private Stream<Battalion> awaited() {
        return division.all().stream()
                .filter(each -> each.stands() > 0 && each.arrives() > 0 && each.arrives() <= heading.lastTurn())
                .sorted(Comparator.comparingInt(Battalion::arrives));
    }

    /** A line for each brigade that has reinforcements to come. */
    private Stream<News> expected() {
        return awaited()
                .collect(Collectors.groupingBy(
                        Battalion::brigade, LinkedHashMap::new, Collectors.mapping(this::due, Collectors.toList())))
                .entrySet()
                .stream()
                .map(due -> News.of(Observation.Topic.SUPPORT, due.getKey(), new Expected(due.getValue())));
    }

    private Due due(Battalion battalion) {
        int turn = Math.max(battalion.arrives(), heading.turn() + 1);
        return new Due(
                battalion.name().equals(battalion.id()) ? "" : battalion.name(), battalion.id(), battalion.hex(), turn);
    }

    /** What each battalion is made of, for the opening report. */
    private Stream<News> roll() {
        return division.all().stream()
                .filter(each -> heading.turn() == 0 && each.stands() > 0)
                .map(each -> News.story(each.brigade(), each.name(), makeUp(each), List.of()));
    }

    private MakeUp makeUp(Battalion battalion) {
        List<Arm> arms = battalion.type().companies();
        List<Companies> companies = arms.stream()
                .distinct()
                .map(arm -> new Companies(arm, Collections.frequency(arms, arm), arm == arms.get(0)))
                .toList();
        return new MakeUp(companies, battalion.best(division.rules()).chance(division.rules()));
    }

    private Stream<Battalion> inRallyZone() {
        return division.onMap().stream()
                .filter(each -> each.missing() > 0 && division.rules().hasRallyZone());
    }

    /** The enemy's that were seen to fall, and own ones that wait to rally. */
    private List<News> stands() {
        List<StandsOf> fallen = division.journal().enemyLosses().entrySet().stream()
                .map(loss -> new StandsOf(loss.getValue(), loss.getKey()))
                .toList();
        List<StandsOf> waiting = inRallyZone()
                .map(each -> new StandsOf(each.missing(), each.id()))
                .toList();
        return List.of(
                News.of(Observation.Topic.ENEMY, "", Paragraph.of(fallen.isEmpty() ? null : new SeenToFall(fallen))),
                News.of(
                        Observation.Topic.SUPPORT,
                        "",
                        Paragraph.of(waiting.isEmpty() ? null : new InRallyZone(waiting))));
    }

    private List<News> decisions() {
        OpsheetBook<BrigadeConduct> book = division.opsheets();
        List<News> asked = new ArrayList<>();
        ask(asked, division.onMap().stream().filter(each -> book.of(each.id()).isEmpty()), Idle::new);
        ask(asked, inRallyZone().filter(each -> !division.conduct(each).rallies()), NotRallying::new);
        ask(
                asked,
                awaited()
                        .filter(each -> each.arrives() == heading.turn() + 1
                                && book.of(each.id()).isEmpty()),
                ArrivingIdle::new);
        return asked;
    }

    private static void ask(List<News> asked, Stream<Battalion> about, Function<List<String>, Fact> question) {
        about.collect(Collectors.groupingBy(
                        Battalion::brigade, LinkedHashMap::new, Collectors.mapping(Battalion::id, Collectors.toList())))
                .forEach(
                        (brigade, ids) -> asked.add(News.of(Observation.Topic.DECISION, brigade, question.apply(ids))));
    }
}

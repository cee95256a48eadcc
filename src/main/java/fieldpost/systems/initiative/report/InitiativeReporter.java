package fieldpost.systems.initiative.report;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import fieldpost.engine.map.Area;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.CommonReporter;
import fieldpost.systems.common.report.Detachment;
import fieldpost.systems.common.report.TurnAccount;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.CommonFacts.LossesScore;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesScore;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.report.DivisionFacts.ArrivingIdle;
import fieldpost.systems.initiative.report.DivisionFacts.BreakthroughScores;
import fieldpost.systems.initiative.report.DivisionFacts.Companies;
import fieldpost.systems.initiative.report.DivisionFacts.DeedsScore;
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
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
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
        return situation(
                List.of(), Stream.concat(roll().stream(), expected().stream()).toList(), plans());
    }

    public Report ofTurn(List<Finding> findings, @Nullable GameResult result) {
        List<News> events = new ArrayList<>(new InitiativeHeadlines(division).of(result != null));
        events.addAll(division.journal().news());
        events.addAll(stands());
        if (result == null) {
            events.addAll(expected());
            events.addAll(decisions());
        }
        return report(findings, account(), events, division.journal().marks(), result);
    }

    private TurnAccount account() {
        List<Detachment> detachments = new ArrayList<>();
        List<Combatant> combatants = new ArrayList<>();
        List<OwnUnit> units = units();
        for (Battalion battalion : division.all()) {
            BattalionStory story = division.journal().of(battalion);
            if (story.wasInAction()) {
                combatants.add(new BattalionFight(battalion, story)
                        .against(division.journal().foesOf(battalion, division.all())));
            }
            detachments.add(new Detachment(
                    battalion.brigade(),
                    Words.verbatim(battalion.name()),
                    units.stream()
                            .filter(unit -> unit.id().equals(battalion.id()))
                            .toList(),
                    battalion.type().stands(),
                    story.lost(),
                    new BattalionFight(battalion, story).gait(),
                    Paragraph.of(
                            heading.turn() == 0 && battalion.stands() > 0 ? makeUp(battalion) : null,
                            story.wasInAction() ? null : story.told()),
                    story.wasInAction() ? List.of() : story.workings()));
        }
        return new TurnAccount(
                division.setup().objectives(), division.hexes(), detachments, combatants, division.contactsAtStart());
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

    @Override
    protected Map<String, Mission> missions() {
        return division.opsheets().missions();
    }

    @Override
    protected Paragraph victory() {
        InitiativeRulesInForce rules = division.rules();
        Area beyond = division.setup().breakthrough();
        return Paragraph.of(
                ObjectivesScore.of(division.setup().objectives()),
                beyond.isEmpty()
                        ? null
                        : new BreakthroughScores(
                                rules.map().grid().label(beyond), rules.number(InitiativeNumber.BREAKTHROUGH)),
                rules.scoresDeeds()
                        ? new DeedsScore(
                                rules.number(InitiativeNumber.UNANSWERED_HIT),
                                rules.number(InitiativeNumber.COMBAT_WON),
                                rules.hasRallyZone() ? rules.number(InitiativeNumber.FAILED_RALLY) : 0)
                        : new LossesScore(0, Words.term(Battalion.STANDS.one())));
    }

    private static Words gist(StandingOpsheet<BrigadeConduct> sheet) {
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
                        Words.NONE,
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
        List<MapMark> marks = new ArrayList<>(division.opsheets().marks(heading, units()));
        if (division.rules().hasRallyZone()) {
            int stands = inRallyZone().mapToInt(Battalion::missing).sum();
            marks.add(MapMark.over(
                    MapMark.Kind.RALLY_ZONE,
                    "",
                    say("mark.rally-zone", stands),
                    Area.of(division.setup().base())));
        }
        awaited()
                .collect(toMap(Battalion::hex, first -> first, (first, later) -> first, LinkedHashMap::new))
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
    private List<News> expected() {
        return byBrigade(Topic.SUPPORT, awaited(), this::due, Expected::new);
    }

    private Due due(Battalion battalion) {
        int turn = Math.max(battalion.arrives(), heading.turn() + 1);
        return new Due(
                battalion.name().equals(battalion.id()) ? "" : battalion.name(), battalion.id(), battalion.hex(), turn);
    }

    /** What each battalion is made of, for the briefing. */
    private List<News> roll() {
        return division.all().stream()
                .filter(each -> heading.turn() == 0 && each.stands() > 0)
                .map(each -> News.of(Topic.FORCES, each.brigade(), makeUp(each)).about(Words.verbatim(each.name())))
                .toList();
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
                News.paragraph(Topic.ENEMY, "", fallen.isEmpty() ? null : new SeenToFall(fallen)),
                News.paragraph(Topic.SUPPORT, "", waiting.isEmpty() ? null : new InRallyZone(waiting)));
    }

    private List<News> decisions() {
        OpsheetBook<BrigadeConduct> book = division.opsheets();
        Predicate<Battalion> isIdle = each -> book.of(each.id()).isEmpty();
        Stream<Battalion> notRallying =
                inRallyZone().filter(each -> !division.conduct(each).rallies());
        Stream<Battalion> arriving = awaited().filter(each -> each.arrives() == heading.turn() + 1);
        List<News> asked = new ArrayList<>();
        asked.addAll(byBrigade(Topic.DECISION, division.onMap().stream().filter(isIdle), Battalion::id, Idle::new));
        asked.addAll(byBrigade(Topic.DECISION, notRallying, Battalion::id, NotRallying::new));
        asked.addAll(byBrigade(Topic.DECISION, arriving.filter(isIdle), Battalion::id, ArrivingIdle::new));
        return asked;
    }

    private static <P> List<News> byBrigade(
            Topic topic, Stream<Battalion> about, Function<Battalion, P> part, Function<List<P>, Fact> line) {
        Map<String, List<P>> parts =
                about.collect(groupingBy(Battalion::brigade, LinkedHashMap::new, mapping(part, toList())));
        return parts.entrySet().stream()
                .map(brigade -> News.of(topic, brigade.getKey(), line.apply(brigade.getValue())))
                .toList();
    }
}

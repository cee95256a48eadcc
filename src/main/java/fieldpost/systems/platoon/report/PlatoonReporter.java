package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparing;

import fieldpost.engine.items.Items;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.CommonReporter;
import fieldpost.systems.common.report.TurnAccount;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetFailed;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a side's report from what its headquarters knows, which must not change meanwhile. */
public final class PlatoonReporter extends CommonReporter {
    private final Headquarters hq;
    private final int turn;
    private final IdentityHashMap<Unit, OwnUnit> described = new IdentityHashMap<>();
    private @Nullable List<MapMark> plans;

    /** The turn is the one that has just been played. */
    public PlatoonReporter(Headquarters hq, int turn) {
        super(
                heading(hq, turn),
                hq.map(),
                hq.side().briefing(),
                hq.intelligence().contacts());
        this.hq = hq;
        this.turn = turn;
    }

    private static ReportHeading heading(Headquarters hq, int turn) {
        SideSetup side = hq.side();
        ScenarioClock clock = hq.theatre().timetable();
        return new ReportHeading(
                hq.theatre().title(),
                side.id(),
                side.name(),
                side.number(),
                turn,
                clock.turns(),
                clock.endOf(turn).toString(),
                side.formations(),
                UnitKind.STRENGTH);
    }

    public Report report(@Nullable GameResult result) {
        List<News> events = new ArrayList<>(new Headlines(hq, turn).all());
        events.addAll(hq.journal().notes());
        // A failure matters more than the ground that was lost with it.
        events.sort(comparing(news -> !(news.fact() instanceof OpsheetFailed)));
        events.removeIf(news -> result != null && news.topic() == Topic.DECISION);
        if (result == null) {
            events.addAll(new PendingDecisions(hq, turn).all());
            events.addAll(new SupplyReport(hq, turn).all());
            events.addAll(new MineReport(hq).lines());
            events.addAll(new LightReport(hq, turn).all());
            events.addAll(new CardNews(hq).all());
        }
        return report(findings(), account(), events.stream().distinct().toList(), new TurnMarks(hq).all(), result);
    }

    private TurnAccount account() {
        List<CompanyStory> companies = CompanyStory.all(hq);
        Map<Combatant, CompanyFight> fights = new LinkedHashMap<>();
        companies.forEach(
                company -> CompanyFight.of(hq, company.units()).forEach(fight -> fights.put(fight.told(), fight)));
        return new TurnAccount(
                hq.theatre().objectives(),
                hq.roster().where(Unit::canHoldGround).stream().map(Unit::hex).toList(),
                companies.stream().map(company -> company.told(this::describe)).toList(),
                List.copyOf(fights.keySet()),
                hq.intelligence().asTheTurnBegan(),
                contact -> turn == 0 || hq.journal().isNew(contact.id()),
                engagement -> CompanyFight.effect(
                        engagement.combatants().stream().map(fights::get).toList()));
    }

    public Report brief(@Nullable GameResult result) {
        return brief(findings(), result);
    }

    Report situation() {
        SetUpBrief setUp = new SetUpBrief(hq);
        List<News> news = new ArrayList<>(setUp.lines());
        news.addAll(new CardNews(hq).all());
        news.addAll(new SupplyReport(hq, turn).all());
        news.addAll(new MineReport(hq).lines());
        news.addAll(new LightReport(hq, turn).all());
        return situation(
                findings(),
                news,
                Stream.concat(setUp.marks().stream(), plans().stream()).toList());
    }

    private List<Finding> findings() {
        return List.copyOf(hq.journal().findings());
    }

    @Override
    public List<MapMark> plans() {
        if (plans == null) {
            plans = new PlanMarks(hq).all();
        }
        return plans;
    }

    @Override
    protected List<LostUnit> lost() {
        return hq.roster().where(Unit::isLost).stream()
                .map(unit ->
                        new LostUnit(unit.id(), unit.formation(), unit.type().steps()))
                .toList();
    }

    @Override
    protected List<OpsheetStatus> opsheets() {
        return new OpsheetList(hq, turn).all();
    }

    @Override
    protected Map<String, Mission> missions() {
        return hq.directives().missions();
    }

    @Override
    protected Paragraph victory() {
        return new VictoryBrief(hq.theatre()).paragraph();
    }

    @Override
    protected List<RequestOutcome> requests() {
        return List.copyOf(hq.journal().outcomes());
    }

    @Override
    public List<OwnUnit> units() {
        return Items.map(hq.roster().onMap(), this::describe);
    }

    private OwnUnit describe(Unit unit) {
        return described.computeIfAbsent(unit, this::asItStands);
    }

    private OwnUnit asItStands(Unit unit) {
        return new OwnUnit(
                unit.id(),
                unit.badge().name(),
                unit.formation(),
                unit.company(),
                unit.type().name(),
                hq.side().establishment().isHq(unit)
                        ? UnitSymbol.HEADQUARTERS
                        : unit.type().symbol(),
                unit.hex(),
                unit.steps(),
                unit.type().steps(),
                Names.of(unit.mode()),
                unit.isHidden(),
                unit.isSteady() ? "" : Names.of(unit.morale()),
                hq.plans().of(unit).map(Plan::name).orElse(null),
                hq.isInContactSince(unit, turn),
                hq.journal().reason(unit).map(HaltReason::words).orElse(Words.NONE),
                unit.vehicle().map(Unit::id).orElse(""));
    }
}

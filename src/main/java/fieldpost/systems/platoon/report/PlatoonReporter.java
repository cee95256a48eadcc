package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparing;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.common.report.SidePosition;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a side's report.
 *
 * @param turn the one that has just been played
 */
public record PlatoonReporter(Headquarters hq, int turn) {
    public Report report(@Nullable GameResult result) {
        List<News> events = new ArrayList<>(new Headlines(hq, turn).all());
        events.addAll(hq.journal().notes());
        if (result == null) {
            events.addAll(new PendingDecisions(hq, turn).all());
            events.addAll(new SupplyReport(hq, turn).all());
            events.addAll(new CardNews(hq).all());
        }
        events.addAll(new CompanyStories(hq).all());
        events.sort(comparing(News::topic));
        List<MapMark> marks = new ArrayList<>(new PlanMarks(hq).all());
        marks.addAll(new TurnMarks(hq).all());
        return compose(events.stream().distinct().toList(), marks, result);
    }

    /** Without the observations and marks, which take most of the writing. */
    public Report brief(@Nullable GameResult result) {
        return compose(List.of(), List.of(), result);
    }

    Report situation() {
        SetUpBrief setUp = new SetUpBrief(hq);
        return compose(
                Stream.of(setUp.lines(), new CardNews(hq).all(), new SupplyReport(hq, turn).all())
                        .flatMap(List::stream)
                        .toList(),
                Stream.concat(setUp.marks().stream(), new PlanMarks(hq).all().stream())
                        .toList(),
                null);
    }

    private Report compose(List<News> events, List<MapMark> marks, @Nullable GameResult result) {
        SideSetup side = hq.side();
        ScenarioClock clock = hq.theatre().timetable();
        return new SidePosition(
                        new ReportHeading(
                                hq.theatre().title(),
                                side.id(),
                                side.name(),
                                side.number(),
                                turn,
                                clock.turns(),
                                clock.endOf(turn).toString(),
                                side.formations(),
                                UnitKind.STRENGTH),
                        hq.map(),
                        side.briefing(),
                        units(),
                        hq.roster().where(Unit::isLost).stream()
                                .map(unit -> new LostUnit(
                                        unit.id(), unit.formation(), unit.type().steps()))
                                .toList(),
                        hq.intelligence().contacts(),
                        new OpsheetList(hq, turn).all(),
                        List.copyOf(hq.journal().outcomes()))
                .report(List.copyOf(hq.journal().findings()), events, marks, result);
    }

    public List<OwnUnit> units() {
        return hq.roster().onMap().stream().map(this::describe).toList();
    }

    private OwnUnit describe(Unit unit) {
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
                hq.journal().reason(unit).map(HaltReason::words).orElse(""));
    }
}

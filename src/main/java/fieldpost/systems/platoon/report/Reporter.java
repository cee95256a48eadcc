package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparing;

import fieldpost.engine.Timetable;
import fieldpost.fog.Heading;
import fieldpost.fog.LostUnit;
import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Report;
import fieldpost.fog.Result;
import fieldpost.fog.Symbol;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a side's report.
 *
 * @param turn the one that has just been played
 */
public record Reporter(Headquarters hq, int turn) {
    public Report report(@Nullable Result result) {
        List<Observation> events = new ArrayList<>(new Headlines(hq, turn).all());
        events.addAll(hq.journal().notes());
        if (result == null) {
            events.addAll(new Decisions(hq, turn).all());
            events.addAll(new Resources(hq, turn).all());
            events.addAll(new CardNews(hq).all());
        }
        events.addAll(new Stories(hq).all());
        events.sort(comparing(Observation::topic));
        List<Mark> marks = new ArrayList<>(new PlanMarks(hq).all());
        marks.addAll(new TurnMarks(hq).all());
        return compose(events.stream().distinct().toList(), marks, result);
    }

    /** Without the observations and marks, which take most of the writing. */
    public Report brief(@Nullable Result result) {
        return compose(List.of(), List.of(), result);
    }

    Report situation() {
        SetUpBrief setUp = new SetUpBrief(hq);
        return compose(
                Stream.of(setUp.lines(), new CardNews(hq).all(), new Resources(hq, turn).all())
                        .flatMap(List::stream)
                        .toList(),
                Stream.concat(setUp.marks().stream(), new PlanMarks(hq).all().stream())
                        .toList(),
                null);
    }

    private Report compose(List<Observation> events, List<Mark> marks, @Nullable Result result) {
        Side side = hq.side();
        Timetable clock = hq.theatre().timetable();
        return new Report(
                new Heading(
                        hq.theatre().title(),
                        side.id(),
                        side.name(),
                        side.number(),
                        turn,
                        clock.turns(),
                        clock.endOf(turn).toString(),
                        side.formations(),
                        Kind.STRENGTH),
                turn == 0 ? side.briefing() : "",
                units(),
                hq.roster().where(Unit::isLost).stream()
                        .map(unit -> new LostUnit(
                                unit.id(), unit.formation(), unit.type().steps()))
                        .toList(),
                hq.intelligence().contacts(),
                new OpsheetList(hq, turn).all(),
                List.copyOf(hq.journal().outcomes()),
                List.copyOf(hq.journal().findings()),
                events,
                marks,
                result);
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
                        ? Symbol.HEADQUARTERS
                        : unit.type().symbol(),
                unit.hex(),
                unit.steps(),
                unit.type().steps(),
                Names.of(unit.mode()),
                unit.isHidden(),
                unit.isSteady() ? "" : Names.of(unit.morale()),
                hq.plans().of(unit).map(Plan::name).orElse(null),
                hq.isInContactSince(unit, turn),
                hq.journal().reason(unit).map(Reason::words).orElse(""));
    }
}

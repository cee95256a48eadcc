package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparing;

import fieldpost.engine.Timetable;
import fieldpost.fog.Heading;
import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.fog.OpsheetStatus;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Report;
import fieldpost.fog.Result;
import fieldpost.fog.Strength;
import fieldpost.fog.Symbol;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Reason;
import fieldpost.systems.platoon.staff.Ripening;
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
                Stream.of(setUp.lines(), new CardNews(hq).all(), new Decisions(hq, turn).reinforcements())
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
                        Strength.STEPS),
                turn == 0 ? side.briefing() : "",
                units(),
                hq.intelligence().contacts(),
                hq.plans().all().stream().map(this::status).toList(),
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
                unit.type().key(),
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

    private OpsheetStatus status(Plan plan) {
        Opsheet sheet = plan.sheet();
        String status = switch (plan.status()) {
            case ACTIVE -> plan.since() == 0 ? "in effect from the start" : "in effect since turn " + plan.since();
            case FAILING -> "failed; its units are falling back";
            case RIPE -> plan.isWanted() ? "ripe, and waits for its units to rally" : "ripe, and standing by";
            case WAITING ->
                hq.rules().command().byCards()
                        ? new CardNews(hq).status(plan)
                        : "waiting; likely to " + (plan.isWanted() ? "take effect" : "be ripe") + " in turn "
                                + new Ripening(hq, plan).likelyTurn(turn + 1);
        };
        return new OpsheetStatus(
                plan.formation(),
                plan.name(),
                Names.of(sheet.type()),
                Unit.ids(hq.plans().members(plan)),
                sheet.objectiveName(),
                plan.isActive(),
                status,
                sheet.text());
    }
}

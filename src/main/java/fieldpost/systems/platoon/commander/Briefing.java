package fieldpost.systems.platoon.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import fieldpost.systems.platoon.staff.check.OrderIntake;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import java.util.List;
import java.util.Optional;

/**
 * All that one seat knows when it writes: its side's knowledge, as the colleagues' orders of this turn leave it.
 *
 * @param sent those orders
 * @param read the same, as the check has read them
 */
record Briefing(
        PlatoonView view, Appointment appointment, List<Submission> sent, List<ParsedOrders> read, Headquarters hq) {

    static Briefing of(PlatoonView view, Appointment appointment) {
        return after(view, appointment, appointment.colleagues());
    }

    /** As things would stand had the seat sent some text too. */
    Briefing after(String text) {
        return after(view, appointment, appointment.with(hq.turn(), text));
    }

    private static Briefing after(PlatoonView view, Appointment appointment, List<Submission> orders) {
        Headquarters hq = new Headquarters(view.theatre(), view.side(), view.knowledge(), view.comingTurn());
        OrderIntake intake = new OrderIntake(hq, OrderRulings.NONE);
        intake.take(orders);
        return new Briefing(view, appointment, orders, intake.scripts(), hq);
    }

    String seat() {
        return appointment.seat().id();
    }

    boolean plays(Appointment.Manner manner) {
        return appointment.manner() == manner;
    }

    Theatre theatre() {
        return hq.theatre();
    }

    Grid grid() {
        return theatre().grid();
    }

    /** The next turn in which anybody acts. */
    int now() {
        return Math.max(1, hq.turn());
    }

    /** With the coming one. */
    int turnsLeft() {
        return theatre().timetable().turns() - now() + 1;
    }

    /** The side's units that can take and hold ground, on the map or promised. */
    List<Unit> troops() {
        return hq.roster()
                .where(unit -> SpanOfCommand.counts(unit)
                        && unit.kind() != UnitKind.OBSERVER
                        && !Carriers.isTransport(hq, unit));
    }

    boolean commands(Unit unit) {
        return unit.formation().equals(seat());
    }

    /** Whether a formation's orders for this turn are still to be decided by this way of thinking. */
    boolean isFree(String formation) {
        return formation.equals(seat()) || appointment.seat().isOverall() || isComputers(formation);
    }

    /** Whether the computer has yet to write a formation's orders for this turn. */
    boolean isComputers(String formation) {
        return appointment.computerSeats().contains(formation) && !hasSent(formation);
    }

    boolean hasSent(String formation) {
        return appointment.colleagues().stream()
                .anyMatch(orders -> orders.seat().equals(formation));
    }

    Optional<Mission> missionOf(String formation) {
        return appointment.seat().isOverall()
                ? Optional.empty()
                : Optional.ofNullable(hq.directives().missions().get(formation));
    }

    /** Where a mission to be the reserve puts the seat's troops, if it says. */
    Area reservesPlace() {
        return missionOf(seat())
                .filter(mission -> mission.task() == Mission.Task.RESERVE)
                .map(Mission::area)
                .orElse(Area.NONE);
    }

    /** Whether a defence that begins now is worth digging. The easy opponent does not think of it. */
    boolean digs() {
        return !plays(Appointment.Manner.EASY) && turnsLeft() > theatre().number(PlatoonNumber.TURNS_TO_DIG_IN) + 1;
    }

    /** Those that the seat's own orders draw. */
    List<Finding> errors() {
        return hq.journal().findings().stream()
                .filter(finding -> finding.isError() && finding.seat().equals(seat()))
                .toList();
    }

    Area sectorOf(String formation) {
        return appointment.seat().isOverall()
                ? hq.map().whole()
                : hq.directives().sectors().getOrDefault(formation, hq.map().whole());
    }

    /** The opsheet that a unit is about to take up, or else the one that it is carrying out. */
    Optional<Plan> planOf(Unit unit) {
        List<Plan> coming = hq.plans()
                .where(plan -> plan.isPending()
                        && plan.isWanted()
                        && plan.formation().equals(unit.formation())
                        && plan.sheet().units().contains(unit.id()));
        return coming.isEmpty()
                ? hq.plans().of(unit).filter(plan -> !hq.plans().duty(unit).isFallingBack())
                : Optional.of(coming.get(coming.size() - 1));
    }

    List<Plan> standbysOf(String formation) {
        return hq.plans()
                .where(plan ->
                        !plan.isWanted() && plan.isPending() && plan.formation().equals(formation));
    }

    /** From 0 to 1, and the same in every turn, so that a whim does not make it change its mind. */
    double whim(String matter, Hex hex) {
        int faces = 100;
        return appointment.whims().draw(0, new RollKey(matter, "", "", grid().label(hex)), 0, faces) / (double) faces;
    }
}

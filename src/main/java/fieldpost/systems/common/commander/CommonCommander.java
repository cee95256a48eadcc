package fieldpost.systems.common.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.commander.PlanReasons.PlainReason;
import fieldpost.systems.common.rules.Mission;
import java.util.ArrayList;
import java.util.List;

/** Plans for the whole side, and writes one seat's part: missions for the overall commander, and else opsheets. */
public record CommonCommander(SystemDoctrine doctrine, Appointment appointment) {
    public ComputerOrders orders() {
        CommonBriefing briefing = doctrine.briefing();
        Seat seat = appointment.seat();
        boolean standsIn = appointment.manner() == Appointment.Manner.STAND_IN;
        if (briefing.troops().stream()
                .noneMatch(troop -> seat.isOverall() || troop.formation().equals(seat.id()))) {
            return written(List.of(PlainReason.NO_TROOPS), "");
        }
        SidePlan plan = SidePlan.of(doctrine, appointment);
        var reasons = new PlanReasons(briefing, plan);
        var writer = new PostingWriter(doctrine, briefing, appointment.manner() == Appointment.Manner.EASY);
        if (seat.isOverall() && !standsIn) {
            List<Mission> missions = briefing.heading().formations().stream()
                    .flatMap(formation -> plan.missionFor(formation.id()).stream())
                    .toList();
            return written(reasons.ofSide(missions), writer.missions(missions));
        }
        List<Posting> own = plan.of(seat.id());
        List<Fact> why = new ArrayList<>(standsIn ? List.of(PlainReason.STANDS_IN) : List.of());
        why.addAll(own.isEmpty() ? List.of() : reasons.ofFormation(seat.id()));
        return written(why, writer.opsheets(own));
    }

    private static ComputerOrders written(List<Fact> reasons, String statements) {
        return new ComputerOrders(
                reasons.stream().map(reason -> Words.of(reason).toString()).toList(), statements);
    }
}

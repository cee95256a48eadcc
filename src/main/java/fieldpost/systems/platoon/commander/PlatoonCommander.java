package fieldpost.systems.platoon.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.systems.platoon.report.PlatoonView;

/** The way in to the computer commander. */
public final class PlatoonCommander {

    private PlatoonCommander() {}

    public static ComputerOrders orders(PlatoonView view, Appointment appointment) {
        Briefing briefing = Briefing.of(view, appointment);
        return appointment.seat().isOverall()
                ? new OverallCommander(briefing).orders()
                : new FormationCommander(briefing).orders();
    }
}

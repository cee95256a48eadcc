package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.fog.RequestOutcome;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Requests;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.Allocation;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import java.util.List;
import java.util.stream.Stream;

/** One side's artillery and air for a turn, as its staff has shared them out. */
record Allotment(List<Allocation> missions, AirAllotment air) {
    static Allotment make(Field field, Army army) {
        Headquarters hq = army.hq();
        List<Requests.Asked> due = hq.requests().takeDue();
        Allotment allotment = new Allotment(
                new ArtilleryAllotment(hq, army.overruled()).allot(due),
                AirAllotment.of(hq, due, hq.requests().takeWatches(), army.overruled()));
        for (Allocation allocation : Stream.concat(allotment.missions.stream(), allotment.air.strikes().stream())
                .toList()) {
            RequestOutcome outcome = allocation.outcome(hq.map());
            hq.requests().settle(allocation.asked(), allocation.isGranted());
            hq.journal().note(outcome);
            field.log(Event.of(
                            "allotment",
                            army.id(),
                            "Request " + outcome.id() + " for " + outcome.what() + " is " + Names.of(outcome.status())
                                    + ". " + outcome.reason())
                    .at(allocation.asked().request().hex())
                    .explainedBy(allocation.working()));
        }
        return allotment;
    }
}

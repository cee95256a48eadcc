package fieldpost.systems.platoon.umpire;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import fieldpost.systems.platoon.staff.support.RequestDecision;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.stream.Stream;

/** One side's artillery and air for a turn, as its staff has shared them out. */
record SupportAllotment(List<RequestDecision> missions, AirAllotment air) {
    static SupportAllotment make(Battlefield field, Army army) {
        Headquarters hq = army.hq();
        List<SupportRequests.Asked> due = hq.requests().takeDue();
        SupportAllotment allotment = new SupportAllotment(
                new ArtilleryAllotment(hq, army.overruled()).allot(due),
                AirAllotment.of(hq, due, hq.requests().takeWatches(), army.overruled()));
        for (RequestDecision allocation : Stream.concat(allotment.missions.stream(), allotment.air.strikes().stream())
                .toList()) {
            RequestOutcome outcome = allocation.outcome(hq.map());
            hq.requests().settle(allocation.asked(), allocation.isGranted());
            hq.journal().note(outcome);
            field.log(field.event(
                            "allotment",
                            army,
                            outcome.id(),
                            outcome.what(),
                            Names.of(outcome.status()),
                            outcome.reason())
                    .at(allocation.asked().request().hex())
                    .explainedBy(allocation.working()));
        }
        return allotment;
    }
}

package fieldpost.systems.platoon.staff.support;

import fieldpost.fog.RequestOutcome;
import fieldpost.map.HexMap;
import fieldpost.rulebook.Modifier;
import fieldpost.rulebook.Working;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Requests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one request, and why.
 *
 * @param missions the batteries that fire for it; none if it is for aircraft or was refused
 * @param sorties the aircraft that fly for it
 */
public record Allocation(Requests.Asked asked, List<Mission> missions, int sorties, String reason, Working working) {
    /** One battery's part. There is no observer if the fire is already adjusted, or the referee granted it blind. */
    public record Mission(Battery battery, @Nullable Unit observer, List<Modifier> modifiers) {}

    static Allocation refused(Requests.Asked asked, String reason, Working working) {
        return new Allocation(asked, List.of(), 0, reason, working.giving("refused"));
    }

    public boolean isGranted() {
        return !missions.isEmpty() || sorties > 0;
    }

    public RequestOutcome outcome(HexMap map) {
        RequestOutcome.Status status = isGranted() ? RequestOutcome.Status.GRANTED : RequestOutcome.Status.REFUSED;
        return new RequestOutcome(
                asked.formation(), asked.request().id(), asked.request().describe(map), status, reason);
    }
}

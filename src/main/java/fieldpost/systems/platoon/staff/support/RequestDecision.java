package fieldpost.systems.platoon.staff.support;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one request, and why.
 *
 * @param missions the batteries that fire for it; none if it is for aircraft or was refused
 * @param sorties the aircraft that fly for it
 */
public record RequestDecision(
        SupportRequests.Asked asked, List<Mission> missions, int sorties, Fact reason, Working working) {
    /** One battery's part. There is no observer for a star shell, or if the fire is already adjusted, or the referee granted it blind. */
    public record Mission(Battery battery, @Nullable Unit observer, List<Modifier> modifiers) {}

    static RequestDecision refused(SupportRequests.Asked asked, Fact reason, Working working) {
        return new RequestDecision(asked, List.of(), 0, reason, working.giving(say("working.refused")));
    }

    public boolean isGranted() {
        return !missions.isEmpty() || sorties > 0;
    }

    public RequestOutcome outcome(HexMap map) {
        return new RequestOutcome(
                asked.formation(),
                asked.request().id(),
                Words.of(asked.request().what(), map),
                isGranted() ? RequestOutcome.Status.GRANTED : RequestOutcome.Status.REFUSED,
                Words.of(reason, map),
                List.of(working));
    }
}

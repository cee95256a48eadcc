package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.support.FireTarget;
import fieldpost.systems.platoon.staff.support.ObservationForecast;
import java.util.Optional;
import java.util.function.Predicate;

/** Warns of artillery fire that nobody will be placed to call. It needs all of the turn's orders to have been taken. */
final class ObservationCheck {

    private final Headquarters hq;
    private final ObservationForecast forecast;

    ObservationCheck(Headquarters hq) {
        this.hq = hq;
        this.forecast = new ObservationForecast(hq);
    }

    void check(CheckedStatement checked, Request request) {
        fault(
                        checked.seat(),
                        target -> !target.conditional() && target.request().id().equals(request.id()))
                .ifPresent(fault -> mark(checked.warn(BaseRule.ARTILLERY, fault), request));
    }

    void checkConditions(CheckedStatement checked) {
        for (Statement clause : checked.statement().clauses()) {
            if (clause.order() instanceof Clause.Trigger trigger && trigger.action() instanceof Request request) {
                fault(
                                checked.seat(),
                                target ->
                                        target.conditional() && target.request().equals(request))
                        .ifPresent(fault -> mark(checked.warn(BaseRule.ARTILLERY, trigger, fault), request));
            }
        }
    }

    private Optional<Words> fault(String formation, Predicate<FireTarget> which) {
        return FireTarget.of(hq, formation).stream()
                .filter(which)
                .findFirst()
                .filter(target -> !forecast.willSee(formation, target))
                .map(this::describe);
    }

    private Words describe(FireTarget target) {
        String hex = hq.map().label(target.hex());
        if (hq.requests().batteries().isEmpty()) {
            return say("request.no-artillery");
        }
        return target.conditional()
                ? say("request.never-observed", hex)
                : say("request.unobserved", hex, target.last());
    }

    private static void mark(CheckedStatement.Noted finding, Request request) {
        finding.at(Area.of(request.hex()), say("label.unobserved"));
    }
}

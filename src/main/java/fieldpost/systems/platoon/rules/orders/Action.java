package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Waypoint;
import java.util.List;
import java.util.Optional;

/** What a condition can set off. Some of these are also statements of their own. */
public sealed interface Action extends Order
        permits Action.Hold,
                Action.Start,
                Action.Cancel,
                Action.TakeAlternate,
                Action.CommitReserve,
                Action.DeclareFailure,
                Action.ChangePolicy,
                Action.Hide,
                Action.Dig,
                Action.Smoke,
                Action.TakeTask,
                Action.Strike,
                Request {

    /** Whether it can send units somewhere. */
    default boolean sendsUnits() {
        return this instanceof Start
                || this instanceof TakeAlternate
                || this instanceof CommitReserve
                || this instanceof DeclareFailure
                || this instanceof TakeTask;
    }

    /** What it asks of the guns or aircraft, whatever its target. */
    default Optional<Strike> fireCalled() {
        if (this instanceof Request call) {
            return Optional.of(new Strike(call.id(), call.mission(), call.count(), call.from(), call.turns()));
        }
        return this instanceof Strike strike ? Optional.of(strike) : Optional.empty();
    }

    /** No advance while the condition is true, for at most so many turns; 0 for no limit. */
    record Hold(int turns) implements Action {}

    record Start(String opsheet) implements Action {}

    record Cancel(String name) implements Action {}

    record TakeAlternate() implements Action {}

    record CommitReserve() implements Action {}

    /** In a condition the name is empty, and its own opsheet is meant. */
    record DeclareFailure(String opsheet) implements Action {}

    record ChangePolicy(FirePolicy policy) implements Action {}

    record Hide(boolean hide) implements Action {}

    record Dig() implements Action {}

    record Smoke(Hex hex) implements Action {}

    /** As a {@link Clause.Task}, for the company that the condition names. */
    record TakeTask(List<Waypoint> route, List<Waypoint> objective, Area support) implements Action {}

    /** A {@link Request} whose target is the strongest contact that made the condition true. */
    record Strike(String id, Request.Mission mission, int count, int from, int turns) implements Action {
        public Request at(Hex hex) {
            return new Request(id, mission, hex, count, from, turns);
        }
    }
}

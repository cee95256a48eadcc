package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.orders.Order;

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
                Request {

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
}

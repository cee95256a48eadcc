package fieldpost.systems.platoon.staff;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.orders.Card;
import java.util.List;

/** What a side is told of its opsheets, order cards and flares. */
public interface OpsheetFacts {
    record OpsheetChanged(String opsheet, Change change) implements Fact {}

    enum Change implements Fact {
        AMENDED,
        CANCELLED,
        IN_EFFECT,
        RIPE,
        UNRIPE,
        ENDED,
        AMENDMENT_RIPE,
        AMENDMENT_UNRIPE,
        AMENDMENT_IN_EFFECT,
        AMENDMENT_DROPPED
    }

    /** What an amendment cannot change at once. */
    enum WaitingPart implements Fact {
        ZONE,
        ROUTE,
        ALTERNATE,
        TASK,
        RESERVE,
        PRELIMINARY,
        FAILURE,
        CONDITION,
        HOLD
    }

    record ConditionsFired(String opsheet, List<Quoted> conditions) implements Fact {}

    record Quoted(String text) implements Fact {}

    record OpsheetHolds(String opsheet, String condition) implements Fact {}

    /** The {@code part} is the units that fall back, unless all do. */
    record OpsheetFailed(String opsheet, Fact cause, List<Words> part, String rally) implements Fact {}

    enum FailureCause implements Fact {
        CONTACT,
        FLARE,
        WITHDRAWAL,
        DECLARED,
        NO_UNITS
    }

    record ConditionMet(String condition) implements Fact {}

    record HeldUp(int turns) implements Fact {}

    record InPart(Fact cause) implements Fact {}

    record Rallied(String opsheet) implements Fact {}

    enum Lapse {
        BARRAGE,
        INTERDICTION,
        HIDING,
        INSTRUCTION
    }

    /** The {@code name} is that of the barrage or the unit. */
    record Repealed(Lapse lapse, String name, String rule) implements Fact {}

    record Attached(List<Words> units, String formation) implements Fact {}

    record OrdersAwaited(List<Words> units, boolean waited) implements Fact {}

    record FreeCardPlayed(String card, ChangeOfOrders change) implements Fact {}

    record OrderRoll(ChangeOfOrders change, String card, int die, Odds odds, boolean passed, int nextTurn)
            implements Fact {}

    record OutOfReach(ChangeOfOrders change, List<Words> units) implements Fact {}

    record HqLost(Hq hq, boolean leavesUnits) implements Fact {}

    record Reverted(String opsheet, List<Words> units) implements Fact {}

    record CardsPicked(Hq hq, Hand cards) implements Fact {}

    record CardGiven(String card, Hq hq) implements Fact {}

    record TakenOver(String formation, Hq hq) implements Fact {}

    record FlareFired(Hq hq, String signal) implements Fact {}

    record FlareAnswered(FlareFired flare, List<Words> obeyed, List<Words> missed) implements Fact {}

    /** Of a formation, by its name; or of the regiment, if that is empty. */
    record Hq(String formation) implements Fact {}

    record ChangeOfOrders(String opsheet, boolean isRetreat) implements Fact {}

    /** The cards as orders spell them. */
    record Hand(List<String> cards) implements Fact {
        public static Hand of(List<Card> hand) {
            return new Hand(hand.stream().map(Card::words).toList());
        }
    }

    record Odds(int need, List<Words> handicaps) implements Fact {}

    record Leaderless(Hq hq) implements Fact {}

    record HqTooFar(Hq hq, int hexes) implements Fact {}

    record UnitsTooFar(Hq hq, int hexes) implements Fact {}

    record NoCardFits(Hand hand) implements Fact {}
}

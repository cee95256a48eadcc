package fieldpost.engine;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.view.SideView;
import java.util.List;

/** Runs one scenario under its rules. It is pure: the same arguments always give the same answer. */
public interface Umpire<S> {
    /** The position before turn 0, with any rulings that the referee has made on it. */
    S deploy(DiceSource luck, List<Ruling> rulings);

    /** Plays a turn. Orders of both sides are given in the order in which they were sent. */
    Resolution<S> resolve(S state, List<Submission> orders, List<Ruling> rulings, DiceSource luck);

    /**
     * The same turn, for games that nobody reads. The state is that of {@link #resolve}. The truth may lack its
     * marks, and the reports their observations and marks.
     */
    default Resolution<S> resolveBriefly(S state, List<Submission> orders, DiceSource luck) {
        return resolve(state, orders, List.of(), luck);
    }

    SideView view(S state, String side);

    /** Where everything stands, with no events. */
    Truth truth(S state);

    /** The steps that a side has lost since the start, counted as its result counts them. */
    int stepsLost(S state, String side);

    /** Whether a hero has replaced one of the side's officers in this battle. A campaign then counts him as spent. */
    default boolean hasUsedHero(S state, String side) {
        return false;
    }

    /** The faults of a ruling for the coming turn. One with an error would be ignored. */
    List<Finding> check(S state, Ruling ruling);

    /** The referee's clerk for the coming turn, who knows of the rulings made on it so far. */
    default RulingClerk clerk(S state, List<Ruling> rulings) {
        return (side, orders) -> view(state, side).check(orders).findings();
    }

    /** The tables in force, for the rules page. */
    List<RuleTable> tables();
}

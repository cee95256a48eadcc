package fieldpost.systems.common.staff;

import fieldpost.engine.orders.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The turns running in which a condition has been true. */
public record ConditionRun(Condition condition, int first, int last) {

    /** The parts of a condition whose turns must be counted, the innermost first. */
    public static List<Condition> countedIn(Condition whole) {
        return whole.nodes()
                .filter(Condition.Lasting.class::isInstance)
                .map(node -> ((Condition.Lasting) node).condition())
                .toList();
    }

    /**
     * A run after one more reading, or null if there is none. A turn counts once, if the condition is true at any
     * reading in it, since an enemy who fires from cover comes and goes. For the same reason a denial must hold without
     * a break.
     */
    public static @Nullable ConditionRun after(
            @Nullable ConditionRun run, Condition condition, boolean holds, int turn) {
        if (holds) {
            return run != null && run.last == turn
                    ? run
                    : new ConditionRun(condition, run != null && run.last >= turn - 1 ? run.first : turn, turn);
        }
        return run == null || condition.nodes().anyMatch(Condition.Not.class::isInstance) ? null : run;
    }

    /** Up to and with a turn. */
    public int lengthIn(int turn) {
        return last < turn ? 0 : turn - first + 1;
    }
}

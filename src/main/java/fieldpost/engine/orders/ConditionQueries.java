package fieldpost.engine.orders;

import java.time.LocalTime;

/** What a condition may ask. A staff answers from what its side knows. */
public interface ConditionQueries {
    boolean hasReachedTurn(int turn);

    boolean hasReachedTime(LocalTime time);

    boolean isSettled(String request, boolean granted);

    boolean seesEnemy(Condition.EnemyIn enemy);

    boolean hasLostOver(String company, int percent);

    boolean isUnderFire(String company);

    boolean hasTakenObjective();

    boolean isActive(String opsheet);

    boolean hasFailed(String opsheet);

    boolean hasEntered(Condition.Reaches reaches);

    /** In how many turns running it has been true, up to and with this one. */
    int turnsRunning(Condition condition);
}

package fieldpost.engine.orders;

import fieldpost.engine.map.Area;
import java.time.LocalTime;

/** What a condition may ask. A staff answers from what its side knows. */
public interface ConditionQueries {
    boolean hasReachedTurn(int turn);

    boolean hasReachedTime(LocalTime time);

    boolean isSettled(String request, boolean granted);

    /** An empty kind stands for any. */
    boolean seesEnemy(String kind, Area area);

    boolean hasLostOver(int percent);

    boolean isUnderFire();

    boolean hasTakenObjective();

    boolean isActive(String opsheet);

    boolean hasFailed(String opsheet);

    boolean hasEntered(Condition.Reaches reaches);
}

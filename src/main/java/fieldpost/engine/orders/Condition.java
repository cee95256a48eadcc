package fieldpost.engine.orders;

import fieldpost.engine.map.Area;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.Stream;

/** The part of a conditional instruction between {@code if} and {@code then}. */
public sealed interface Condition {
    boolean holdsIn(ConditionQueries situation);

    /** The simple conditions of which this one is made. */
    default Stream<Condition> parts() {
        return Stream.of(this);
    }

    /** Whether the clock alone is sure to make it false for good. */
    default boolean mustEnd() {
        return false;
    }

    /** Whether the clock alone is sure to make it true for good. */
    default boolean mustCome() {
        return this instanceof TurnReached || this instanceof TimeReached;
    }

    record TurnReached(int turn) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasReachedTurn(turn);
        }
    }

    record TimeReached(LocalTime time) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasReachedTime(time);
        }
    }

    record RequestSettled(String request, boolean granted) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.isSettled(request, granted);
        }
    }

    record EnemyIn(String kind, Area area) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.seesEnemy(kind, area);
        }
    }

    record LossesOver(int percent) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasLostOver(percent);
        }
    }

    record UnderFire() implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.isUnderFire();
        }
    }

    record ObjectiveTaken() implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasTakenObjective();
        }
    }

    record OpsheetIs(String opsheet, boolean active) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return active ? situation.isActive(opsheet) : situation.hasFailed(opsheet);
        }
    }

    record Reaches(String who, Area area) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasEntered(this);
        }
    }

    record Not(Condition denied) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return !denied.holdsIn(situation);
        }

        @Override
        public Stream<Condition> parts() {
            return denied.parts();
        }

        @Override
        public boolean mustEnd() {
            return denied.mustCome();
        }
    }

    record All(List<Condition> conditions) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return conditions.stream().allMatch(condition -> condition.holdsIn(situation));
        }

        @Override
        public Stream<Condition> parts() {
            return conditions.stream().flatMap(Condition::parts);
        }

        @Override
        public boolean mustEnd() {
            return conditions.stream().anyMatch(Condition::mustEnd);
        }
    }

    record Any(List<Condition> conditions) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return conditions.stream().anyMatch(condition -> condition.holdsIn(situation));
        }

        @Override
        public Stream<Condition> parts() {
            return conditions.stream().flatMap(Condition::parts);
        }

        @Override
        public boolean mustEnd() {
            return conditions.stream().allMatch(Condition::mustEnd);
        }
    }
}

package fieldpost.engine.orders;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import java.time.LocalTime;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The part of a conditional instruction between {@code if} and {@code then}. */
public sealed interface Condition {
    /** How many levels of brackets may be written. */
    int DEEPEST = 8;

    boolean holdsIn(ConditionQueries situation);

    /** The simple conditions of which this one is made. */
    default Stream<Condition> parts() {
        return nodes().filter(node -> node.operands().isEmpty());
    }

    /** The conditions of which this one is made directly. */
    default List<Condition> operands() {
        return List.of();
    }

    /** Itself and all that is in it, the innermost first. */
    default Stream<Condition> nodes() {
        return listed().stream();
    }

    private List<Condition> listed() {
        List<Condition> all = List.of();
        for (Condition operand : operands()) {
            all = Items.join(all, operand.listed());
        }
        return Items.join(all, List.of(this));
    }

    /** Its parts that ask for an enemy to be seen, among those that pass a test together with all around them. */
    default Stream<EnemyIn> sightings(Predicate<Condition> test) {
        if (this instanceof Not || !test.test(this)) {
            return Stream.empty();
        }
        return this instanceof EnemyIn enemy
                ? Stream.of(enemy)
                : operands().stream().flatMap(operand -> operand.sightings(test));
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

    /** More than so many steps are spotted there. An empty kind stands for any. */
    record EnemyIn(String kind, int over, Area area) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.seesEnemy(this);
        }
    }

    /** Of one company or, if that is empty, of the whole opsheet. */
    record LossesOver(String company, int percent) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.hasLostOver(company, percent);
        }
    }

    /** Of one company or, if that is empty, of the whole opsheet. */
    record UnderFire(String company) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.isUnderFire(company);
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
        public List<Condition> operands() {
            return List.of(denied);
        }

        @Override
        public boolean mustEnd() {
            return denied.mustCome();
        }

        @Override
        public boolean mustCome() {
            return denied.mustEnd();
        }
    }

    /** True now, and in so many turns running, of which this is the last. */
    record Lasting(Condition condition, int turns) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return situation.turnsRunning(condition) >= turns && condition.holdsIn(situation);
        }

        @Override
        public List<Condition> operands() {
            return List.of(condition);
        }

        @Override
        public boolean mustEnd() {
            return condition.mustEnd();
        }

        @Override
        public boolean mustCome() {
            return condition.mustCome();
        }
    }

    record All(List<Condition> conditions) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return Items.all(conditions, condition -> condition.holdsIn(situation));
        }

        @Override
        public List<Condition> operands() {
            return conditions;
        }

        @Override
        public boolean mustEnd() {
            return conditions.stream().anyMatch(Condition::mustEnd);
        }

        @Override
        public boolean mustCome() {
            return conditions.stream().allMatch(Condition::mustCome);
        }
    }

    record Any(List<Condition> conditions) implements Condition {
        @Override
        public boolean holdsIn(ConditionQueries situation) {
            return Items.any(conditions, condition -> condition.holdsIn(situation));
        }

        @Override
        public List<Condition> operands() {
            return conditions;
        }

        @Override
        public boolean mustEnd() {
            return conditions.stream().allMatch(Condition::mustEnd);
        }

        @Override
        public boolean mustCome() {
            return conditions.stream().anyMatch(Condition::mustCome);
        }
    }
}

package fieldpost.systems.common.staff;

import fieldpost.engine.orders.Condition;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out in which of the turns to come a condition can be true. What it cannot tell, it takes to be possible.
 *
 * @param first the first turn in which the condition will be read
 * @param turnsSoFar in how many turns running a condition has been true before the first
 */
public record ConditionOutlook(ScenarioClock clock, int first, ToIntFunction<Condition> turnsSoFar) {

    /**
     * Why a condition, or a part of it, can never be true.
     *
     * @param whyNever what a system knows against a simple condition, besides the clock
     */
    public static List<Words> cautions(
            Condition whole,
            ScenarioClock clock,
            int turn,
            Function<Condition, Optional<Words>> whyNever,
            ToIntFunction<Condition> turnsSoFar) {
        Map<Condition, Words> ruledOut = new LinkedHashMap<>();
        whole.parts()
                .forEach(part ->
                        whyNever(part, clock).or(() -> whyNever.apply(part)).ifPresent(why -> ruledOut.put(part, why)));
        var outlook = new ConditionOutlook(clock, Math.max(1, turn), turnsSoFar);
        if (!ruledOut.isEmpty()) {
            return List.copyOf(ruledOut.values());
        } else if (!outlook.canHold(whole)) {
            return List.of(CommonMessages.say("never.whole", clock.turns()));
        }
        return whole instanceof Condition.Any any && !any.conditions().stream().allMatch(outlook::canHold)
                ? List.of(CommonMessages.say("never.alternative", clock.turns()))
                : List.of();
    }

    private static Optional<Words> whyNever(Condition part, ScenarioClock clock) {
        int last = clock.turns();
        if (part instanceof Condition.TurnReached reached && reached.turn() > last) {
            return Optional.of(CommonMessages.say("never.turn", reached.turn(), last));
        } else if (part instanceof Condition.TimeReached reached && !clock.hasReached(reached.time(), last)) {
            return Optional.of(CommonMessages.say(
                    "never.time", reached.time().toString(), clock.startOf(last).toString()));
        }
        return part instanceof Condition.LossesOver losses && losses.percent() == 100
                ? Optional.of(CommonMessages.say("never.losses"))
                : Optional.empty();
    }

    private boolean canHold(Condition condition) {
        return !turnsOf(condition, true).isEmpty();
    }

    /** The turns in which it can have a value. */
    private BitSet turnsOf(Condition condition, boolean value) {
        if (condition instanceof Condition.Not not) {
            return turnsOf(not.denied(), !value);
        } else if (condition instanceof Condition.Lasting lasting) {
            return value ? endsOfRuns(lasting) : turns(turn -> true);
        } else if (condition instanceof Condition.TurnReached reached) {
            return turns(turn -> (turn >= reached.turn()) == value);
        } else if (condition instanceof Condition.TimeReached reached) {
            return turns(turn -> clock.hasReached(reached.time(), turn) == value);
        } else if (condition.operands().isEmpty()) {
            return turns(turn -> true);
        }
        boolean needsAll = (condition instanceof Condition.All) == value;
        if (needsAll && contradictsItself(condition, value)) {
            return new BitSet();
        }
        BitSet turns = turns(turn -> needsAll);
        condition.operands().stream()
                .map(operand -> turnsOf(operand, value))
                .forEach(needsAll ? turns::and : turns::or);
        return turns;
    }

    private BitSet turns(IntPredicate test) {
        BitSet turns = new BitSet();
        IntStream.rangeClosed(first, clock.turns()).filter(test).forEach(turns::set);
        return turns;
    }

    private BitSet endsOfRuns(Condition.Lasting lasting) {
        BitSet possible = turnsOf(lasting.condition(), true);
        int soFar = turnsSoFar.applyAsInt(lasting.condition());
        return turns(turn -> {
            int before = possible.previousClearBit(turn);
            return possible.get(turn) && turn - before + (before < first ? soFar : 0) >= lasting.turns();
        });
    }

    private static boolean contradictsItself(Condition condition, boolean value) {
        List<Condition> affirmed = settled(condition, value, true).distinct().toList();
        List<Condition> denied = settled(condition, value, false).distinct().toList();
        return affirmed.stream()
                .anyMatch(one -> denied.stream().anyMatch(other -> implies(one, other))
                        || (one instanceof Condition.RequestSettled request
                                && affirmed.contains(
                                        new Condition.RequestSettled(request.request(), !request.granted()))));
    }

    /** The parts that must have the wanted value, if the whole has the given one. */
    private static Stream<Condition> settled(Condition condition, boolean value, boolean wanted) {
        if (condition instanceof Condition.Not not) {
            return settled(not.denied(), !value, wanted);
        }
        boolean bindsOperands = (condition instanceof Condition.Any) != value;
        return condition.operands().isEmpty() || !bindsOperands
                ? Stream.of(condition).filter(itself -> value == wanted)
                : condition.operands().stream().flatMap(operand -> settled(operand, value, wanted));
    }

    private static boolean implies(Condition one, Condition other) {
        if (one instanceof Condition.LossesOver more && other instanceof Condition.LossesOver fewer) {
            return more.company().equals(fewer.company()) && more.percent() >= fewer.percent();
        } else if (one instanceof Condition.EnemyIn more && other instanceof Condition.EnemyIn fewer) {
            return (fewer.kind().isEmpty() || fewer.kind().equals(more.kind()))
                    && more.over() >= fewer.over()
                    && fewer.area().containsAll(more.area());
        }
        return one.equals(other);
    }
}

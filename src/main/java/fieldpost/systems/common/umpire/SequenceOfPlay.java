package fieldpost.systems.common.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Submission;
import fieldpost.systems.common.staff.FieldedArmy;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** One turn, as a list of steps in the order of the rule book. */
public abstract class SequenceOfPlay<A extends FieldedArmy, F extends CommonBattlefield<?, A>> {
    /** One step, under the name that the rules give it, and the turns in which it is played. */
    public record Step(String name, IntPredicate turns, Runnable action) {}

    /** A system's constructor. */
    public interface Factory<F> {
        SequenceOfPlay<?, ?> of(F field, List<Submission> orders, List<Ruling> rulings);
    }

    protected final F field;
    protected final List<Submission> orders;
    protected final List<Ruling> rulings;

    protected SequenceOfPlay(F field, List<Submission> orders, List<Ruling> rulings) {
        this.field = field;
        this.orders = orders;
        this.rulings = rulings;
    }

    protected abstract List<Step> steps();

    public final void play() {
        for (Step step : steps()) {
            if (step.turns().test(field.turn())) {
                step.action().run();
            }
        }
    }

    protected static Step everyTurn(String name, Runnable action) {
        return new Step(name, turn -> true, action);
    }

    protected static Step atSetUp(String name, Runnable action) {
        return new Step(name, turn -> turn == 0, action);
    }

    protected static Step inBattle(String name, Runnable action) {
        return new Step(name, turn -> turn > 0, action);
    }

    /** In the scenario's order of sides. */
    protected final Runnable bothSides(Consumer<A> action) {
        return () -> field.armies().forEach(action);
    }
}

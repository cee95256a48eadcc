package fieldpost.engine;

import fieldpost.fog.SideView;
import fieldpost.fog.Strength;
import fieldpost.orders.Grammar;
import fieldpost.orders.Submission;
import fieldpost.rulebook.Catalogue;
import java.util.List;

/**
 * A set of rules that Fieldpost can umpire. Its default tables are the resource {@code systems/KEY/defaults.yaml}.
 *
 * @param <S> its true state between two turns: plain records, which are stored as they are
 */
public interface RuleSystem<S> {
    String key();

    int minutesPerTurn();

    /** The word for a unit's strength in reports and on pages. */
    default Strength strength() {
        return Strength.STEPS;
    }

    Catalogue catalogue();

    /** What commanders may write. */
    Grammar orders();

    /** What the referee may rule. */
    Grammar rulings();

    ScenarioKeys scenarioKeys();

    /** Of a unit in a file that need not be sound. It may throw a {@link ScenarioFault} if the unit itself is not. */
    default CounterFace counterFace(Entry unit, Entry fileWithDefaults) {
        return CounterFace.PLAIN;
    }

    Class<S> stateType();

    /** Reads the system's own part of a scenario, and throws a {@link ScenarioFault} if that is wrong. */
    Umpire<S> umpire(Scenario scenario);

    /**
     * For rehearsing a side's orders. No scenario is given, so nothing of the true enemy can come into it.
     *
     * @param view one that this system's umpire has made
     * @param defaults the system's own tables, without what any scenario adds or replaces
     */
    SandTable sandTable(SideView view, List<Submission> orders, Entry defaults);
}

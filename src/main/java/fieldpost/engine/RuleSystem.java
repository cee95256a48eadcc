package fieldpost.engine;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StrengthUnit;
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
    default StrengthUnit strength() {
        return StrengthUnit.STEPS;
    }

    RuleCatalogue catalogue();

    /** What commanders may write. */
    Grammar orders();

    /** What the referee may rule. */
    Grammar rulings();

    ScenarioKeys scenarioKeys();

    /** Of a unit in a file that need not be sound. It may throw a {@link ScenarioFault} if the unit itself is not. */
    default CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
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
    RehearsalUmpire sandTable(SideView view, List<Submission> orders, ScenarioEntry defaults);
}

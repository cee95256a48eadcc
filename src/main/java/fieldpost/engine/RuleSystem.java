package fieldpost.engine;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StrengthUnit;
import java.util.List;

/**
 * A set of rules that Fieldpost can umpire. Its default tables are the resource {@code systems/KEY/defaults.yaml}.
 *
 * @param <S> its true state between two turns: plain records, which are stored as they are
 */
public abstract class RuleSystem<S> {
    private final String key;
    private final int minutesPerTurn;
    private final StrengthUnit strength;
    private final RuleCatalogue catalogue;
    private final Grammar orders;
    private final Grammar rulings;
    private final ScenarioKeys scenarioKeys;
    private final Class<S> stateType;

    protected RuleSystem(
            String key,
            int minutesPerTurn,
            StrengthUnit strength,
            RuleCatalogue catalogue,
            Grammar orders,
            Grammar rulings,
            ScenarioKeys scenarioKeys,
            Class<S> stateType) {
        this.key = key;
        this.minutesPerTurn = minutesPerTurn;
        this.strength = strength;
        this.catalogue = catalogue;
        this.orders = orders;
        this.rulings = rulings;
        this.scenarioKeys = scenarioKeys;
        this.stateType = stateType;
    }

    public final String key() {
        return key;
    }

    public final int minutesPerTurn() {
        return minutesPerTurn;
    }

    /** The word for a unit's strength in reports and on pages. */
    public final StrengthUnit strength() {
        return strength;
    }

    public final RuleCatalogue catalogue() {
        return catalogue;
    }

    /** With any rules that a scenario adds. Throws a {@link ScenarioFault} if one of those is wrong. */
    public RuleCatalogue catalogue(ScenarioEntry fileWithDefaults) {
        return catalogue;
    }

    /** What a scenario's own rules may apply to. None if it can have no such rules. */
    public List<RuleTopic> ruleTopics(ScenarioEntry fileWithDefaults) {
        return List.of();
    }

    /** What commanders may write. */
    public final Grammar orders() {
        return orders;
    }

    /** What the referee may rule. */
    public final Grammar rulings() {
        return rulings;
    }

    public final ScenarioKeys scenarioKeys() {
        return scenarioKeys;
    }

    public final Class<S> stateType() {
        return stateType;
    }

    /** Of a unit in a file that need not be sound. It may throw a {@link ScenarioFault} if the unit itself is not. */
    public CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
        return CounterFace.PLAIN;
    }

    /** How the editor draws the hexes that a side or a formation gives under a key. */
    public MapMark.Kind markOf(ScenarioKey key) {
        return MapMark.Kind.SET_UP;
    }

    /** Reads the system's own part of a scenario, and throws a {@link ScenarioFault} if that is wrong. */
    public abstract Umpire<S> umpire(Scenario scenario);

    /**
     * For rehearsing a side's orders. No scenario is given, so nothing of the true enemy can come into it.
     *
     * @param view one that this system's umpire has made
     * @param defaults the system's own tables, without what any scenario adds or replaces
     */
    public abstract RehearsalUmpire rehearsal(SideView view, List<Submission> orders, ScenarioEntry defaults);

    /**
     * The computer commander. Like a rehearsal, it is given nothing but what the side knows.
     *
     * @param view one that this system's umpire has made
     */
    public abstract ComputerOrders command(SideView view, Appointment appointment);
}

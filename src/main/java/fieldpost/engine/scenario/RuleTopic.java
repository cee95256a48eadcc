package fieldpost.engine.scenario;

import java.util.List;

/**
 * What a scenario's own house rule may apply to.
 *
 * @param modifier what its modifier means there
 * @param facts what the rule may ask there: each a choice, a number or a flag
 */
public record RuleTopic(String key, String label, String modifier, List<ScenarioKey> facts) {
    /** Where such rules stand in a scenario. */
    public static final String RULES = "house-rules";
}

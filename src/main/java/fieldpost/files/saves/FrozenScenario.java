package fieldpost.files.saves;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.ScenarioFile;

/**
 * A scenario with every rule value that it is played under, so that a later Fieldpost with other defaults plays the
 * same game.
 *
 * @param defaults the rule system's tables when the game was made
 */
public record FrozenScenario(String text, String defaults, RuleSwitches rules) {
    /** Throws a {@link ScenarioFault} if the scenario is wrong. */
    public static FrozenScenario of(String text, RuleSystems systems) {
        ScenarioEntry file = ScenarioFile.parse(text);
        String defaults = ScenarioFile.defaults(systems.of(file));
        return new FrozenScenario(
                text,
                defaults,
                ScenarioFile.read(file, defaults, systems).scenario().rules());
    }

    public FrozenScenario with(RuleSwitches chosen) {
        return new FrozenScenario(text, defaults, chosen);
    }

    public GameSetup<?> open(RuleSystems systems) {
        return ScenarioFile.read(ScenarioFile.parse(text), defaults, systems).with(rules);
    }
}

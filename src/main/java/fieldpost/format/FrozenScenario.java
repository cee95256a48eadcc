package fieldpost.format;

import fieldpost.engine.Entry;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Setup;
import fieldpost.rulebook.Switches;

/**
 * A scenario with every rule value that it is played under, so that a later Fieldpost with other defaults plays the
 * same game.
 *
 * @param defaults the rule system's tables when the game was made
 */
public record FrozenScenario(String text, String defaults, Switches rules) {
    /** Throws a {@link ScenarioFault} if the scenario is wrong. */
    public static FrozenScenario of(String text, RuleSystems systems) {
        Entry file = ScenarioFile.parse(text);
        String defaults = ScenarioFile.defaults(systems.of(file));
        return new FrozenScenario(
                text,
                defaults,
                ScenarioFile.read(file, defaults, systems).scenario().rules());
    }

    public FrozenScenario with(Switches chosen) {
        return new FrozenScenario(text, defaults, chosen);
    }

    public Setup<?> open(RuleSystems systems) {
        return ScenarioFile.read(ScenarioFile.parse(text), defaults, systems).with(rules);
    }
}

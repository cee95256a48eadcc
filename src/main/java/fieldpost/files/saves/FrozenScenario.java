package fieldpost.files.saves;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.StockGround;
import java.util.List;

/**
 * A scenario with every rule value that it is played under, so that a later Fieldpost with other defaults plays the
 * same game.
 *
 * @param defaults the rule system's tables when the game was made
 */
public record FrozenScenario(String text, String defaults, RuleSwitches rules) {
    /** Throws a {@link ScenarioFault} if the scenario is wrong. */
    public static FrozenScenario of(String text, RuleSystems systems) {
        GameSetup<?> setup = ScenarioFile.read(text, systems);
        return new FrozenScenario(
                text, ScenarioFile.defaults(setup.system()), setup.scenario().rules());
    }

    public FrozenScenario with(RuleSwitches chosen) {
        return new FrozenScenario(text, defaults, chosen);
    }

    /** A number or a kind of ground that the system did not have when the game was made is taken from today's tables. */
    public GameSetup<?> open(RuleSystems systems) {
        ScenarioEntry file = ScenarioFile.parse(text);
        RuleSystem<?> system = systems.of(file);
        List<ScenarioEntry> tables =
                ScenarioFile.withDefaults(ScenarioEntry.ofKeys("", List.of()), system).find("tables").stream()
                        .toList();
        return GameSetup.read(
                        system,
                        StockGround.under(
                                ScenarioEntry.ofKeys("", tables).overlaidWith(ScenarioFile.over(defaults, file))))
                .with(rules);
    }
}

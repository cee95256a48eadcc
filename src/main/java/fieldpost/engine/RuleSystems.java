package fieldpost.engine;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.List;

/** The rule systems of this Fieldpost. The first is the default. */
public record RuleSystems(List<RuleSystem<?>> all) {
    /** The system that a scenario file asks for. */
    public RuleSystem<?> of(ScenarioEntry file) {
        String key = Names.key(file.text("system", all.get(0).key()));
        return all.stream()
                .filter(system -> system.key().equals(key))
                .findFirst()
                .orElseThrow(() -> file.get("system")
                        .fault("there is no system \"" + key + "\". Write " + Names.list(all, RuleSystem::key, "or")
                                + "."));
    }
}

package fieldpost.server.game.setup;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.Scenario;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.Refusal;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** The scenarios that ship with Fieldpost, each read once when first asked for. */
@Component
public final class BundledScenarios {
    private final Supplier<List<Bundled>> scenarios;

    public record Bundled(String name, String text, Scenario scenario) {}

    BundledScenarios(RuleSystems systems) {
        this.scenarios = SingletonSupplier.of(() -> ScenarioFile.bundledNames(systems).stream()
                .map(name -> read(name, systems))
                .toList());
    }

    public List<Bundled> all() {
        return scenarios.get();
    }

    public Bundled named(String name) {
        return all().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    private static Bundled read(String name, RuleSystems systems) {
        String text = ScenarioFile.bundled(name, systems).orElseThrow();
        return new Bundled(name, text, ScenarioFile.read(text, systems).scenario());
    }
}

package fieldpost.systems.common.rules;

import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.wording.Texts;

/**
 * Makes the keys of a scenario, with their labels and hints from a system's {@code scenario.properties}. A name is
 * qualified where several keys share it, as in {@code calibre.battery}.
 */
public record KeyBook(String system) {

    public ScenarioKey of(String name, ScenarioKey.Kind kind) {
        return hinted(name, ScenarioKey.of(Texts.nameIn(name), texts().get(name + ".label"), kind));
    }

    public ScenarioKey choice(String name, Class<? extends Enum<?>> type) {
        return hinted(name, ScenarioKey.choice(Texts.nameIn(name), texts().get(name + ".label"), type));
    }

    /** A common key, with this system's own hint. */
    public ScenarioKey hinted(ScenarioKey common) {
        return hinted(common.name(), common);
    }

    private ScenarioKey hinted(String name, ScenarioKey key) {
        return key.hinted(texts().has(name + ".hint") ? texts().get(name + ".hint") : "");
    }

    private Texts texts() {
        return new Texts("systems." + system + ".scenario");
    }
}

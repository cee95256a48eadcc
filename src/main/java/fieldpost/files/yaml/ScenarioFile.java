package fieldpost.files.yaml;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Reads scenario files, and finds those that ship with Fieldpost. */
public final class ScenarioFile {
    private static final String TYPES = "unit-types";

    /** By their text. Only the systems' own are kept, as an archive may bring any number of others. */
    private static final Map<String, ScenarioEntry> PARSED_DEFAULTS = new ConcurrentHashMap<>();

    private ScenarioFile() {}

    /** Throws a {@link ScenarioFault} if the scenario is wrong. */
    public static GameSetup<?> read(String text, RuleSystems systems) {
        return read(parse(text), systems);
    }

    public static GameSetup<?> read(ScenarioEntry file, RuleSystems systems) {
        RuleSystem<?> system = systems.of(file);
        return GameSetup.read(system, withDefaults(file, system));
    }

    /** A file over its system's default unit types and tables, whether or not it is sound. */
    public static ScenarioEntry withDefaults(ScenarioEntry file, RuleSystem<?> system) {
        return over(parsedDefaults(system), file);
    }

    /** With the defaults that a game has frozen. */
    public static ScenarioEntry over(String defaults, ScenarioEntry file) {
        return over(Objects.requireNonNullElseGet(PARSED_DEFAULTS.get(defaults), () -> parseDefaults(defaults)), file);
    }

    public static ScenarioEntry parsedDefaults(RuleSystem<?> system) {
        return PARSED_DEFAULTS.computeIfAbsent(defaults(system), ScenarioFile::parseDefaults);
    }

    private static ScenarioEntry parseDefaults(String text) {
        return YamlReader.read("the defaults", text).unnumbered();
    }

    private static ScenarioEntry over(ScenarioEntry defaults, ScenarioEntry file) {
        return StockGround.gathered(withoutCarriersDefinedIn(file, defaults)).overlaidWith(StockGround.gathered(file));
    }

    /** A scenario's own "truck", given with its kind, must not come to carry because a stock type has that name. */
    private static ScenarioEntry withoutCarriersDefinedIn(ScenarioEntry file, ScenarioEntry defaults) {
        List<String> own = under(file, TYPES)
                .flatMap(types -> types.children().stream())
                .filter(type -> under(type, "kind").findAny().isPresent())
                .map(type -> Names.key(type.name()))
                .toList();
        return defaults.withChildren(defaults.children().stream()
                .map(part -> part.name().equals(TYPES)
                        ? part.withChildren(part.children().stream()
                                .filter(type -> !own.contains(type.name())
                                        || type.find("carries").isEmpty())
                                .toList())
                        : part)
                .toList());
    }

    /** It does not throw, whatever the entry's shape. */
    private static Stream<ScenarioEntry> under(ScenarioEntry entry, String key) {
        return entry.children().stream().filter(child -> Names.key(child.name()).equals(key));
    }

    public static ScenarioEntry parse(String text) {
        ScenarioEntry file = YamlReader.read("the scenario", text);
        if (file.shape() != ScenarioEntry.Shape.KEYS) {
            throw file.fault(
                    "this is not a scenario. One begins with \"format: 1\" and has the keys \"map\" and \"sides\".");
        }
        return file;
    }

    /** The system's own, and the stock kinds of ground. */
    public static String defaults(RuleSystem<?> system) {
        return TextFile.bundled("systems/" + system.key() + "/defaults.yaml").orElse("") + "\n" + StockGround.TEXT;
    }

    /** The names of the bundled scenarios, as each system lists them in {@code systems/KEY/scenarios/index.txt}. */
    public static List<String> bundledNames(RuleSystems systems) {
        return systems.all().stream().flatMap(ScenarioFile::index).toList();
    }

    /** One that belongs to a bundled campaign is in no list, and is named as {@code CAMPAIGN/SCENARIO}. */
    public static Optional<String> bundled(String name, RuleSystems systems) {
        if (name.matches("[a-z0-9-]+/[a-z0-9-]+")) {
            return TextFile.bundled("campaigns/" + name + ".yaml");
        }
        return systems.all().stream()
                .filter(system -> index(system).anyMatch(name::equals))
                .findFirst()
                .flatMap(system -> TextFile.bundled(folder(system) + name + ".yaml"));
    }

    private static Stream<String> index(RuleSystem<?> system) {
        return TextFile.bundled(folder(system) + "index.txt").orElse("").lines();
    }

    private static String folder(RuleSystem<?> system) {
        return "systems/" + system.key() + "/scenarios/";
    }
}

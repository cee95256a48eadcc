package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RulePreset;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.simulation.OrderFileCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What is neither ground nor forces: the title and times, objectives, house rules and stock orders. */
record BattleTab(EditorFields fields, RuleSystems systems) implements FieldTab {
    private static final YamlPath RULES = YamlPath.of("rules");
    private static final YamlPath PRESET = RULES.then("preset");

    record Chapter(String title, List<EditorField> switches) {}

    @Override
    public Map<String, Object> lay() {
        List<String> places = fields.draft()
                .soundMap()
                .map(map -> map.places().stream().map(Place::name).toList())
                .orElse(List.of());
        ScenarioKey objectives = ScenarioKey.of("objectives", "Objectives", ScenarioKey.Kind.LIST)
                .eachWith(Stream.concat(
                                Stream.of(
                                        ScenarioKey.of("place", "Place", ScenarioKey.Kind.CHOICE)
                                                .needed()
                                                .among(places),
                                        ScenarioKey.of("points", "Points", ScenarioKey.Kind.NUMBER)
                                                .hinted("1, if left out")),
                                fields.system().scenarioKeys().objective().stream())
                        .toList());
        return Map.of(
                "general",
                        fields.group(
                                YamlPath.of(),
                                general(),
                                fields.system().scenarioKeys().scenario().stream()
                                        .filter(key -> !TypesTab.shows(key, fields)
                                                && !key.name().equals(RuleTopic.RULES))
                                        .toList()),
                "places", places,
                "victory",
                        fields.group(
                                YamlPath.of("victory"),
                                List.of(),
                                Stream.concat(Stream.of(objectives), fields.system().scenarioKeys().victory().stream())
                                        .toList()),
                "preset", Names.of(preset()),
                "chapters", chapters(),
                "orders", top("orders", "Stock orders", "", EditorField.Input.ORDERS));
    }

    private List<EditorField> general() {
        List<EditorField> general = new ArrayList<>(List.of(
                top("title", "Title", "", EditorField.Input.LINE),
                top("description", "Description", "For whoever picks the scenario", EditorField.Input.PROSE),
                top("start", "Start", "08:00, if left out", EditorField.Input.TIME),
                top(
                        "turns",
                        "Turns",
                        "Each of " + fields.system().minutesPerTurn() + " minutes",
                        EditorField.Input.NUMBER),
                top("night", "Night", "Such as 21:00 to 05:00", EditorField.Input.TWO_TIMES),
                fields.offer(
                        YamlPath.of("map"),
                        ScenarioKey.of("credit", "Map credit", ScenarioKey.Kind.TEXT)
                                .hinted("Shown wherever the map is"))));
        ScenarioKey system = ScenarioKey.of("system", "Rule system", ScenarioKey.Kind.CHOICE)
                .needed()
                .among(systems.all().stream().map(RuleSystem::key).toList());
        String chosen = fields.draft().text(YamlPath.of(system.name()));
        general.add(fields.offer(new EditorField(
                YamlPath.of(system.name()),
                system,
                EditorField.Input.CHOICE,
                chosen.isEmpty() ? fields.system().key() : chosen,
                "")));
        return general;
    }

    private EditorField top(String name, String label, String hint, EditorField.Input input) {
        return fields.offer(
                YamlPath.of(name),
                ScenarioKey.of(name, label, ScenarioKey.Kind.TEXT).hinted(hint),
                input);
    }

    private RulePreset preset() {
        return fields.draft()
                .at(PRESET)
                .flatMap(entry -> ScenarioFault.ifSound(() -> entry.choice(RulePreset.class)))
                .orElse(RulePreset.FULL);
    }

    private List<Chapter> chapters() {
        return fields.catalogue().switchable().chapters().stream()
                .map(chapter -> new Chapter(
                        chapter.title().toString(),
                        chapter.rules().stream().map(this::switchOf).toList()))
                .toList();
    }

    private EditorField switchOf(Rule rule) {
        String hint = rule.text() + (rule.whenOff().isEmpty() ? "" : " When off: " + rule.whenOff());
        return fields.offer(
                RULES.then(rule.key()),
                ScenarioKey.of(rule.key(), rule.title().toString(), ScenarioKey.Kind.FLAG)
                        .hinted(hint),
                EditorField.Input.FLAG,
                preset().turnsOn(rule) ? "on" : "off");
    }

    /** Empty until the scenario is sound. Lines are counted within the orders. */
    Optional<List<Finding>> findings() {
        Optional<ScenarioEntry> orders = fields.draft()
                .at(YamlPath.of("orders"))
                .filter(entry -> !entry.value().isBlank());
        if (orders.isEmpty()) {
            return Optional.of(List.of());
        }
        ScenarioEntry fromOne = ScenarioEntry.ofKeys(
                "",
                List.of(new ScenarioEntry(
                        "orders", 1, 1, ScenarioEntry.Shape.TEXT, orders.get().value(), List.of())));
        return ScenarioFault.ifSound(() ->
                OrderFileCheck.of(
                                ScenarioFile.read(fields.draft().root().overlaidWith(fromOne), systems),
                                OrderFile.EMPTY)
                        .stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(Finding::line))
                        .toList());
    }

    @Override
    public FieldEdit.Outcome apply(FieldEdit edit) {
        if (edit.verb().equals("choose-preset")) {
            ScenarioEntry preset = ScenarioEntry.ofText("preset", edit.field("preset"));
            EditorFields.found(
                    ScenarioFault.ifSound(() -> preset.choice(RulePreset.class)).orElse(null));
            return new FieldEdit.Outcome(
                    fields.draft().with(RULES, ScenarioEntry.ofKeys("", List.of(preset))), edit.pick());
        }
        FieldEdit.Outcome outcome = edit.on(fields);
        if (edit.at().startsWith(RULES) && edit.field("value").equals("on")) {
            RuleCatalogue catalogue = fields.catalogue();
            RuleSwitches switches = catalogue.switches(rule ->
                    rule.key().equals(edit.at().last()) || switchOf(rule).is("on"));
            catalogue.conflicts(switches).stream().findFirst().ifPresent(conflict -> {
                throw Refusal.faulty(conflict);
            });
        }
        return outcome;
    }
}

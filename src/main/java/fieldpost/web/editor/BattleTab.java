package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.format.Manuscript;
import fieldpost.format.ScenarioFile;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.map.Place;
import fieldpost.orders.Names;
import fieldpost.orders.OrderFile;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.Finding;
import fieldpost.rulebook.Preset;
import fieldpost.rulebook.Rule;
import fieldpost.rulebook.Switches;
import fieldpost.simulation.Proofreading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What is neither ground nor forces: the title and times, objectives, house rules and stock orders. */
final class BattleTab implements FieldTab {
    private static final Trail RULES = Trail.of("rules");
    private static final Trail PRESET = RULES.then("preset");

    private final Blanks blanks;
    private final Manuscript manuscript;
    private final RuleSystems systems;

    record Chapter(String title, List<Blank> switches) {}

    BattleTab(Blanks blanks, RuleSystems systems) {
        this.blanks = blanks;
        this.manuscript = blanks.manuscript();
        this.systems = systems;
    }

    @Override
    public Map<String, Object> lay() {
        List<String> places = Leniently.map(manuscript)
                .map(map -> map.places().stream().map(Place::name).toList())
                .orElse(List.of());
        Key objectives = Key.of("objectives", "Objectives", Key.Kind.LIST)
                .eachWith(List.of(
                        Blanks.among(Key.of("place", "Place", Key.Kind.CHOICE).needed(), places),
                        Key.of("points", "Points", Key.Kind.NUMBER).hinted("1, if left out")));
        return Map.of(
                "general",
                        blanks.group(
                                Trail.of(),
                                general(),
                                blanks.system().scenarioKeys().scenario().stream()
                                        .filter(key -> !TypesTab.shows(key, blanks))
                                        .toList()),
                "places", places,
                "victory",
                        blanks.group(
                                Trail.of("victory"),
                                List.of(),
                                Stream.concat(Stream.of(objectives), blanks.system().scenarioKeys().victory().stream())
                                        .toList()),
                "preset", Names.of(preset()),
                "chapters", chapters(),
                "orders", top("orders", "Stock orders", "", Blank.Input.ORDERS));
    }

    private List<Blank> general() {
        List<Blank> general = new ArrayList<>(List.of(
                top("title", "Title", "", Blank.Input.LINE),
                top("description", "Description", "For whoever picks the scenario", Blank.Input.PROSE),
                top("start", "Start", "08:00, if left out", Blank.Input.TIME),
                top("turns", "Turns", "Each of " + blanks.system().minutesPerTurn() + " minutes", Blank.Input.NUMBER),
                top("night", "Night", "Such as 21:00 to 05:00", Blank.Input.TWO_TIMES)));
        Key system = Blanks.among(
                Key.of("system", "Rule system", Key.Kind.CHOICE).needed(),
                systems.all().stream().map(RuleSystem::key).toList());
        String chosen = Leniently.text(manuscript, Trail.of(system.name()));
        general.add(blanks.offer(new Blank(
                Trail.of(system.name()),
                system,
                Blank.Input.CHOICE,
                chosen.isEmpty() ? blanks.system().key() : chosen,
                "")));
        return general;
    }

    private Blank top(String name, String label, String hint, Blank.Input input) {
        return blanks.offer(Trail.of(name), Key.of(name, label, Key.Kind.TEXT).hinted(hint), input);
    }

    private Preset preset() {
        return manuscript
                .at(PRESET)
                .flatMap(entry -> Leniently.read(() -> entry.choice(Preset.class)))
                .orElse(Preset.FULL);
    }

    private List<Chapter> chapters() {
        return blanks.system().catalogue().chapters().stream()
                .map(chapter -> new Chapter(
                        chapter.title(),
                        chapter.rules().stream()
                                .filter(Rule::hasSwitch)
                                .map(this::switchOf)
                                .toList()))
                .filter(chapter -> !chapter.switches().isEmpty())
                .toList();
    }

    private Blank switchOf(Rule rule) {
        String hint = rule.text() + (rule.whenOff().isEmpty() ? "" : " When off: " + rule.whenOff());
        return blanks.offer(
                RULES.then(rule.key()),
                Key.of(rule.key(), rule.title(), Key.Kind.FLAG).hinted(hint),
                Blank.Input.FLAG,
                preset().turnsOn(rule) ? "on" : "off");
    }

    /** Empty until the scenario is sound. Lines are counted within the orders. */
    Optional<List<Finding>> findings() {
        Optional<Entry> orders =
                manuscript.at(Trail.of("orders")).filter(entry -> !entry.value().isBlank());
        if (orders.isEmpty()) {
            return Optional.of(List.of());
        }
        Entry fromOne = Entry.ofKeys(
                "",
                List.of(new Entry("orders", 1, 1, Entry.Shape.TEXT, orders.get().value(), List.of())));
        return Leniently.read(() ->
                Proofreading.of(ScenarioFile.read(manuscript.root().overlaidWith(fromOne), systems), OrderFile.EMPTY)
                        .stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(Finding::line))
                        .toList());
    }

    @Override
    public Edit.Outcome apply(Edit edit) {
        if (edit.verb().equals("choose-preset")) {
            Entry preset = Entry.ofText("preset", edit.field("preset"));
            Blanks.found(Leniently.read(() -> preset.choice(Preset.class)).orElse(null));
            return new Edit.Outcome(manuscript.with(RULES, Entry.ofKeys("", List.of(preset))), edit.pick());
        }
        Edit.Outcome outcome = edit.on(blanks);
        if (edit.at().startsWith(RULES) && edit.field("value").equals("on")) {
            Catalogue catalogue = blanks.system().catalogue();
            Switches switches = catalogue.switches(rule ->
                    rule.key().equals(edit.at().last()) || switchOf(rule).is("on"));
            catalogue.conflicts(switches).stream().findFirst().ifPresent(conflict -> {
                throw Refusal.faulty(conflict);
            });
        }
        return outcome;
    }
}

package fieldpost.server.game.setup;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** Fills the template {@code rule-builder} for one scenario, and writes its form into that scenario's own house rules. */
public final class RuleBuilder {
    private static final YamlPath RULES = YamlPath.of(RuleTopic.RULES);
    private static final int LONGEST_STEM = 36;

    private final ScenarioDraft draft;
    private final RuleSystem<?> system;
    private final ScenarioEntry file;
    private final List<RuleTopic> topics;

    /** What a rule does; or, if it is not sound, what is wrong with it. */
    public record Reading(String key, String title, String words, boolean sound) {}

    /** A fact with the values of which one must hold. A number has no choices. */
    public record Condition(ScenarioKey fact, List<String> choices, List<String> values) {}

    public RuleBuilder(ScenarioDraft draft, RuleSystems systems) {
        this.draft = draft;
        this.system = ScenarioFault.<RuleSystem<?>>ifSound(() -> systems.of(draft.root()))
                .orElse(systems.all().get(0));
        this.file = Refusal.unlessSound("", () -> ScenarioFile.withDefaults(draft.root(), system));
        this.topics = ScenarioFault.ifSound(() -> system.ruleTopics(file)).orElse(List.of());
    }

    /** None if the system has no rules as data. */
    public List<RuleTopic> topics() {
        return topics;
    }

    public List<Reading> rules() {
        return draft.items(RULES).stream()
                .map(rule -> reading(draft.at(rule).orElseThrow()))
                .toList();
    }

    /** The form of a rule that is there, or else a blank one. */
    public RuleForm formOf(String key) {
        return pathOf(key).map(rule -> RuleForm.of(draft, rule)).orElse(RuleForm.BLANK);
    }

    private Optional<YamlPath> pathOf(String key) {
        return draft.items(RULES).stream()
                .filter(rule -> !key.isEmpty() && Names.same(draft.text(rule.then("key")), key))
                .findFirst();
    }

    private Stream<RuleTopic> topicsOf(RuleForm form) {
        return topics.stream().filter(topic -> form.topics().contains(topic.key()));
    }

    public List<String> modifierHints(RuleForm form) {
        return topicsOf(form).map(RuleTopic::modifier).distinct().toList();
    }

    /** Those that all its topics know, and that it does not ask yet. */
    public List<ScenarioKey> furtherFacts(RuleForm form) {
        return topicsOf(form)
                .limit(1)
                .flatMap(topic -> topic.facts().stream())
                .filter(fact -> !form.when().containsKey(fact.name())
                        && topicsOf(form)
                                .allMatch(topic ->
                                        ScenarioKey.names(topic.facts()).contains(fact.name())))
                .toList();
    }

    /** A fact or value that does not suit is shown too, so that it can be taken out. */
    public List<Condition> conditions(RuleForm form) {
        return form.when().entrySet().stream()
                .map(asked -> {
                    ScenarioKey fact = Stream.concat(topicsOf(form), topics.stream())
                            .flatMap(topic -> topic.facts().stream())
                            .filter(known -> known.name().equals(asked.getKey()))
                            .findFirst()
                            .orElse(ScenarioKey.of(asked.getKey(), asked.getKey(), ScenarioKey.Kind.NUMBER));
                    return condition(fact, asked.getValue());
                })
                .toList();
    }

    private static Condition condition(ScenarioKey fact, List<String> values) {
        return switch (fact.kind()) {
            case FLAG ->
                new Condition(
                        fact,
                        List.of("yes", "no"),
                        values.stream()
                                .map(value -> ScenarioFault.ifSound(ScenarioEntry.ofText("", value)::flag)
                                                .orElse(false)
                                        ? "yes"
                                        : "no")
                                .toList());
            case CHOICE ->
                new Condition(
                        fact,
                        Stream.concat(fact.choices().stream(), values.stream())
                                .distinct()
                                .toList(),
                        values);
            default -> new Condition(fact, List.of(), values);
        };
    }

    public Reading readingOf(RuleForm form) {
        String wanted = form.topics().isEmpty()
                ? "Tick what the rule applies to."
                : conditions(form).stream()
                        .filter(condition -> condition.values().isEmpty())
                        .map(condition ->
                                "Give a value for “" + condition.fact().label() + "”.")
                        .findFirst()
                        .orElse(form.modifier().isEmpty() ? "Give the rule a modifier." : "");
        return wanted.isEmpty() ? reading(form.entry(keyOf(form))) : new Reading("", "", wanted, false);
    }

    /** By the same reading that a game makes of it. */
    private Reading reading(ScenarioEntry rule) {
        String key = rule.children().stream()
                .filter(member -> Names.same(member.name(), "key"))
                .map(member -> Names.key(member.value()))
                .findFirst()
                .orElse("");
        try {
            Rule read = system.catalogue(file.overlaidWith(
                            ScenarioEntry.ofKeys("", List.of(ScenarioEntry.ofList(RuleTopic.RULES, List.of(rule))))))
                    .find(key)
                    .orElseThrow(() -> new ScenarioFault("This rule system takes no house rules of your own."));
            return new Reading(key, read.title().toString(), read.text().toString(), true);
        } catch (ScenarioFault fault) {
            return new Reading(key, key, StringUtils.capitalize(fault.reason()), false);
        }
    }

    /** A rule keeps its key, by which switches and votes know it. A new one's is made of its title. */
    private String keyOf(RuleForm form) {
        if (!form.key().isEmpty()) {
            return form.key();
        }
        String words = Names.key(form.title()).replaceAll("[^a-z0-9]+", "-");
        String stem = words.substring(0, Math.min(words.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
        String key = stem.isEmpty() ? "own-rule" : stem;
        for (int number = 2;
                pathOf(key).isPresent() || system.catalogue().find(key).isPresent();
                number++) {
            key = (stem.isEmpty() ? "own-rule" : stem) + "-" + number;
        }
        return key;
    }

    /** The scenario with the rule, unless that is not sound. */
    public ScenarioDraft with(RuleForm form) {
        Reading reading = readingOf(form);
        if (!reading.sound()) {
            throw Refusal.faulty("The rule was not saved. " + reading.words());
        } else if (form.title().isEmpty() && form.key().isEmpty()) {
            throw Refusal.faulty("Give the rule a title.");
        }
        ScenarioEntry rule = form.entry(keyOf(form));
        return pathOf(form.key()).map(old -> draft.with(old, rule)).orElseGet(() -> draft.plus(RULES, rule));
    }

    /** Its switch goes with it. */
    public ScenarioDraft without(String key) {
        return pathOf(key)
                .map(rule -> draft.without(draft.items(RULES).size() == 1 ? RULES : rule)
                        .without(YamlPath.of("rules", key)))
                .orElse(draft);
    }
}

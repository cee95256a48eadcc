package fieldpost.server.game.setup;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.TypedText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.util.MultiValueMap;

/**
 * A house rule as it stands in the {@link RuleBuilder}, sound or not.
 *
 * @param key empty while the rule is new
 * @param when the values of each fact
 */
public record RuleForm(
        String key, String title, String text, List<String> topics, Map<String, List<String>> when, String modifier) {
    static final RuleForm BLANK = new RuleForm("", "", "", List.of(), Map.of(), "");
    private static final int MOST_FACTS = 50;

    /** A fact's values are sent as {@code is.FACT}. */
    public static RuleForm of(MultiValueMap<String, String> fields) {
        Map<String, List<String>> when = new LinkedHashMap<>();
        fields.getOrDefault("fact", List.of()).stream()
                .filter(fact -> !fact.isEmpty())
                .limit(MOST_FACTS)
                .forEach(fact -> when.put(
                        fact,
                        fields.getOrDefault("is." + fact, List.of()).stream()
                                .flatMap(typed -> Stream.of(typed.split("[\\s,]+")))
                                .filter(value -> !value.isEmpty())
                                .toList()));
        return new RuleForm(
                typed(fields, "key"),
                typed(fields, "title"),
                typed(fields, "text"),
                fields.getOrDefault("topic", List.of()),
                when,
                typed(fields, "modifier"));
    }

    private static String typed(MultiValueMap<String, String> fields, String name) {
        return TypedText.clean(Objects.toString(fields.getFirst(name), "")).strip();
    }

    static RuleForm of(ScenarioDraft draft, YamlPath rule) {
        Map<String, List<String>> when = new LinkedHashMap<>();
        draft.under(rule.then("when")).forEach(fact -> when.put(Names.key(fact.name()), valuesOf(fact)));
        return new RuleForm(
                draft.text(rule.then("key")),
                draft.text(rule.then("title")),
                draft.text(rule.then("text")),
                draft.at(rule.then("applies-to")).map(RuleForm::valuesOf).orElse(List.of()),
                when,
                draft.text(rule.then("modifier")).replaceFirst("^\\+", ""));
    }

    private static List<String> valuesOf(ScenarioEntry entry) {
        return (entry.shape() == ScenarioEntry.Shape.TEXT ? Stream.of(entry) : entry.children().stream())
                .map(value -> Names.key(value.value()))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    ScenarioEntry entry(String ownKey) {
        List<ScenarioEntry> facts = when.entrySet().stream()
                .map(fact -> oneOrMany(fact.getKey(), fact.getValue()))
                .toList();
        return ScenarioEntry.ofKeys(
                "the rule",
                Stream.of(
                                ScenarioEntry.ofText("key", ownKey),
                                ScenarioEntry.ofText("title", title),
                                ScenarioEntry.ofText("text", text),
                                oneOrMany("applies-to", topics),
                                ScenarioEntry.ofKeys("when", facts),
                                ScenarioEntry.ofText("modifier", modifier))
                        .filter(member ->
                                !member.value().isEmpty() || !member.children().isEmpty())
                        .toList());
    }

    private static ScenarioEntry oneOrMany(String name, List<String> values) {
        return values.size() == 1
                ? ScenarioEntry.ofText(name, values.get(0))
                : ScenarioEntry.ofList(
                        name,
                        values.stream()
                                .map(value -> ScenarioEntry.ofText(name, value))
                                .toList());
    }
}

package fieldpost.simulation.cases;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** A test of one field of an entry: {@code hex=0305}, {@code steps<5}, {@code text~"went to ground"}. */
record FieldCheck(String name, String operator, String value) {
    private static final Pattern TEST =
            Pattern.compile(" *([A-Za-z][A-Za-z-]*)(!=|!~|[=~<>])(?:\"([^\"]*)\"|([^ \"]+)) *");

    static List<FieldCheck> read(Line line, String text) {
        List<FieldCheck> tests = new ArrayList<>();
        Matcher test = TEST.matcher(text);
        for (int at = 0; at < text.length(); at = test.end()) {
            if (!test.region(at, text.length()).lookingAt()) {
                throw new ScenarioFault(
                        line.number(),
                        "\"" + text.substring(at).strip()
                                + "\" is no test. Write field=value, or use !=, <, >, ~ (contains) or !~.");
            }
            tests.add(new FieldCheck(
                    test.group(1), test.group(2), test.group(3) == null ? test.group(4) : test.group(3)));
        }
        return tests;
    }

    boolean passes(JsonNode entry) {
        String found = valueIn(entry);
        return switch (operator) {
            case "=" -> found.equals(value);
            case "!=" -> !found.equals(value);
            case "~" -> found.contains(value);
            case "!~" -> !found.contains(value);
            default ->
                isNumber(found)
                        && isNumber(value)
                        && Double.compare(Double.parseDouble(found), Double.parseDouble(value))
                                == (operator.equals("<") ? -1 : 1);
        };
    }

    private static boolean isNumber(String text) {
        return text.matches("-?[0-9]+(\\.[0-9]+)?");
    }

    /** A field; or of an event an input, the sum of all modifiers as "shift", or that of one rule or reason. */
    String valueIn(JsonNode entry) {
        if (entry.has(name)) {
            JsonNode field = entry.get(name);
            return field.isArray()
                    ? field.valueStream()
                            .map(item -> item.isValueNode() ? item.asString() : item.toString())
                            .collect(joining(","))
                    : field.isNull() ? "none" : field.asString();
        }
        Optional<String> input = entry.path("inputs")
                .valueStream()
                .filter(given -> is(given.path("name")))
                .map(given -> given.path("value").asString())
                .findFirst();
        return input.orElseGet(() -> !entry.has("modifiers")
                ? "none"
                : Integer.toString(entry.path("modifiers")
                        .valueStream()
                        .filter(modifier ->
                                name.equals("shift") || is(modifier.path("rule")) || is(modifier.path("reason")))
                        .mapToInt(modifier -> modifier.path("value").asInt())
                        .sum()));
    }

    private boolean is(JsonNode label) {
        return Names.key(label.asString().replace(",", "")).equals(name);
    }
}

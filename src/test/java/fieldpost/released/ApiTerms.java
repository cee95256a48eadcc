package fieldpost.released;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An OpenAPI description as lines, so that two can be compared. The names of schemas and operations do not count. */
final class ApiTerms {
    private final JsonNode description;
    private final Set<String> offers = new TreeSet<>();
    private final Map<String, String> demands = new TreeMap<>();

    ApiTerms(String json) {
        description = JsonMapper.shared().readTree(json);
        description
                .get("paths")
                .forEachEntry((path, item) ->
                        item.forEachEntry((method, operation) -> operation(method + " " + path, operation)));
    }

    /** Each route, parameter, body and field, and each again with its type. */
    Set<String> offers() {
        return offers;
    }

    /** What a request must now hold, and a program that was written against the earlier terms does not send. */
    List<String> demandsBeyond(ApiTerms earlier) {
        return demands.keySet().stream()
                .filter(demand -> !earlier.demands.containsKey(demand) && earlier.offers.contains(demands.get(demand)))
                .toList();
    }

    private void operation(String route, JsonNode operation) {
        offers.add(route);
        for (JsonNode parameter : operation.path("parameters")) {
            String name = route + " " + parameter.get("in").asString() + " "
                    + parameter.get("name").asString();
            schema(name, parameter.get("schema"), true);
            if (parameter.path("required").asBoolean(false)) {
                demands.put(name, route);
            }
        }
        if (operation.at("/requestBody/required").asBoolean(false)) {
            demands.put(route + " body", route);
        }
        operation
                .at("/requestBody/content")
                .forEachEntry((media, body) -> schema(route + " takes " + media + " $", body.path("schema"), true));
        operation.get("responses").forEachEntry((status, answer) -> {
            String name = route + " answers " + status;
            offers.add(name);
            answer.path("headers").forEachEntry((header, value) -> offers.add(name + " " + header));
            answer.path("content")
                    .forEachEntry((media, body) -> schema(name + " " + media + " $", body.path("schema"), false));
        });
    }

    private void schema(String name, JsonNode schema, boolean isSent) {
        offers.add(name);
        if (schema.has("$ref")) {
            schema(name, description.at(schema.get("$ref").asString().substring(1)), isSent);
        }
        schema.path("oneOf").forEach(choice -> schema(name, choice, isSent));
        if (schema.has("type")) {
            offers.add(name + ": " + schema.get("type") + schema.path("format").asString(""));
        }
        if (schema.has("items")) {
            schema(name + "[]", schema.get("items"), isSent);
        }
        schema.path("properties").forEachEntry((field, value) -> schema(name + "." + field, value, isSent));
        if (isSent) {
            schema.path("required").forEach(field -> demands.put(name + "." + field.asString(), name));
        }
    }
}

package fieldpost.files.tiled;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Tiled's files as trees, and the values in them. In XML all values are text, so these read either. */
final class TiledDocuments {
    static final int DEEPEST = 64;
    static final int MOST_VALUES = 1_000_000;

    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxTokenCount(MOST_VALUES)
                    .build())
            .build());

    private TiledDocuments() {}

    /** By its content, whatever the file is called. */
    static JsonNode read(byte[] file) {
        if (file.length > TiledMap.LONGEST) {
            throw new ScenarioFault("A Tiled file may be 8 MB long. Save its layers compressed.");
        }
        String text = TextFile.decode(file).strip();
        if (text.startsWith("<")) {
            return TmxReader.read(text);
        }
        if (!text.startsWith("{")) {
            throw new ScenarioFault(
                    text.isEmpty()
                            ? "The file is empty."
                            : "This is neither XML nor JSON. In Tiled, save the map as .tmx or .tmj.");
        }
        try {
            return JSON.readTree(text);
        } catch (StreamConstraintsException tooMuch) {
            throw new ScenarioFault(
                    "The file has too many values, or nests them too deeply. Save its layers compressed.");
        } catch (JacksonException broken) {
            throw new ScenarioFault(
                    broken.getLocation() == null ? 1 : broken.getLocation().getLineNr(), "this is not sound JSON.");
        }
    }

    static String text(JsonNode node, String key, String otherwise) {
        JsonNode value = node.path(key);
        return value.isValueNode() && !value.isNull() && !value.asString().isBlank()
                ? value.asString().strip()
                : otherwise;
    }

    static int number(JsonNode node, String key, String owner) {
        String text = text(node, key, "");
        if (!text.matches("-?[0-9]{1,9}")) {
            throw new ScenarioFault("The \"" + key + "\" of " + owner
                    + (text.isEmpty() ? " is missing." : " must be a whole number, not \"" + text + "\"."));
        }
        return Integer.parseInt(text);
    }

    static boolean flag(JsonNode node, String key, boolean otherwise) {
        return List.of("1", "true").contains(text(node, key, Boolean.toString(otherwise)));
    }

    static List<JsonNode> items(JsonNode node, String key) {
        return node.path(key).isArray() ? node.path(key).valueStream().toList() : List.of();
    }

    /** The first custom property with one of these names, in any letter case. */
    static Optional<String> property(JsonNode node, String... names) {
        return items(node, "properties").stream()
                .filter(property -> List.of(names).contains(Names.key(text(property, "name", ""))))
                .map(property -> text(property, "value", ""))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** Its height in contours. One that is no whole number is left out, with a note. */
    static OptionalInt height(JsonNode node, String owner, Collection<String> notes) {
        String height = property(node, "height", "elevation").orElse("");
        if (height.matches("-?[0-9]{1,3}(\\.0+)?")) {
            return OptionalInt.of((int) Double.parseDouble(height));
        }
        if (!height.isEmpty()) {
            notes.add("The height of " + owner + " is left out: \"" + height + "\" is no whole number of contours.");
        }
        return OptionalInt.empty();
    }
}

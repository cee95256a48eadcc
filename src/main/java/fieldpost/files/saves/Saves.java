package fieldpost.files.saves;

import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Stores plain records as versioned JSON: {@code {"format": 2, "value": …}}. */
public final class Saves {
    public static final int FORMAT = 2;
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(new EngineJsonModule())
            // Otherwise a component that was renamed with no upgrade step would be read as null.
            .enable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private record Envelope(int format, Object value) {}

    private Saves() {}

    /** A state, report, truth, frozen scenario, or any record of such things. */
    public static String write(Object value) {
        return JSON.writeValueAsString(new Envelope(FORMAT, value));
    }

    public static <T> T read(String json, Class<T> type) {
        JsonNode envelope = JSON.readTree(json);
        int format = envelope.path("format").asInt(0);
        if (format < 1 || format > FORMAT) {
            throw new IllegalArgumentException(
                    "This was saved in format " + format + ", and this Fieldpost reads " + FORMAT + ".");
        }
        JsonNode value = envelope.required("value");
        if (format == 1) {
            upgradeFirstFormat(value);
        }
        return JSON.treeToValue(value, type);
    }

    /**
     * Format 1 lacks a report's lost units, a request's workings, a finding's remedy and quote, a skirmish's
     * result, the contacts under way, waiting amendments, a returned opsheet's text, a condition's company or steps,
     * all that conditions remember but their uses, missions, a request's waivers, points already earned, a battery's illum,
     * and who plays a balance. No record's name is stored.
     */
    private static void upgradeFirstFormat(JsonNode node) {
        node.forEach(Saves::upgradeFirstFormat);
        if (node instanceof ObjectNode record) {
            addMinesAndTransport(record);
            addSkirmishConditions(record);
            if (record.path("heading").isObject() && record.path("briefing").isString()) {
                record.putArray("lost");

                record.path("requests").forEach(request -> ((ObjectNode) request).putArray("workings"));
            } else if (record.path("topic").isString()
                    && record.path("workings").isArray()) {
                record.putNull("hex").set("words", record.remove("text"));
            } else if (record.path("severity").isString() && record.path("line").isNumber()) {
                record.putNull("remedy").put("quote", "");
            } else if (record.path("duels").isArray() && record.path("holdings").isObject()) {
                record.putNull("result");
            } else if (record.path("openingRolls").isArray()) {
                record.putArray("earned");
            } else if (record.path("looks").isObject()
                    && record.path("numbered").isNumber()) {
                record.putArray("underWay");
            } else if (record.path("duties").isObject()
                    && record.path("returned").isArray()) {
                record.putArray("waitingAmendments");
                record.path("returned")
                        .forEach(back -> ((ObjectNode) back).putNull("sheet").set("date", back.path("turn")));
            } else if (record.path("uses").isArray() && record.path("sheet").isObject()) {
                ObjectNode triggers = record.putObject("triggers").set("uses", record.remove("uses"));
                triggers.putArray("runs");
                triggers.putArray("tasks");
                triggers.putObject("startingSteps");
            } else if (record.path("sectors").isObject()
                    && record.path("airPriority").isArray()) {
                record.putObject("missions");
            } else if (record.path("passed").isObject() && record.path("sheets").isArray()) {
                record.putObject("missions");
            } else if (record.path("scenario").isObject() && record.path("rule").isString()) {
                record.putArray("computerSides");
            } else if (record.path("highExplosive").isNumber()
                    && record.path("guns").isNumber()) {
                record.put("illum", 0);
            } else if (record.path("adjusted").isString()
                    || record.path("barrage").isObject()) {
                record.putArray("waived");
            } else if (record.path("hasPlans").isBoolean()) {
                boolean hasPlans = record.remove("hasPlans").asBoolean();
                record.set("players", JSON.valueToTree(hasPlans ? List.of("STOCK_PLANS") : List.of()));
            } else if (isCase(record, "LossesOver") || isCase(record, "UnderFire")) {
                record.put("company", "");
            } else if (isCase(record, "EnemyIn")) {
                record.put("over", 0);
            } else if (record.path("actors").isArray() && record.path("text").isString()) {
                // Its words are all that tells of a ruling that did not fit, which a turn in review must still point
                // out.
                boolean isIgnored = record.path("type").asString().equals(Event.RULING)
                        && record.path("text").asString().contains(" was ignored: ");
                String text = record.remove("text").asString();
                Words words = isIgnored
                        ? new Words("engine.wording", Event.IGNORED_RULING, Map.of(), text)
                        : Words.verbatim(text);
                record.set("words", JSON.valueToTree(words));
            }
        }
    }

    /** Format 1 has no mines, keeps riders apart from their roster, and does not report what a unit is aboard. */
    private static void addMinesAndTransport(ObjectNode record) {
        if (record.path("wire").isObject() && record.path("standoffs").isObject()) {
            record.putObject("mines")
                    .put("own", "")
                    .put("enemy", "")
                    .put("toPlace", 0)
                    .putArray("work");
        } else if (record.path("riders").isObject() && record.path("knowledge").isObject()) {
            record.put("minefields", "");
            ((ObjectNode) record.path("knowledge").path("roster")).set("riders", record.remove("riders"));
        } else if (record.path("fullSteps").isNumber() && record.path("remark").isString()) {
            record.put("aboard", "");
        }
    }

    private static void addSkirmishConditions(ObjectNode record) {
        if (record.path("charges").isBoolean() && record.path("range").isNumber()) {
            record.putArray("triggers");
        } else if (record.path("lastFired").isObject() && record.path("book").isObject()) {
            ObjectNode conditions = record.putObject("conditions");
            conditions.putArray("memories");
            conditions.putObject("firedOn");
        }
    }

    private static boolean isCase(ObjectNode record, String name) {
        return record.path("is").isString() && record.path("is").asString().equals(name);
    }

    /** The battle whose {@link Battle#state} was saved. */
    public static <S> Battle<S> resume(GameSetup<S> setup, String json, DiceSource luck) {
        return new Battle<>(setup, read(json, setup.system().stateType()), luck);
    }
}

package fieldpost.files.saves;

import fieldpost.engine.Event;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Format 1 lacks a report's lost units, a request's workings, a finding's remedy and quote, a skirmish's
 * result, the contacts under way, waiting amendments, a returned opsheet's text, a condition's company or steps,
 * all that conditions remember but their uses, missions, a request's waivers, points already earned, a battery's illum,
 * and who plays a balance. No record's name is stored.
 */
record FirstFormat(JsonMapper json) {
    void upgrade(JsonNode node) {
        node.forEach(this::upgrade);
        if (node instanceof ObjectNode record) {
            addMinesAndTransport(record);
            addSkirmishConditions(record);
            addWords(record);
            if (record.path("heading").isObject() && record.path("briefing").isString()) {
                record.putArray("lost");
                record.path("requests").forEach(request -> ((ObjectNode) request).putArray("workings"));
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
                record.set("players", json.valueToTree(hasPlans ? List.of("STOCK_PLANS") : List.of()));
            } else if (isCase(record, "LossesOver") || isCase(record, "UnderFire")) {
                record.put("company", "");
            } else if (isCase(record, "EnemyIn")) {
                record.put("over", 0);
            }
        }
    }

    /** Format 1 keeps what it tells as English text. */
    private void addWords(ObjectNode record) {
        if (record.path("topic").isString() && record.path("workings").isArray()) {
            record.putNull("hex").set("words", record.remove("text"));
        } else if (record.path("actors").isArray() && record.path("text").isString()) {
            // Only its words tell of a ruling that did not fit, which a turn in review must still point out.
            boolean isIgnored = record.path("type").asString().equals(Event.RULING)
                    && record.path("text").asString().contains(" was ignored: ");
            String text = record.remove("text").asString();
            Words words = isIgnored
                    ? new Words("engine.wording", Event.IGNORED_RULING, Map.of(), text)
                    : Words.verbatim(text);
            record.set("words", json.valueToTree(words));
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
}

package fieldpost.files.json;

import fieldpost.engine.Event;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Grid;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Working;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Report;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON that other programs are written against. It is spelled out, so that no renaming can change it. */
public final class ContractJson {
    static final int FORMAT = 1;
    private static final JsonMapper JSON = new JsonMapper();

    private ContractJson() {}

    /** {@code SIDE.json}. */
    public static String report(Report report, Grid grid) {
        return pretty(SideJson.of(report, grid));
    }

    /** {@code referee.json}. */
    public static String truth(Truth truth, Grid grid) {
        ObjectNode json = JSON.createObjectNode()
                .put("format", FORMAT)
                .put("turn", truth.turn())
                .put("first", truth.first());
        json.putPOJO("result", SideJson.ResultJson.of(truth.result()));
        ArrayNode units = json.putArray("units");
        truth.forces()
                .forEach(force -> force.units()
                        .forEach(unit -> units.addObject()
                                .put("side", force.side())
                                .setAll(JSON.<ObjectNode>valueToTree(SideJson.UnitJson.of(unit, grid)))));
        list(
                json,
                "holders",
                truth.holders(),
                (node, holder) -> node.put("place", holder.place()).put("side", holder.side()));
        list(json, "events", truth.events(), (node, event) -> event(node, event, grid));
        return pretty(json);
    }

    /** {@code {"findings": […]}}. */
    public static String findings(List<Finding> findings) {
        return pretty(FindingsJson.of(findings));
    }

    /** Any record, with the same bytes on every platform. */
    public static String pretty(Object value) {
        return JSON.writer()
                        .with(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                        .writeValueAsString(value)
                + "\n";
    }

    private static void event(ObjectNode node, Event event, Grid grid) {
        node.put("type", event.type()).put("side", event.side()).put("text", event.text());
        Double firepower = event.firepower();
        event.actors().forEach(node.putArray(firepower == null ? "units" : "firers")::add);
        event.targets().forEach(node.putArray("targets")::add);
        if (event.hex() != null) {
            node.put("hex", grid.label(event.hex()));
        }
        if (!event.path().isEmpty()) {
            event.path().stream().map(grid::label).forEach(node.putArray(firepower == null ? "path" : "from")::add);
        }
        if (firepower != null && firepower % 1 == 0) {
            node.put("firepower", firepower.intValue());
        } else if (firepower != null) {
            node.put("firepower", firepower);
        }
        Working working = event.working();
        if (working != null) {
            node.put("rule", working.rule()).put("result", working.result().toString());
            list(
                    node,
                    "inputs",
                    working.inputs(),
                    (input, given) -> input.put("name", given.name().toString())
                            .put("value", given.value().toString()));
            list(
                    node,
                    "modifiers",
                    working.modifiers(),
                    (modifier, applied) -> modifier.put("rule", applied.rule())
                            .put("value", applied.value())
                            .put("reason", applied.reason().toString()));
            working.dice().forEach(node.putArray("dice")::add);
        }
    }

    private static <T> void list(ObjectNode parent, String key, List<T> items, BiConsumer<ObjectNode, T> fill) {
        ArrayNode array = parent.putArray(key);
        items.forEach(item -> fill.accept(array.addObject(), item));
    }

    /** A part of a scenario as text, lists and maps. */
    public static Object plain(ScenarioEntry entry) {
        if (entry.shape() == ScenarioEntry.Shape.TEXT) {
            return entry.value();
        } else if (entry.shape() == ScenarioEntry.Shape.LIST) {
            return entry.items().stream().map(ContractJson::plain).toList();
        }
        Map<String, Object> members = new LinkedHashMap<>();
        entry.members().forEach(member -> members.put(member.name(), plain(member)));
        return members;
    }
}

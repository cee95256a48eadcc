package fieldpost.format;

import fieldpost.engine.Event;
import fieldpost.engine.Truth;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Report;
import fieldpost.fog.Result;
import fieldpost.map.Grid;
import fieldpost.orders.Names;
import fieldpost.rulebook.Finding;
import fieldpost.rulebook.Working;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON that other programs are written against. It is spelled out, so that no renaming can change it. */
public final class ContractJson {
    private static final int FORMAT = 1;
    private static final JsonMapper JSON = new JsonMapper();

    private ContractJson() {}

    /** {@code SIDE.json}. */
    public static String report(Report report, Grid grid) {
        ObjectNode json = JSON.createObjectNode()
                .put("format", FORMAT)
                .put("side", report.heading().side())
                .put("turn", report.heading().turn())
                .put("time", report.heading().time());
        list(json, "units", report.units(), (node, unit) -> unit(node, unit, grid));
        list(
                json,
                "contacts",
                report.contacts(),
                (node, contact) -> node.put("id", contact.id())
                        .put("hex", grid.label(contact.hex()))
                        .put("kind", contact.kind())
                        .put("strength", contact.strength())
                        .put("current", contact.current())
                        .put("lastSeenTurn", contact.lastSeenTurn()));
        list(
                json,
                "opsheets",
                report.opsheets(),
                (node, opsheet) -> node.put("formation", opsheet.formation())
                        .put("name", opsheet.name())
                        .put("inEffect", opsheet.inEffect())
                        .put("status", opsheet.status()));
        list(
                json,
                "requests",
                report.requests(),
                (node, request) -> node.put("id", request.id())
                        .put("formation", request.formation())
                        .put("status", Names.of(request.status()))
                        .put("reason", request.reason()));
        list(json, "findings", report.findings(), ContractJson::finding);
        list(
                json,
                "events",
                report.events(),
                (node, event) -> node.put("topic", Names.of(event.topic()))
                        .put("formation", event.formation())
                        .put("subject", event.subject())
                        .put("text", event.text()));
        result(json, report.result());
        return pretty(json);
    }

    /** {@code referee.json}. */
    public static String truth(Truth truth, Grid grid) {
        ObjectNode json = JSON.createObjectNode()
                .put("format", FORMAT)
                .put("turn", truth.turn())
                .put("first", truth.first());
        result(json, truth.result());
        ArrayNode units = json.putArray("units");
        truth.forces()
                .forEach(force ->
                        force.units().forEach(unit -> unit(units.addObject().put("side", force.side()), unit, grid)));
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
        ObjectNode json = JSON.createObjectNode();
        list(json, "findings", findings, ContractJson::finding);
        return pretty(json);
    }

    /** Any record, with the same bytes on every platform. */
    public static String pretty(Object value) {
        return JSON.writer()
                        .with(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                        .writeValueAsString(value)
                + "\n";
    }

    private static void unit(ObjectNode node, OwnUnit unit, Grid grid) {
        node.put("id", unit.id())
                .put("formation", unit.formation())
                .put("type", unit.type())
                .put("hex", grid.label(unit.hex()))
                .put("steps", unit.steps())
                .put("mode", unit.mode())
                .put("hidden", unit.hidden())
                .put("morale", unit.morale().isEmpty() ? "steady" : unit.morale())
                .put("opsheet", unit.opsheet())
                .put("inContact", unit.inContact())
                .put("reason", unit.remark().isEmpty() ? null : unit.remark());
    }

    private static void finding(ObjectNode node, Finding finding) {
        node.put("seat", finding.seat())
                .put("rule", finding.rule())
                .put("severity", Names.of(finding.severity()))
                .put("line", finding.line())
                .put("message", finding.message());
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
            node.put("rule", working.rule()).put("result", working.result());
            list(
                    node,
                    "inputs",
                    working.inputs(),
                    (input, given) -> input.put("name", given.name()).put("value", given.value()));
            list(
                    node,
                    "modifiers",
                    working.modifiers(),
                    (modifier, applied) -> modifier.put("rule", applied.rule())
                            .put("value", applied.value())
                            .put("reason", applied.reason()));
            working.dice().forEach(node.putArray("dice")::add);
        }
    }

    private static void result(ObjectNode json, @Nullable Result result) {
        if (result == null) {
            json.putNull("result");
        } else {
            json.putObject("result").put("winner", result.winner()).put("text", result.text());
        }
    }

    private static <T> void list(ObjectNode parent, String key, List<T> items, BiConsumer<ObjectNode, T> fill) {
        ArrayNode array = parent.putArray(key);
        items.forEach(item -> fill.accept(array.addObject(), item));
    }
}

package fieldpost.files.json;

import fieldpost.engine.map.Grid;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.files.json.FindingsJson.FindingJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code SIDE.json}: all that a side is told. Other programs are written against these names, which is why it does not
 * share the engine's records.
 */
public record SideJson(
        int format,
        String side,
        int turn,
        String time,
        List<UnitJson> units,
        List<ContactJson> contacts,
        List<OpsheetJson> opsheets,
        List<RequestJson> requests,
        List<FindingJson> findings,
        List<EventJson> events,
        @Nullable ResultJson result) {

    public static SideJson of(Report report, Grid grid) {
        return new SideJson(
                ContractJson.FORMAT,
                report.heading().side(),
                report.heading().turn(),
                report.heading().time(),
                report.units().stream().map(unit -> UnitJson.of(unit, grid)).toList(),
                report.contacts().stream()
                        .map(contact -> ContactJson.of(contact, grid))
                        .toList(),
                report.opsheets().stream().map(OpsheetJson::of).toList(),
                report.requests().stream().map(RequestJson::of).toList(),
                FindingsJson.of(report.findings()).findings(),
                report.events().stream().map(EventJson::of).toList(),
                ResultJson.of(report.result()));
    }

    /** The engine has empty text for what is absent, and this JSON has null. */
    static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }

    public record UnitJson(
            String id,
            String formation,
            String type,
            String hex,
            int steps,
            String mode,
            boolean hidden,
            String morale,
            @Nullable String opsheet,
            boolean inContact,
            @Nullable String reason,
            @Nullable String aboard) {
        static UnitJson of(OwnUnit unit, Grid grid) {
            return new UnitJson(
                    unit.id(),
                    unit.formation(),
                    Names.key(unit.type()),
                    grid.label(unit.hex()),
                    unit.steps(),
                    unit.mode(),
                    unit.hidden(),
                    unit.morale().isEmpty() ? "steady" : Names.key(unit.morale()),
                    unit.opsheet(),
                    unit.inContact(),
                    orNull(unit.remark().toString()),
                    orNull(unit.aboard()));
        }
    }

    public record ContactJson(String id, String hex, String kind, int strength, boolean current, int lastSeenTurn) {
        static ContactJson of(Contact contact, Grid grid) {
            return new ContactJson(
                    contact.id(),
                    grid.label(contact.hex()),
                    contact.kind(),
                    contact.strength(),
                    contact.current(),
                    contact.lastSeenTurn());
        }
    }

    public record OpsheetJson(String formation, String name, boolean inEffect, String text) {
        static OpsheetJson of(OpsheetStatus opsheet) {
            return new OpsheetJson(
                    opsheet.formation(),
                    opsheet.name(),
                    opsheet.inEffect(),
                    opsheet.status().toString());
        }
    }

    public record RequestJson(String id, String formation, String status, String reason) {
        static RequestJson of(RequestOutcome request) {
            return new RequestJson(
                    request.id(),
                    request.formation(),
                    Names.of(request.status()),
                    request.reason().toString());
        }
    }

    public record EventJson(
            String topic,
            @Nullable String formation,
            @Nullable String subject,
            String text) {
        static EventJson of(Observation event) {
            return new EventJson(
                    Names.of(event.topic()),
                    orNull(event.formation()),
                    orNull(event.subject().toString()),
                    event.text());
        }
    }

    public record ResultJson(@Nullable String winner, String text) {
        static @Nullable ResultJson of(@Nullable GameResult result) {
            return result == null
                    ? null
                    : new ResultJson(result.winner(), result.text().toString());
        }
    }
}

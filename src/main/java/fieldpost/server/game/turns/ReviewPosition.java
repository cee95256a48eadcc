package fieldpost.server.game.turns;

import fieldpost.engine.Battle;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How things stand at one moment, truly and as each side believes.
 *
 * @param reports in the order of the truth's forces
 */
record ReviewPosition(Truth truth, List<Report> reports) {

    static ReviewPosition of(Battle<?> battle) {
        Truth truth = battle.truth();
        return new ReviewPosition(
                truth,
                truth.forces().stream()
                        .map(force -> battle.view(force.side()).situation())
                        .toList());
    }

    /** As the side with that id knows it, or else as it is. */
    MapPicture picture(MapSheet sheet, String eyes) {
        return reports.stream()
                .filter(report -> report.heading().side().equals(eyes))
                .map(report -> sheet.showing(report, eyes))
                .findFirst()
                .orElseGet(() -> sheet.showing(truth));
    }

    /** What is in a hex, what each side takes to be there, and what may be put there. */
    List<RulingTopic> mattersAt(Hex hex, RulingClerk clerk) {
        List<RulingTopic> found = new ArrayList<>();
        List<RulingTopic> possible = new ArrayList<>();
        for (int number = 0; number < reports.size(); number++) {
            Report report = reports.get(number);
            String side = report.heading().side();
            String name = report.heading().sideName();
            StrengthUnit strength = report.heading().strength();
            truth.forces().get(number).units().stream()
                    .filter(unit -> unit.hex().equals(hex))
                    .forEach(unit -> found.add(new RulingTopic(
                            RulingTopic.Kind.UNIT,
                            side,
                            name + ": " + unit.id(),
                            describe(unit, strength),
                            clerk.on(side, unit))));
            report.contacts().stream()
                    .filter(contact -> contact.hex().equals(hex))
                    .forEach(contact -> found.add(new RulingTopic(
                            RulingTopic.Kind.CONTACT,
                            side,
                            name + ": contact " + contact.id(),
                            contact.kind() + ", put at " + strength.count(contact.strength()),
                            clerk.on(side, contact))));
            possible.add(new RulingTopic(RulingTopic.Kind.REPORT, side, "For " + name, "", clerk.on(side, hex)));
        }
        possible.stream().filter(matter -> !matter.proposals().isEmpty()).forEach(found::add);
        return found;
    }

    /** The turn's requests, and the reports themselves. */
    List<RulingTopic> mattersInReports(RulingClerk clerk) {
        List<RulingTopic> found = new ArrayList<>();
        for (Report report : reports) {
            String side = report.heading().side();
            String name = report.heading().sideName();
            for (RequestOutcome request : report.requests()) {
                found.add(new RulingTopic(
                        RulingTopic.Kind.REQUEST,
                        request.formation(),
                        name + ": request " + request.id() + ", " + Names.of(request.status()),
                        request.what() + ". " + request.reason(),
                        clerk.on(side, request)));
            }
            found.add(new RulingTopic(RulingTopic.Kind.REPORT, side, "Report to " + name, "", clerk.onReport(side)));
        }
        return found;
    }

    private static String describe(OwnUnit unit, StrengthUnit strength) {
        String steps = unit.steps() + " of " + strength.count(unit.fullSteps());
        return Stream.of(unit.typeInWords().toString(), steps, unit.mode(), unit.morale())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}

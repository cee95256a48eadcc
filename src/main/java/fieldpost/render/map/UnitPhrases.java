package fieldpost.render.map;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.view.UnitSymbol;
import java.util.stream.Stream;

/** How units and contacts are put into words, alike on the map and in the report. */
public final class UnitPhrases {
    private UnitPhrases() {}

    static String name(OwnUnit unit) {
        return unit.name().isEmpty() || unit.name().equals(unit.id())
                ? unit.id()
                : unit.id() + " (" + unit.name() + ")";
    }

    public static String steps(OwnUnit unit) {
        return unit.steps() + "/" + unit.fullSteps();
    }

    public static String state(OwnUnit unit) {
        return Stream.of(
                        unit.aboard().isEmpty() ? unit.mode().replace('-', ' ') : "aboard " + unit.aboard(),
                        unit.hidden() ? "hidden" : "",
                        unit.morale(),
                        unit.inContact() ? "in contact" : "")
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    public static String estimate(Contact contact, StrengthUnit strength) {
        String about = contact.strength() == 1 ? "" : "about ";
        return strength.pieces().contains(contact.kind())
                ? about
                        + Names.count(
                                contact.strength(), contact.symbol() == UnitSymbol.TRUCK ? "truck" : contact.kind())
                : contact.kind() + ", " + about + strength.count(contact.strength());
    }

    public static String age(Contact contact, int turn) {
        int turns = turn - contact.lastSeenTurn();
        if (contact.current()) {
            return "in sight";
        }
        return turns <= 0 ? "lost from sight this turn" : "last seen " + Names.count(turns, "turn") + " ago";
    }
}

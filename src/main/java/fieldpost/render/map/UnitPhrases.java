package fieldpost.render.map;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.stream.Stream;

/** How units and contacts are put into words, alike on the map and in the report. */
public final class UnitPhrases {
    private static final Texts TEXTS = new Texts("render.map");

    private UnitPhrases() {}

    static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }

    static Words title(OwnUnit unit) {
        String name = unit.name().isEmpty() || unit.name().equals(unit.id())
                ? unit.id()
                : unit.id() + " (" + unit.name() + ")";
        return say("unit", name, unit.typeInWords(), steps(unit), state(unit));
    }

    static Words title(Contact contact, ReportHeading heading) {
        return say(
                "contact", contact.id(), heading.strength().estimate(List.of(contact)), age(contact, heading.turn()));
    }

    public static String steps(OwnUnit unit) {
        return unit.steps() + "/" + unit.fullSteps();
    }

    public static Words state(OwnUnit unit) {
        return Words.series(Stream.of(
                        unit.aboard().isEmpty() ? Names.term(unit.mode()) : say("aboard", unit.aboard()),
                        unit.hidden() ? say("hidden") : Words.NONE,
                        Words.term(unit.morale()),
                        unit.inContact() ? say("in-contact") : Words.NONE)
                .filter(part -> !part.isEmpty())
                .toList());
    }

    public static Words age(Contact contact, int turn) {
        return say("age", contact.current(), Math.max(0, turn - contact.lastSeenTurn()));
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.SavedUnit;
import java.util.List;
import java.util.TreeMap;

/** All that a side knows between two turns. */
public record Knowledge(
        UnitRoster.Saved roster,
        List<Contact> contacts,
        Area smoke,
        KnownWire.Saved wire,
        KnownMines.Saved mines,
        Plans.Saved plans,
        ContactCounts.Saved standoffs,
        SupportRequests.Saved requests,
        Directives directives,
        CardHands.Saved cards) {

    public static Knowledge opening(List<SavedUnit> units, List<Battery> batteries, KnownMines.Saved mines) {
        return new Knowledge(
                new UnitRoster.Saved(units, new TreeMap<>(), new TreeMap<>()),
                List.of(),
                Area.NONE,
                KnownWire.Saved.NONE,
                mines,
                Plans.Saved.NONE,
                ContactCounts.Saved.NONE,
                new SupportRequests.Saved(batteries, List.of(), List.of(), List.of(), List.of()),
                Directives.NONE,
                CardHands.Saved.NONE);
    }

    public Knowledge with(UnitRoster.Saved other) {
        return new Knowledge(other, contacts, smoke, wire, mines, plans, standoffs, requests, directives, cards);
    }
}

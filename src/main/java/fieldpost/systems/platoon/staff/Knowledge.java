package fieldpost.systems.platoon.staff;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import java.util.List;
import java.util.TreeMap;

/** All that a side knows between two turns. */
public record Knowledge(
        Roster.Saved roster,
        List<Contact> contacts,
        Area smoke,
        Wire.Saved wire,
        Plans.Saved plans,
        Standoffs.Saved standoffs,
        Requests.Saved requests,
        Directives directives,
        Cards.Saved cards) {

    public static Knowledge opening(List<Unit.Saved> units, List<Battery> batteries) {
        return new Knowledge(
                new Roster.Saved(units, new TreeMap<>()),
                List.of(),
                Area.NONE,
                Wire.Saved.NONE,
                Plans.Saved.NONE,
                Standoffs.Saved.NONE,
                new Requests.Saved(batteries, List.of(), List.of(), List.of(), List.of()),
                Directives.NONE,
                Cards.Saved.NONE);
    }

    public Knowledge with(Roster.Saved other) {
        return new Knowledge(other, contacts, smoke, wire, plans, standoffs, requests, directives, cards);
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** How far the staff would have a carrier take troops on their journey, by what its side knows. */
public record Ride(Headquarters hq, Unit carrier, Journey journey) {
    /** A carrier that comes so near to a waypoint has passed it. From farther off the troops walk. */
    public static final int NEAR_ENOUGH = 2;

    /** Whether they must get down in a hex, for the enemy or for the fight ahead. */
    public boolean endsAt(Hex hex) {
        int within = hq.theatre().number(PlatoonNumber.DISMOUNT_WITHIN);
        return (journey.shortBy() > 0 && journey.goal().distanceTo(hex) <= journey.shortBy())
                || !hq.intelligence()
                        .near(hex, within, contact -> !UnitKind.isTrucks(contact))
                        .isEmpty();
    }

    /** Whether the carrier has any farther to take them. */
    public boolean goesOn() {
        Itinerary way = carriersWay();
        drive(way);
        return way.length() > 0;
    }

    /** A unit's whole way, aboard and then on foot. Empty unless it would ride farther than it walks in a move, and lose no time. */
    public Optional<Itinerary> ifWorthwhile(Unit load) {
        Itinerary riding = carriersWay();
        if (!load.isCarried()) {
            riding.beginLoading();
        }
        List<Area> rest = drive(riding);
        if (riding.length() <= (load.isCarried() ? 0 : load.allowance().whole() / 2)) {
            return Optional.empty();
        }
        riding.walkOn(load);
        walk(riding, rest);
        Itinerary walking = new Itinerary(hq, load, journey.plan().isCautious());
        walk(walking, journey.legs());
        return load.isCarried() || riding.moves() <= walking.moves() ? Optional.of(riding) : Optional.empty();
    }

    private Itinerary carriersWay() {
        return new Itinerary(hq, carrier, journey.plan().isCautious());
    }

    private Area ground() {
        return hq.boundaries().openTo(journey.plan());
    }

    /** Gives the legs that are left to walk. */
    private List<Area> drive(Itinerary way) {
        BiPredicate<Hex, Hex> mayStep =
                (from, to) -> !endsAt(from) && !hq.mines().enemy().contains(to);
        List<Area> legs = journey.legs();
        boolean goesOn = way.goTo(ground(), hq.map().whole(), mayStep);
        int leg = 0;
        while (goesOn
                && way.goTo(legs.get(leg), ground(), mayStep)
                && leg < legs.size() - 1
                && legs.get(leg).distanceTo(way.end()) <= NEAR_ENOUGH) {
            leg++;
        }
        return legs.subList(leg, legs.size());
    }

    private void walk(Itinerary way, List<Area> legs) {
        way.goTo(ground(), hq.map().whole());
        legs.forEach(leg -> way.goTo(leg, ground()));
    }
}

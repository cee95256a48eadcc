package fieldpost.systems.platoon.staff;

import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Takes an enemy who comes into sight for those of his kind who were lost from sight and could have got there, so that
 * one troop does not become a squadron. It goes by what the side has seen, and can be wrong.
 *
 * @param underWay the lost contacts that were on the move when last seen
 */
public record ContactTracking(Headquarters hq, Set<String> underWay) {

    /** Estimates differ, so what is left of an old contact is kept only if it is more than this share of it. */
    private static final int SHARE = 3;

    private static final int MOVING_OFF = 2;

    /**
     * Strikes so many steps of a sighting off the lost contacts, and gives the ids of those that account for it: none, if
     * much of it must be new.
     *
     * @param posture as it was seen
     */
    public List<String> account(Contact sighting, int steps, UnitMode posture, List<Contact> lost) {
        List<String> sources = new ArrayList<>();
        int left = steps;
        for (Contact old : lost.stream()
                .filter(each -> couldBe(each, sighting, posture))
                .sorted(Contact.likeliestAt(sighting.hex()))
                .toList()) {
            if (left > 0) {
                int rest = old.strength() - left;
                if (SHARE * rest > old.strength()) {
                    hq.intelligence().learn(old.withStrength(rest));
                } else {
                    hq.intelligence().forget(old);
                }
                sources.add(old.id());
                left = -rest;
            }
        }
        return SHARE * left > steps ? List.of() : sources;
    }

    private boolean couldBe(Contact old, Contact sighting, UnitMode posture) {
        UnitKind kind = UnitKind.of(sighting);
        if (kind != UnitKind.VEHICLE && !underWay.contains(old.id())) {
            // Men who were in position are there until they are seen to move off. To forget them would blind an attack.
            return UnitKind.of(old) == kind
                    && posture == UnitMode.MOVE
                    && old.hex().distanceTo(sighting.hex()) <= MOVING_OFF;
        }
        // Men who are found in position did not march there in this turn.
        int settling = posture == UnitMode.DUG_IN
                ? hq.theatre().number(PlatoonNumber.TURNS_TO_DIG_IN) + 1
                : posture == UnitMode.MOVE || kind == UnitKind.VEHICLE ? 0 : 1;
        int turns = hq.turn() - old.lastSeenTurn() + 1 - settling;
        boolean byRoad = hq.map().hasRoad(old.hex()) && hq.map().hasRoad(sighting.hex());
        return UnitKind.of(old) == kind
                && old.hex().distanceTo(sighting.hex()) <= turns * kind.pace() * (byRoad ? 2 : 1);
    }
}

package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.dice.Roll;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.umpire.SavedBattle;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.staff.Knowledge;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The truth between two turns.
 *
 * @param turn the next to be played
 * @param holders by objective, the side that holds it
 * @param earned what objectives have scored before the end
 * @param openingRolls the dice that made the opening position, until they go on the record of turn 0
 */
public record BattleState(
        int turn,
        List<Force> forces,
        List<Smoke> smoke,
        SortedMap<String, String> holders,
        List<Earned> earned,
        List<Roll> openingRolls,
        @Nullable GameResult result)
        implements SavedBattle {
    /**
     * One side's knowledge, and what the umpire keeps about that side.
     *
     * @param minefields those of its own that are really there
     *
     */
    public record Force(Knowledge knowledge, Sightings sightings, Secrets secrets, Area minefields) {
        /** Of a side that is right about its own mines. */
        public static Force of(Knowledge knowledge, Sightings sightings) {
            return new Force(
                    knowledge, sightings, Secrets.NONE, knowledge.mines().own());
        }
    }

    public record Earned(String side, String place, int points) {}

    public record Smoke(Hex hex, int lastTurn, String side) {}

    /**
     * What links a side's contacts to the enemy's units.
     *
     * @param marks by enemy unit that is spotted, its contact
     * @param looks by contact, how well it has been seen
     * @param underWay the lost contacts that were on the move when last seen
     * @param numbered how many contacts have been numbered
     */
    public record Sightings(
            SortedMap<String, String> marks, SortedMap<String, Look> looks, SortedSet<String> underWay, int numbered) {
        public static final Sightings NONE = new Sightings(new TreeMap<>(), new TreeMap<>(), new TreeSet<>(), 0);
    }

    /**
     * The best look that a side has had at a contact.
     *
     * @param doubt from 0 for an exact count
     * @param percent of the true strength that it reports
     */
    public record Look(int doubt, int percent) {}

    /**
     * The referee's standing rulings about a side.
     *
     * @param arrivals by unit, the turn in which it really arrives, where that is not the one promised
     * @param unannounced reinforcements that were never promised
     * @param entries by unit, the hex at which it really enters, where that is not the one promised
     */
    public record Secrets(
            SortedMap<String, Integer> arrivals, List<SavedUnit> unannounced, SortedMap<String, Hex> entries) {
        public static final Secrets NONE = new Secrets(new TreeMap<>(), List.of(), new TreeMap<>());
    }
}

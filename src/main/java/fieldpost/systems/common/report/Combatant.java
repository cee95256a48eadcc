package fieldpost.systems.common.report;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.ReportFacts.OwnStory;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * Own troops that fired, fought or were hit in this turn.
 *
 * @param hex where the fight was: the ground that was assaulted or fired at, or else their own
 * @param foes each at his strongest
 * @param losses by where they fell
 * @param account what it cost them, and whatever else is told of them alone
 */
public record Combatant(
        String formation,
        Words name,
        Hex hex,
        List<Contact> foes,
        Part part,
        Fortune fortune,
        SortedMap<Hex, Integer> losses,
        Fact account,
        List<Working> workings) {
    /** Of two sightings of one contact in a fight, the one before his losses. */
    public static final BinaryOperator<Contact> STRONGER = BinaryOperator.maxBy(comparingInt(Contact::strength));

    /** What they did, from the least to the most. */
    public enum Part {
        WAS_HIT,
        FIRED,
        EXCHANGED,
        DEFENDED,
        ATTACKED;

        public static Part inFirefight(boolean fired, boolean wasFiredOn) {
            return !fired ? WAS_HIT : wasFiredOn ? EXCHANGED : FIRED;
        }

        Part and(Part other) {
            return this != other && compareTo(EXCHANGED) < 0 && other.compareTo(EXCHANGED) < 0
                    ? EXCHANGED
                    : compareTo(other) >= 0 ? this : other;
        }
    }

    /** How it ended for them. */
    public enum Fortune {
        UNDECIDED,
        /** They were advancing, and went to ground or halted. */
        STOPPED,
        /** Some ran from fire. */
        BROKE,
        LOST,
        WON,
        /** Some close combats were won, and some lost. */
        MIXED;

        public Fortune and(Fortune other) {
            return EnumSet.of(this, other).equals(EnumSet.of(WON, LOST))
                    ? MIXED
                    : Collections.max(List.of(this, other));
        }
    }

    /** For troops that stand in one hex. */
    public static SortedMap<Hex, Integer> lossesAt(Hex hex, int lost) {
        return new TreeMap<>(lost == 0 ? Map.of() : Map.of(hex, lost));
    }

    /** A story of their own, under their name. */
    public static Fact under(Words name, Fact story) {
        return new OwnStory(name, story);
    }

    int lost() {
        return losses.isEmpty()
                ? 0
                : losses.values().stream().mapToInt(Integer::intValue).sum();
    }

    boolean foughtBeside(Combatant other, int hexes) {
        return formation.equals(other.formation)
                && (hex.distanceTo(other.hex) <= hexes
                        || Items.any(
                                foes,
                                foe -> Items.any(other.foes, his -> his.id().equals(foe.id()))));
    }
}

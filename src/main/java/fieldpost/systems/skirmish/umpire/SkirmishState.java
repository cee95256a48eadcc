package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.common.umpire.SavedBattle;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.staff.ConditionBook;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The truth between two turns.
 *
 * @param turn the next to be played
 * @param forces in the scenario’s order of sides
 * @param duels those that were tied, and go on
 * @param result null until the game ends
 */
public record SkirmishState(
        int turn,
        List<Force> forces,
        List<Duel> duels,
        ObjectiveHolders holdings,
        @Nullable GameResult result) implements SavedBattle {
    /** With the last turn in which each section fired or fought. */
    public record Force(
            List<Section> sections,
            OpsheetBook<SectionConduct> book,
            ConditionBook conditions,
            ContactBook sightings,
            SortedMap<String, Integer> lastFired) {
        static Force of(List<Section> sections) {
            return new Force(sections, OpsheetBook.empty(), ConditionBook.NONE, ContactBook.NONE, new TreeMap<>());
        }
    }

    /** A man in a melee. */
    public record Fighter(String side, String section, int man) {}

    /** It is a charge until its first round is fought. */
    public record Duel(Fighter attacker, Fighter defender, boolean isCharge) {
        Stream<Fighter> fighters() {
            return Stream.of(attacker, defender);
        }
    }
}

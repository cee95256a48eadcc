package fieldpost.engine;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened, as the referee sees it. No side is ever shown one.
 *
 * @param type such as {@code move}, {@code area-fire} or {@code morale}
 * @param side who acted; empty if neither did
 * @param actors the ids of that side's units that acted
 * @param targets the ids of the units that it fell on
 * @param path the hexes of a move, from its start; for a fire, those of the firers
 * @param firepower of a fire, after any halving
 *  @param episode the line under which a review folds it with its neighbours; null if it stands alone
 */
public record Event(
        String type,
        String side,
        List<String> actors,
        List<String> targets,
        @Nullable Hex hex,
        List<Hex> path,
        @Nullable Double firepower,
        Words words,
        @Nullable Working working,
        @Nullable String episode) {

    /** The type of an event in which a side's conditional instruction fired. A run of turns pauses at one. */
    public static final String CONDITION = "condition";

    /** The type of an event in which a side's plan failed. A run of turns pauses at one. */
    public static final String FAILURE = "failure";

    /** The type of an event in which a gap was cut in the wire of its hex. */
    public static final String WIRE = "wire";

    /** The type of an event in which the minefield of its hex was laid or cleared. */
    public static final String MINEFIELD = "minefield";

    /** The type of an event that says whether a side keeps the initiative. It sums up its episode. */
    public static final String INITIATIVE = "initiative";

    /** The type of an event that says how a close combat ended. It sums up its episode. */
    public static final String CLOSE_COMBAT = "close-combat";

    /** The type of an event that records a ruling. */
    public static final String RULING = "ruling";

    /** The key of the fact of a ruling that did not fit. */
    public static final String IGNORED_RULING = "ruling.ignored";

    public static Event of(String type, String side, Fact fact) {

        return new Event(type, side, List.of(), List.of(), null, List.of(), null, Words.of(fact), null, null);
    }

    public Event by(List<String> units) {
        return new Event(type, side, List.copyOf(units), targets, hex, path, firepower, words, working, episode);
    }

    public Event on(List<String> units) {
        return new Event(type, side, actors, List.copyOf(units), hex, path, firepower, words, working, episode);
    }

    public Event at(Hex target) {
        return new Event(type, side, actors, targets, target, path, firepower, words, working, episode);
    }

    public Event from(List<Hex> hexes) {
        return new Event(type, side, actors, targets, hex, List.copyOf(hexes), firepower, words, working, episode);
    }

    public Event withFirepower(double strength) {
        return new Event(type, side, actors, targets, hex, path, strength, words, working, episode);
    }

    public Event explainedBy(Working how) {
        return new Event(type, side, actors, targets, hex, path, firepower, words, how, episode);
    }

    public Event partOf(Words title) {
        return new Event(type, side, actors, targets, hex, path, firepower, words, working, title.toString());
    }

    public String text() {
        return words.toString();
    }

    boolean sumsUpEpisode() {
        return type.equals(INITIATIVE) || type.equals(CLOSE_COMBAT);
    }

    public boolean isIgnoredRuling() {
        return words.key().equals(IGNORED_RULING);
    }
}

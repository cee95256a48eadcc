package fieldpost.engine.map;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * A kind of ground that fills a hex. What it costs and how it protects is each rule system's matter.
 *
 * @param number its place among the scenario's kinds, by which a table finds its row
 * @param stands how many contours it rises above the ground, in the way of sight
 * @param colour as {@code #rrggbb}; empty if it has none of its own
 */
public record Terrain(
        int number, String key, char sign, int stands, String colour, Pattern pattern, Set<Trait> traits) {
    /** What rules ask of a kind beyond its numbers. */
    public enum Trait {
        CLEAR,
        WOODED,
        BUILT_UP,
        WATER,
        BROKEN,
        STEEP,
        FORTIFIED
    }

    /** The signs with which the map fills it. */
    public enum Pattern {
        NONE,
        HATCHING,
        SAND,
        ORCHARD,
        TREES,
        HOUSES,
        WAVES,
        ROCKS,
        PEAKS,
        FORT,
        REEDS,
        CROPS,
        SCRUB
    }

    public Terrain {
        Set<Trait> own = EnumSet.noneOf(Trait.class);
        own.addAll(traits);
        traits = Collections.unmodifiableSet(own);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}

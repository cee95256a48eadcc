package fieldpost.engine.map;

/**
 * A kind of thing that runs between hexes, such as a stream or a hedge.
 *
 * @param number its place among the scenario's kinds, by which a table finds its row
 * @param stands how many contours it rises above the higher of its two hexes, in the way of sight
 * @param colour as {@code #rrggbb}; empty if it has none of its own
 */
public record HexsideKind(int number, String key, int stands, String colour, Pattern pattern) {
    /** Each has a bit of an {@code int}. */
    public static final int MOST = 30;

    /** How the map draws it. */
    public enum Pattern {
        LINE,
        STREAM,
        RIVER,
        HEDGE,
        WALL,
        CLIFF,
        DITCH,
        FENCE
    }
}

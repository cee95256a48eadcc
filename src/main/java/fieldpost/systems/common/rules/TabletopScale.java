package fieldpost.systems.common.rules;

/** Turns a rule book's tabletop distances into hexes. Both are in the book's own unit, such as inches. */
public record TabletopScale(int hex) {
    /** The whole hexes that lie within a distance, and at least one. */
    public int hexes(int distance) {
        return Math.max(1, distance / hex);
    }
}

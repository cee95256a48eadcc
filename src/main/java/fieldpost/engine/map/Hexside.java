package fieldpost.engine.map;

/** The side between two neighbours. It is the same whichever is named first. */
public record Hexside(Hex one, Hex other) {
    public Hexside {
        if (one.compareTo(other) > 0) {
            Hex first = other;
            other = one;
            one = first;
        }
    }
}

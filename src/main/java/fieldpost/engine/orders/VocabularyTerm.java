package fieldpost.engine.orders;

/**
 * Something of a side's own that orders can name, by its id or its name.
 *
 * @param seat the seat that commands it
 */
public record VocabularyTerm(Sort sort, String id, String name, String seat) {
    public enum Sort {
        UNIT,
        COMPANY,
        FORMATION,
        /** What a side has off the map, such as a battery. */
        ASSET,
        SIDE
    }
}

package fieldpost.fog;

/**
 * A turn that one of a side's opsheets takes.
 *
 * @param cause the condition as it was written, or why the opsheet failed; else empty
 */
public record Incident(String formation, String opsheet, Kind kind, String cause) {
    public enum Kind {
        TAKES_EFFECT,
        CONDITION,
        FAILURE
    }
}

package fieldpost.engine.view;

/**
 * A turn that one of a side's opsheets takes.
 *
 * @param cause the condition as it was written, or why the opsheet failed; else empty
 */
public record OpsheetIncident(String formation, String opsheet, Kind kind, String cause) {
    public enum Kind {
        TAKES_EFFECT,
        CONDITION,
        FAILURE
    }
}

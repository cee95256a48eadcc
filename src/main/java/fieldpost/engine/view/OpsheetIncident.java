package fieldpost.engine.view;

import fieldpost.engine.wording.Words;

/**
 * A turn that one of a side's opsheets takes.
 *
 * @param cause the condition as it was written, or why the opsheet failed; else empty
 */
public record OpsheetIncident(String formation, String opsheet, Kind kind, Words cause) {
    public enum Kind {
        TAKES_EFFECT,
        CONDITION,
        FAILURE
    }
}

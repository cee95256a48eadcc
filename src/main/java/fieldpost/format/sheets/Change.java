package fieldpost.format.sheets;

/** One line of a preview. */
public record Change(Kind kind, String sheet, String subject, String detail) {
    public enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }
}

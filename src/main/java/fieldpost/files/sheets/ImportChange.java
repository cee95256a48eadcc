package fieldpost.files.sheets;

/** One line of a preview. */
public record ImportChange(Kind kind, String sheet, String subject, String detail) {
    public enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }
}

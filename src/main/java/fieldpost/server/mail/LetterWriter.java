package fieldpost.server.mail;

/** Writes the letters that were posted unwritten, since they take too long for the step that causes them. */
public interface LetterWriter {
    /** From what was given to {@link OutboxService#postUnwritten}. It may be asked again after a crash. */
    Letter write(String notes);
}

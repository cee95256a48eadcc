package fieldpost.web.commander;

import fieldpost.engine.Seat;
import fieldpost.orders.Grammar;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.web.form.StatementForm;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Orders as they are being written, in the form or as text.
 *
 * @param typed the text, while that view is open; else null
 */
record Pad(
        StatementForm blank,
        String seat,
        int turn,
        StatementForm form,
        @Nullable String typed) {
    /** Longer orders stay text: their form would have more fields than a request may carry. */
    static final int MOST_LINES = 150;

    static Pad blank(Grammar grammar, Grammar.Writer writer, Vocabulary offered, Seat seat, int turn) {
        StatementForm blank = StatementForm.blank(grammar, writer, offered);
        return new Pad(blank, seat.id(), turn, blank, null);
    }

    Pad posted(Map<String, String> fields) {
        String text = fields.get("text");
        return text == null ? holding(blank.posted(fields)) : asText(text);
    }

    Pad asForm(String text) {
        return fitsForm(text) ? holding(blank.plus(Submission.of(seat, turn, text))) : asText(text);
    }

    Pad asText(String text) {
        return new Pad(blank, seat, turn, blank, text);
    }

    Pad plus(String more) {
        return typed == null
                ? holding(form.plus(Submission.of(seat, turn, more)))
                : asText((typed.stripTrailing() + "\n\n" + more).stripLeading());
    }

    Pad edited(String command) {
        return switch (command) {
            case "as-text" -> asText(text());
            case "as-form" -> typed == null ? this : asForm(typed);
            default -> typed == null ? holding(form.edited(command, nameStem())) : this;
        };
    }

    public String text() {
        return typed == null ? form.text() : typed;
    }

    /** Whether it says what that text does, once the form has tidied both. */
    boolean holds(String other) {
        return text().equals(asForm(other).text());
    }

    public boolean isTooLongForForm() {
        return !fitsForm(text());
    }

    /** With the turn in it, a new name is unlikely to replace an earlier opsheet or request by chance. */
    private String nameStem() {
        return seat + "-t" + turn;
    }

    private static boolean fitsForm(String text) {
        return text.lines().filter(line -> !line.isBlank()).count() <= MOST_LINES;
    }

    private Pad holding(StatementForm filled) {
        return new Pad(blank, seat, turn, filled, null);
    }
}

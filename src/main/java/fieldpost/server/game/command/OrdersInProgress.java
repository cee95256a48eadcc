package fieldpost.server.game.command;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Report;
import fieldpost.server.web.statements.StatementForm;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Orders as they are being written, in the form or as text.
 *
 * @param typed the text, while that view is open; else null
 */
public record OrdersInProgress(
        StatementForm blank,
        String seat,
        int turn,
        StatementForm form,
        @Nullable String typed) {
    /** Longer orders stay text: their form would have more fields than a request may carry. */
    public static final int MOST_LINES = 150;

    public static OrdersInProgress blank(Grammar grammar, Report situation, Vocabulary offered, Seat seat, int turn) {
        StatementForm blank = StatementForm.blank(grammar, situation.writerAt(seat.id()), offered);
        return new OrdersInProgress(blank, seat.id(), turn, blank, null);
    }

    public OrdersInProgress posted(Map<String, String> fields) {
        String text = fields.get("text");
        return text == null ? holding(blank.posted(fields)) : asText(text);
    }

    public OrdersInProgress asForm(String text) {
        return fitsForm(text) ? holding(blank.plus(Submission.of(seat, turn, text))) : asText(text);
    }

    OrdersInProgress asText(String text) {
        return new OrdersInProgress(blank, seat, turn, blank, text);
    }

    /** In the view that is open. */
    public OrdersInProgress replacedBy(String text) {
        return typed == null ? asForm(text) : asText(text);
    }

    public OrdersInProgress plus(String more) {
        return typed == null
                ? holding(form.plus(Submission.of(seat, turn, more)))
                : asText((typed.stripTrailing() + "\n\n" + more).stripLeading());
    }

    /** A statement that ranks formations opens with the ranking that stands. */
    public OrdersInProgress edited(String command, Function<Syntax, List<String>> ranking) {
        return switch (command) {
            case "as-text" -> asText(text());
            case "as-form" -> typed == null ? this : asForm(typed);
            default -> typed == null ? holding(form.edited(command, nameStem(), ranking)) : this;
        };
    }

    public String text() {
        return typed == null ? form.text() : typed;
    }

    /** Whether it says what that text does, once the form has tidied both. */
    public boolean holds(String other) {
        return text().equals(asForm(other).text()) || text().strip().equals(other.strip());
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

    private OrdersInProgress holding(StatementForm filled) {
        return new OrdersInProgress(blank, seat, turn, filled, null);
    }
}

package fieldpost.engine;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.wording.Words;

/**
 * A referee's decision about one turn.
 *
 * @param text one statement of the system's grammar of rulings
 */
public record Ruling(String text, String reason) {
    public static final String SEAT = "referee";

    /** Ends the game with this turn. Every system offers it. */
    public static final Syntax END = Syntax.of("end game", Words.verbatim("End the game"), values -> new EndGame())
            .explained(Words.verbatim("This turn becomes the last, and the scores are counted after it."));

    public record EndGame() implements Order {}

    public ParsedOrders read(Grammar grammar, Vocabulary vocabulary) {
        return grammar.read(Submission.of(SEAT, 0, text), vocabulary);
    }
}

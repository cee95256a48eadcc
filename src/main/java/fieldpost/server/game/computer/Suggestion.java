package fieldpost.server.game.computer;

import fieldpost.engine.ComputerOrders;
import java.util.List;

/**
 * How a commander's request for a plan stands.
 *
 * @param text the plan as order text, with its reasons; empty until it is {@code READY}
 */
public record Suggestion(State state, String text) {

    public enum State {
        /** The queue is full. */
        BUSY,
        THINKING,
        READY,
        FAILED,
        /** The turn has closed, or the position has changed since he asked. */
        OVERTAKEN
    }

    static Suggestion of(State state) {
        return new Suggestion(state, "");
    }

    public List<String> reasons() {
        return ComputerOrders.reasonsIn(text);
    }

    public String statements() {
        return ComputerOrders.statementsIn(text);
    }
}

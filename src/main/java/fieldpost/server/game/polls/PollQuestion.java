package fieldpost.server.game.polls;

import fieldpost.engine.rules.Rule;
import fieldpost.server.game.balance.WinRates;
import org.jspecify.annotations.Nullable;

/** A poll's question. It tells nothing of who has voted: that would show who is at his desk on the other side. */
public record PollQuestion(
        Rule rule,
        boolean turnOn,
        String remark,
        State state,
        @Nullable WinRates rates) {
    public enum State {
        OPEN,
        CARRIED,
        LOST,
        WITHDRAWN
    }

    public String question() {
        return "Shall “" + rule.title() + "” be turned " + (turnOn ? "on" : "off") + "?";
    }
}

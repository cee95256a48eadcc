package fieldpost.server.game.polls;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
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

    public Words question() {
        return say(turnOn ? "poll.turn-on" : "poll.turn-off", rule.title());
    }
}

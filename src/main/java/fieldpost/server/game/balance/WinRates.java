package fieldpost.server.game.balance;

import static fieldpost.server.PageTexts.say;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.wording.Words;
import java.util.List;

/** All that players may be shown of a rule's balance: how often each side won with it on and off. */
public record WinRates(int games, List<Side> sides) {
    public record Side(String name, int winsOn, int winsOff) {}

    public String percent(int wins) {
        return Math.round(100f * wins / games) + "%";
    }

    public Words basis() {
        return say("rates.basis", games);
    }

    public String text() {
        return sides.stream()
                .map(side -> side.name() + ": " + percent(side.winsOn()) + " with the rule on, "
                        + percent(side.winsOff()) + " with it off.")
                .collect(joining("\n", basis() + ":\n", ""));
    }
}

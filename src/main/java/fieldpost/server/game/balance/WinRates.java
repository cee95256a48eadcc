package fieldpost.server.game.balance;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.mail.LetterTexts;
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

    /** For a letter: the basis, and then a line for each side. */
    public Words text() {
        return LetterTexts.say(
                "poll.rates",
                basis(),
                sides.stream()
                        .map(side -> LetterTexts.say(
                                "poll.rate", side.name(), percent(side.winsOn()), percent(side.winsOff())))
                        .toList());
    }
}

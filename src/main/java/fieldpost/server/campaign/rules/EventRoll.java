package fieldpost.server.campaign.rules;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Words;
import java.util.List;

/** The roll for an event before one battle, whether or not it came about. */
public record EventRoll(CampaignEvent event, boolean happened, String text, int morale, Working working) {
    boolean befell(String side) {
        return happened && event.side().equals(side);
    }

    /** The working, as a sentence. */
    public Words why() {
        List<Integer> dice = working.dice();
        return say(
                "campaign.roll",
                working.inputs().get(0).value(),
                dice.size(),
                dice.get(0),
                dice.get(dice.size() - 1),
                working.result());
    }
}

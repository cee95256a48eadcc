package fieldpost.server.campaign.rules;

import fieldpost.engine.rules.Working;
import java.util.stream.Collectors;

/** The roll for an event before one battle, whether or not it came about. */
public record EventRoll(CampaignEvent event, boolean happened, String text, int morale, Working working) {
    boolean befell(String side) {
        return happened && event.side().equals(side);
    }

    /** The working, as a sentence. */
    public String why() {
        return "Needs %s on a d6. Rolled %s: %s."
                .formatted(
                        working.inputs().get(0).value(),
                        working.dice().stream().map(String::valueOf).collect(Collectors.joining(", then ")),
                        working.result());
    }
}

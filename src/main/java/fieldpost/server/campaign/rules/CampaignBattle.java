package fieldpost.server.campaign.rules;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A battle that has begun.
 *
 * @param happenings what was rolled before it
 * @param outcome null while it is being fought
 */
public record CampaignBattle(
        List<EventRoll> happenings, @Nullable Outcome outcome) {
    /**
     * Sides are named by the campaign's ids.
     *
     * @param winner null for a draw
     * @param heroesOf the sides that used a hero
     */
    public record Outcome(@Nullable String winner, String text, List<String> heroesOf) {}

    public CampaignBattle endingIn(Outcome end) {
        return new CampaignBattle(happenings, end);
    }

    /** A debriefing opens the whole of a battle, so only one that is being fought has secrets. */
    CampaignBattle knownTo(Set<String> sides) {
        return outcome != null
                ? this
                : new CampaignBattle(
                        happenings.stream()
                                .filter(each -> each.event().open()
                                        || sides.contains(each.event().side()))
                                .toList(),
                        null);
    }

    int morale(String side) {
        return happenings.stream()
                .filter(each -> each.befell(side))
                .mapToInt(EventRoll::morale)
                .sum();
    }
}

package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Objective;
import fieldpost.systems.common.rules.SetUpAreas;
import java.util.List;

/**
 * What a side brings to a battle besides its men.
 *
 * @param seats the side and its formations
 * @param base the hex toward which it falls back
 * @param heroes how many it has left to use
 * @param morale added to each of its morale rolls
 */
public record SkirmishSide(
        String id,
        String briefing,
        List<VocabularyTerm> seats,
        Hex base,
        int heroes,
        int morale,
        List<Objective> objectives,
        SetUpAreas setUp) {

    public String name() {
        return nameOf(id);
    }

    public String nameOf(String seat) {
        return seats.stream()
                .filter(each -> each.id().equals(seat))
                .map(VocabularyTerm::name)
                .findFirst()
                .orElse(seat);
    }

    /** Whether its commander may deploy it. What the scenario or the referee has put outside its area stays there. */
    public boolean isFree(Section section) {
        return section.isOnField() && setUp.areaOf(section.badge().formation()).contains(section.hex());
    }
}

package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Objective;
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
        List<Objective> objectives) {

    public String name() {
        return seats.stream()
                .filter(seat -> seat.id().equals(id))
                .map(VocabularyTerm::name)
                .findFirst()
                .orElse(id);
    }
}

package fieldpost.systems.skirmish.rules;

import fieldpost.map.Hex;
import fieldpost.orders.Term;
import java.util.List;

/**
 * What a side brings to a battle besides its men.
 *
 * @param seats the side and its formations
 * @param base the hex toward which it falls back
 * @param heroes how many it has left to use
 * @param morale added to each of its morale rolls
 */
public record Camp(String id, String briefing, List<Term> seats, Hex base, int heroes, int morale) {

    public String name() {
        return seats.stream()
                .filter(seat -> seat.id().equals(id))
                .map(Term::name)
                .findFirst()
                .orElse(id);
    }
}

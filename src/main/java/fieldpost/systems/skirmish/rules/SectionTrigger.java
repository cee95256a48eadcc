package fieldpost.systems.skirmish.rules;

import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Order;

/**
 * A conditional instruction.
 *
 * @param section the one that is to act; empty for all of the opsheet
 * @param text as it was written
 */
public record SectionTrigger(Condition condition, String section, SectionResponse response, String text)
        implements Order {

    /** However it is spelt. */
    public boolean meansTheSameAs(SectionTrigger other) {
        return condition.equals(other.condition) && section.equals(other.section) && response.equals(other.response);
    }

    public boolean concerns(String id) {
        return section.isEmpty() || section.equals(id);
    }
}

package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.orders.Order;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.platoon.rules.HouseRule;
import java.util.List;

/**
 * What the referee has ruled about this turn's orders.
 *
 * @param returned opsheets sent back, with his comment
 */
public record OrderRulings(List<Waiver> waivers, List<ReturnedOpsheet> returned) {
    public static final OrderRulings NONE = new OrderRulings(List.of(), List.of());

    /** The rules whose errors he can waive: all that have a switch. */
    public static final List<String> WAIVABLE =
            HouseRule.CATALOGUE.switchable().rules().stream().map(Rule::key).toList();

    public record Waiver(String seat, String rule) implements Order {}
}

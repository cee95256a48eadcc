package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.platoon.rules.UnitMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where some units stand at the start.
 *
 * @param mode null for the one that the scenario gives each
 */
public record Deploy(List<String> who, Hex hex, @Nullable UnitMode mode, boolean hidden) implements Order {
    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<List<String>> WHO = Slots.units("Units or companies");
    private static final Slot<Hex> AT = Slots.hex("Hex").after("at");
    private static final Slot<UnitMode> MODE =
            Slots.choice("Mode", List.of(UnitMode.values())).optional();
    private static final Slot<Boolean> HIDDEN = Slots.flag("Hidden", "hidden");

    static final Syntax SYNTAX = BOOK.of(
            "deploy",
            values -> new Deploy(
                    values.of(WHO),
                    values.of(AT),
                    values.find(MODE).orElse(null),
                    values.find(HIDDEN).isPresent()),
            WHO,
            AT,
            MODE,
            HIDDEN);
}

package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;

/** How a barrage, suppression fire, a charge and the boarding of a train are ordered. */
final class SupplementSyntax {

    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<String> ID = Slots.word("Name");
    private static final Slot<String> BATTERY = Slots.asset("Battery", "BATTERY");
    private static final Slot<Hex> TARGET = Slots.hex("Target");
    private static final Slot<Integer> FROM =
            Slots.number("From turn", "TURN", 1, 999).after("from");
    private static final Slot<Integer> FOR =
            Slots.number("Number of turns", "TURNS", 1, 999).after("for");
    private static final Slot<String> UNIT = Slots.unit("Unit");

    static final Syntax BARRAGE = BOOK.of(
                    "barrage",
                    values -> new Barrage(
                            values.of(ID), values.of(BATTERY), values.of(TARGET), values.of(FROM), values.of(FOR)),
                    ID,
                    BATTERY,
                    TARGET,
                    FROM,
                    FOR)
            .about("request")
            .under(SupplementRule.PLANNED_BARRAGE);

    static final Syntax SUPPRESS = aimed("suppress", Purpose.SUPPRESS).under(SupplementRule.SUPPRESSION_FIRE);

    static final Syntax CHARGE = aimed("charge", Purpose.CHARGE).under(SupplementRule.POINTS_CLOSE_COMBAT);

    static final Syntax BOARD = aimed("board", Purpose.BREAK_IN).under(SupplementRule.POINTS_CLOSE_COMBAT);

    private SupplementSyntax() {}

    private static Syntax aimed(String keyword, Purpose purpose) {
        return BOOK.from(
                        keyword,
                        (unit, hex) -> new Instruction.For(unit, new Instruction.Aim(purpose, hex)),
                        UNIT,
                        TARGET)
                .about("unit");
    }
}

package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;

/** How a barrage, suppression fire, a charge and the boarding of a train are ordered. */
final class SupplementSyntax {

    private static final Slot<String> ID = Slots.word("Name");
    private static final Slot<String> BATTERY = Slots.asset("Battery");
    private static final Slot<Hex> TARGET = Slots.hex("Target");
    private static final Slot<Integer> FROM = Slots.number("From turn", 1, 999).after("from");
    private static final Slot<Integer> FOR =
            Slots.number("Number of turns", 1, 999).after("for");
    private static final Slot<String> UNIT = Slots.unit("Unit");

    static final Syntax BARRAGE = Syntax.of(
                    "barrage",
                    "Planned barrage",
                    values -> new Barrage(
                            values.of(ID), values.of(BATTERY), values.of(TARGET), values.of(FROM), values.of(FOR)),
                    ID,
                    BATTERY,
                    TARGET,
                    FROM,
                    FOR)
            .about("request")
            .explained(
                    "A battery of more than 75 mm fires without an observer. Whoever is under its shells tests morale.")
            .under(SupplementRule.PLANNED_BARRAGE);

    static final Syntax SUPPRESS = aimed("suppress", "Suppression fire", Purpose.SUPPRESS)
            .explained("A heavy weapon fires at cover that it sees. Whoever is where the fire lands tests morale.")
            .under(SupplementRule.SUPPRESSION_FIRE);

    static final Syntax CHARGE = aimed("charge", "Cavalry charge", Purpose.CHARGE)
            .explained("Cavalry rides at a spotted enemy, for 2 points more a figure.")
            .under(SupplementRule.POINTS_CLOSE_COMBAT);

    static final Syntax BOARD = aimed("board", "Board a train", Purpose.BREAK_IN)
            .explained(
                    "Infantry goes up to a stationary armoured train, spends a turn breaking in, and boards in the next.")
            .under(SupplementRule.POINTS_CLOSE_COMBAT);

    private SupplementSyntax() {}

    private static Syntax aimed(String keyword, String title, Purpose purpose) {
        return Syntax.from(
                        keyword,
                        title,
                        (unit, hex) -> new Instruction.For(unit, new Instruction.Aim(purpose, hex)),
                        UNIT,
                        TARGET)
                .about("unit");
    }
}

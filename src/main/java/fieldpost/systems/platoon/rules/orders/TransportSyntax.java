package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;

/** How units are told to get into carriers, and out again. */
public final class TransportSyntax {
    private enum Unloading {
        UNLOAD
    }

    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<String> UNIT = Slots.unit("Unit");
    private static final Slot<String> CARRIER = Slots.unit("Carrier").after("load");
    private static final Slot<Unloading> UNLOADING = Slots.choice("Action", List.of(Unloading.UNLOAD));

    public static final Syntax LOAD = BOOK.from(
            "unit.load", (unit, carrier) -> new Instruction.For(unit, new Instruction.Load(carrier)), UNIT, CARRIER);
    public static final Syntax UNLOAD = BOOK.from(
            "unit.unload", (unit, word) -> new Instruction.For(unit, new Instruction.Unload()), UNIT, UNLOADING);

    private TransportSyntax() {}
}

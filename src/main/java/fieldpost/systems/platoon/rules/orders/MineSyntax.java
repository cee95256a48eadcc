package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;

/** How mines are placed, laid and cleared. */
public final class MineSyntax {
    private enum Laying {
        LAY
    }

    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<List<Waypoint>> FIELDS = Slots.hexes("Hexes").after("at");
    private static final Slot<String> PIONEERS = Slots.unit("Pioneers");
    private static final Slot<Laying> LAYING = Slots.choice("Action", List.of(Laying.LAY));
    private static final Slot<Hex> TO_LAY = Slots.hex("Hex").optional();
    private static final Slot<Hex> TO_CLEAR = Slots.hex("Hex").after("clear");

    public static final Syntax DEPLOY = BOOK.from(
                    "deploy mines", hexes -> new DeployMines(Waypoint.union(hexes)), FIELDS)
            .onlyIn(Syntax.Time.OPENING);
    public static final Syntax LAY = BOOK.of(
            "unit.lay",
            values -> new Instruction.For(
                    values.of(PIONEERS), new Instruction.Lay(values.find(TO_LAY).orElse(null))),
            PIONEERS,
            LAYING,
            TO_LAY);
    public static final Syntax CLEAR = BOOK.from(
            "unit.clear", (unit, hex) -> new Instruction.For(unit, new Instruction.Clear(hex)), PIONEERS, TO_CLEAR);

    private MineSyntax() {}
}

package fieldpost.systems.platoon.rules.orders;

import static fieldpost.engine.orders.Syntax.Use.ONCE;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Grammar.Section;
import fieldpost.engine.orders.Grammar.Writer;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;

/** All that a commander may write. */
public final class OrderSyntax {
    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<String> UNIT = Slots.unit("Unit");
    private static final Slot<List<Waypoint>> WAY = Slots.route("To").after("move");
    private static final Slot<Boolean> CAUTIOUS = Slots.flag("Cautious", "cautious");
    private static final Slot<Instruction.Purpose> PURPOSE = Slots.choice(
            "Action", List.of(Instruction.Purpose.FIRE, Instruction.Purpose.SMOKE, Instruction.Purpose.OVERRUN));
    private static final Slot<Hex> HEX = Slots.hex("Hex");
    private static final Slot<Instruction.Change> CHANGE = Slots.choice("Action", List.of(Instruction.Change.values()));
    private static final Slot<String> COMPANY = Slots.unit("Company").after("follow");

    private static final Slot<List<String>> RANKING = Slots.formations("Formations, first to last");
    private static final Slot<Integer> SORTIES = Slots.number("Sorties", "SORTIES", 0, 99);
    private static final Slot<String> BATTERY = Slots.asset("Battery", "BATTERY");
    private static final Slot<String> FORMATION = Slots.formation("Formation");
    private static final Slot<Area> AREA = Slots.area("Area");
    private static final Slot<List<String>> WHO = Slots.units("Units or companies");
    private static final Slot<String> TO = Slots.formation("To").after("to");

    private static final List<Syntax> INSTRUCTIONS = List.of(
            BOOK.of(
                    "unit.move",
                    values -> new Instruction.For(
                            values.of(UNIT),
                            new Instruction.Move(
                                    values.of(WAY), values.find(CAUTIOUS).isPresent())),
                    UNIT,
                    WAY,
                    CAUTIOUS),
            BOOK.from(
                    "unit.aim",
                    (unit, purpose, hex) -> new Instruction.For(unit, new Instruction.Aim(purpose, hex)),
                    UNIT,
                    PURPOSE,
                    HEX),
            BOOK.from(
                    "unit.stance",
                    (unit, change) -> new Instruction.For(unit, new Instruction.Stance(change)),
                    UNIT,
                    CHANGE),
            BOOK.from(
                    "unit.follow",
                    (unit, company) -> new Instruction.For(unit, new Instruction.Follow(company)),
                    UNIT,
                    COMPANY),
            TransportSyntax.LOAD,
            TransportSyntax.UNLOAD,
            MineSyntax.LAY,
            MineSyntax.CLEAR,
            SupplementSyntax.SUPPRESS,
            SupplementSyntax.CHARGE,
            SupplementSyntax.BOARD);

    private static final List<Syntax> PRIORITIES = List.of(
            BOOK.from("priority artillery", Directive.ArtilleryPriority::new, RANKING)
                    .used(ONCE),
            BOOK.from("priority air", Directive.AirPriority::new, RANKING).used(ONCE),
            BOOK.from("priority interdiction", Directive.InterdictionShare::new, SORTIES)
                    .used(ONCE),
            BOOK.from("dedicate", Directive.Dedicate::new, BATTERY, FORMATION));

    private static final List<Syntax> ORGANISATION = List.of(
            BOOK.from("sector", Directive.Sector::new, FORMATION, AREA),
            BOOK.from("attach", Directive.Attach::new, WHO, TO));

    public static final Grammar GRAMMAR = new Grammar(List.of(
            // Before the set-up, which would take "mines" for a company.
            new Section("Mines", Writer.ANY_COMMANDER, List.of(MineSyntax.DEPLOY)),
            new Section("Set-up", Writer.DEPLOYING, List.of(Deploy.SYNTAX)),
            new Section(
                    "Opsheets",
                    Writer.FORMATION,
                    List.of(
                            OpsheetSyntax.OPSHEET,
                            OpsheetSyntax.START,
                            OpsheetSyntax.DECLARE_FAILURE,
                            OpsheetSyntax.CANCEL)),
            CardSyntax.HEADQUARTERS,
            CardSyntax.REGIMENT,
            new Section("Single units", Writer.FORMATION, INSTRUCTIONS),
            new Section(
                    "Artillery and air",
                    Writer.FORMATION,
                    List.of(SupportSyntax.ARTILLERY, SupportSyntax.AIR, SupplementSyntax.BARRAGE)),
            MissionOrder.SECTION,
            new Section("Priorities", Writer.OVERALL, PRIORITIES),
            new Section("Sectors and attachments", Writer.OVERALL, ORGANISATION),
            new Section("Interdiction", Writer.ANY_COMMANDER, List.of(SupportSyntax.INTERDICT))));

    private OrderSyntax() {}
}

package fieldpost.systems.platoon.umpire.rulings;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.AT;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.FORMATION;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;

import fieldpost.engine.Ruling;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Grammar.Section;
import fieldpost.engine.orders.Grammar.Writer;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the referee may rule. */
public final class RulingSyntax {
    /** A ruling about one side. */
    sealed interface OnSide extends Order {
        String side();
    }

    record Put(String side, String who, Hex hex) implements OnSide {}

    record Reschedule(String side, String who, int turn) implements OnSide {}

    record Reinforce(String side, String formation, String id, String type, Hex hex, int turn, String company)
            implements OnSide {}

    /** Whatever is null stays as it is. With 0 steps a unit is removed. */
    record Change(
            String side,
            String who,
            @Nullable Integer steps,
            @Nullable UnitMode mode,
            @Nullable Morale morale) implements OnSide {}

    record Overrule(String side, String request, boolean granted) implements OnSide {}

    record Mine(String side, Area hexes, boolean removed) implements OnSide {}

    record Weigh(String side, String contact, boolean significant) implements Order {}

    private enum Weight {
        SIGNIFICANT,
        INSIGNIFICANT
    }

    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<String> WHO = Slots.unit("Unit or company");
    private static final Slot<Integer> TURN =
            Slots.number("Turn", "TURN", 1, 999).after("turn");
    private static final Slot<String> ID = Slots.word("New unit's id");
    private static final Slot<String> TYPE = Slots.word("Type");
    private static final Slot<String> COMPANY =
            Slots.unit("Company").after("company").optional("");
    private static final Slot<Integer> STEPS =
            Slots.number("Steps", "STEPS", 1, 30).after("steps").optional();
    private static final Slot<UnitMode> MODE =
            Slots.choice("Mode", List.of(UnitMode.values())).after("mode").optional();
    private static final Slot<Morale> MORALE = Slots.choice(
                    "Morale", List.of(Morale.STEADY, Morale.SUPPRESSED, Morale.PARALYSED))
            .after("morale")
            .optional();
    private static final Slot<String> REQUEST = Slots.word("Request");
    private static final Slot<String> CONTACT = Slots.word("Contact");
    private static final Slot<Weight> WEIGHT = Slots.choice("It is", List.of(Weight.values()));
    private static final Slot<String> RULE = Slots.word("Rule");
    private static final Slot<List<Waypoint>> FIELDS = Slots.hexes("Hexes").after("at");

    private static final List<Syntax> UNITS = List.of(
            BOOK.from("place", Put::new, SIDE, WHO, AT),
            BOOK.of("change", RulingSyntax::change, SIDE, WHO, STEPS, MODE, MORALE),
            BOOK.from("remove", (side, who) -> new Change(side, who, 0, null, null), SIDE, WHO),
            BOOK.from("arrive", Reschedule::new, SIDE, WHO, TURN),
            BOOK.from("withhold", (side, who) -> new Reschedule(side, who, Unit.WITHHELD), SIDE, WHO),
            BOOK.of("reinforce", RulingSyntax::reinforce, SIDE, FORMATION, ID, TYPE, AT, TURN, COMPANY));

    private static final List<Syntax> MINES = List.of(
            BOOK.from("mine", (side, hexes) -> new Mine(side, Waypoint.union(hexes), false), SIDE, FIELDS),
            BOOK.from("unmine", (side, hexes) -> new Mine(side, Waypoint.union(hexes), true), SIDE, FIELDS));

    private static final List<Syntax> ORDERS = List.of(
            BOOK.from("grant", (side, request) -> new Overrule(side, request, true), SIDE, REQUEST),
            BOOK.from("refuse", (side, request) -> new Overrule(side, request, false), SIDE, REQUEST),
            BOOK.from(
                    "contact",
                    (side, contact, weight) -> new Weigh(side, contact, weight == Weight.SIGNIFICANT),
                    SIDE,
                    CONTACT,
                    WEIGHT),
            BOOK.from("waive", OrderRulings.Waiver::new, FORMATION, RULE)
                    .explained(
                            Words.verbatim(
                                    "This turn the seat's errors against that house rule are only warnings, and its orders are carried out.")),
            CommonRulingSyntax.RETURN.explained(
                    Words.verbatim("The old opsheet stands. Sent again, this one keeps its date.")));

    public static final Grammar GRAMMAR = new Grammar(List.of(
            new Section("Units and reinforcements", Writer.REFEREE, UNITS),
            new Section("Mines", Writer.REFEREE, MINES),
            new Section("Orders and requests", Writer.REFEREE, ORDERS),
            ReportRuling.SECTION,
            new Section("The game", Writer.REFEREE, List.of(Ruling.END))));

    private RulingSyntax() {}

    private static Order change(SlotValues values) {
        return new Change(
                values.of(SIDE),
                values.of(WHO),
                values.find(STEPS).orElse(null),
                values.find(MODE).orElse(null),
                values.find(MORALE).orElse(null));
    }

    private static Order reinforce(SlotValues values) {
        return new Reinforce(
                values.of(SIDE),
                values.of(FORMATION),
                values.of(ID),
                values.of(TYPE),
                values.of(AT),
                values.of(TURN),
                values.of(COMPANY));
    }
}

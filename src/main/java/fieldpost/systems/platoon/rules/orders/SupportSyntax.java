package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.platoon.rules.orders.Request.Mission;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How artillery and aircraft are asked for. */
final class SupportSyntax {
    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final Slot<String> ID = Slots.word("Name");
    private static final Slot<Hex> TARGET = Slots.hex("Target");
    private static final Slot<Optional<Hex>> HEX_OR_ENEMY = Slots.hexOr("Target", "enemy");
    private static final Slot<Mission> SHELL = Slots.choice("Shell", List.of(Mission.HE, Mission.SMOKE, Mission.ILLUM));
    private static final Slot<Mission> ATTACK = Slots.choice("Attack", List.of(Mission.AREA, Mission.POINT));
    private static final Slot<Integer> BATTERIES =
            Slots.number("Batteries", "BATTERIES", 1, 99).optional(1);
    private static final Slot<Integer> SORTIES = Slots.number("Sorties", "SORTIES", 1, 99);
    private static final Slot<Integer> FROM =
            Slots.number("From turn", "TURN", 0, 999).after("from").optional(0);
    private static final Slot<Integer> FOR =
            Slots.number("For turns", "TURNS", 1, 999).after("for").optional(1);
    private static final Slot<Area> AREA = Slots.area("Area");
    private static final Slot<List<String>> KINDS =
            Slots.words("Preferred targets").after("targets").optional(List.of());

    static final Syntax ARTILLERY = artillery(TARGET, Action.Strike::at).about("request");
    static final Syntax AIR = air(TARGET, Action.Strike::at).about("request");
    static final Syntax CALL_ARTILLERY = artillery(HEX_OR_ENEMY, SupportSyntax::aimed);
    static final Syntax CALL_AIR = air(HEX_OR_ENEMY, SupportSyntax::aimed);
    static final Syntax INTERDICT = BOOK.from("interdict", Interdict::new, SORTIES, AREA, KINDS);

    private SupportSyntax() {}

    private static <T> Syntax artillery(Slot<T> target, BiFunction<Action.Strike, T, Order> aim) {
        Function<SlotValues, Action.Strike> strike = values -> new Action.Strike(
                values.of(ID), values.of(SHELL), values.of(BATTERIES), values.of(FROM), values.of(FOR));
        return BOOK.of(
                "artillery",
                values -> aim.apply(strike.apply(values), values.of(target)),
                ID,
                target,
                SHELL,
                BATTERIES,
                FROM,
                FOR);
    }

    private static <T> Syntax air(Slot<T> target, BiFunction<Action.Strike, T, Order> aim) {
        Function<SlotValues, Action.Strike> strike =
                values -> new Action.Strike(values.of(ID), values.of(ATTACK), values.of(SORTIES), values.of(FROM), 1);
        return BOOK.of(
                "air", values -> aim.apply(strike.apply(values), values.of(target)), ID, target, SORTIES, ATTACK, FROM);
    }

    private static Order aimed(Action.Strike strike, Optional<Hex> target) {
        return target.<Order>map(strike::at).orElse(strike);
    }
}

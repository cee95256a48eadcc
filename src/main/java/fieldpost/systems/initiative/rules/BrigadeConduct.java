package fieldpost.systems.initiative.rules;

import static fieldpost.systems.common.rules.StandingOpsheetSyntax.all;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What an opsheet says beyond its route and objective. */
public record BrigadeConduct(List<Preference> targets, boolean closes, boolean rallies, boolean holdsFire) {
    private static final SyntaxBook BOOK = new SyntaxBook("initiative");
    public static final BrigadeConduct WITHOUT_ORDERS = new BrigadeConduct(List.of(), false, false, false);

    /** A way to choose among targets. */
    public enum Preference {
        NEAREST,
        WEAKEST,
        STRONGEST,
        TANKS,
        ANTI_TANK,
        HEAVY_WEAPONS,
        INFANTRY;

        private int rank(Contact target, Hex from) {
            return switch (this) {
                case NEAREST -> from.distanceTo(target.hex());
                case WEAKEST -> target.strength();
                case STRONGEST -> -target.strength();
                case TANKS, ANTI_TANK, HEAVY_WEAPONS, INFANTRY -> Arm.of(target).contains(Arm.valueOf(name())) ? 0 : 1;
            };
        }
    }

    private enum Flag implements Order {
        CLOSE,
        RALLY,
        HOLD_FIRE
    }

    private record Targets(List<Preference> order) implements Order {}

    private static final Slot<Preference> FIRST = Slots.choice("First", List.of(Preference.values()));
    private static final Slot<Preference> SECOND = Slots.choice("Among those", List.of(Preference.values()))
            .after("then")
            .optional();
    private static final Slot<Preference> THIRD = Slots.choice("And among those", List.of(Preference.values()))
            .after("then")
            .optional();

    public static final StandingOpsheetSyntax<BrigadeConduct> FORM = new StandingOpsheetSyntax<>(
            InitiativeRule.STANDING_ORDERS,
            List.of(
                    BOOK.of("targets", BrigadeConduct::targetsIn, FIRST, SECOND, THIRD)
                            .used(Syntax.Use.ONCE),
                    BOOK.of("close", values -> Flag.CLOSE).used(Syntax.Use.ONCE),
                    BOOK.of("rally", values -> Flag.RALLY).used(Syntax.Use.ONCE),
                    BOOK.of("hold-fire", values -> Flag.HOLD_FIRE).used(Syntax.Use.ONCE)),
            BrigadeConduct::of);

    public static final Grammar GRAMMAR = new Grammar(List.of(FORM.section(), MissionOrder.SECTION));

    private static Targets targetsIn(SlotValues values) {
        return new Targets(Stream.of(FIRST, SECOND, THIRD)
                .flatMap(slot -> values.find(slot).stream())
                .toList());
    }

    private static BrigadeConduct of(List<Order> clauses) {
        return new BrigadeConduct(
                all(clauses, Targets.class)
                        .flatMap(targets -> targets.order().stream())
                        .toList(),
                clauses.contains(Flag.CLOSE),
                clauses.contains(Flag.RALLY),
                clauses.contains(Flag.HOLD_FIRE));
    }

    /** The best target first, for a battalion in a hex. */
    public Comparator<Contact> ranking(Hex from) {
        return Stream.concat(targets.stream(), Stream.of(Preference.NEAREST))
                .map(preference -> Comparator.<Contact>comparingInt(target -> preference.rank(target, from)))
                .reduce(Comparator::thenComparing)
                .orElseThrow()
                .thenComparing(Contact::hex);
    }
}

package fieldpost.systems.initiative.umpire;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.UNIT;
import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.initiative.staff.Division;
import java.util.Optional;

/** Applies the referee's rulings to a turn. */
public final class InitiativeRulings extends CommonRulings<Division> {
    private record Restore(String side, String unit, int stands) implements Order {}

    private static final SyntaxBook BOOK = new SyntaxBook("initiative");
    private static final Slot<Integer> STANDS =
            Slots.number("Stands", "STANDS", 1, 9).after("stands");

    public static final Grammar GRAMMAR =
            CommonRulingSyntax.grammar(BOOK.from("change", Restore::new, SIDE, UNIT, STANDS));

    private final InitiativeBattlefield field;

    InitiativeRulings(InitiativeBattlefield field) {
        super(field, GRAMMAR);
        this.field = field;
    }

    @Override
    protected Vocabulary vocabulary(Division side) {
        return side.vocabulary();
    }

    @Override
    protected Optional<Words> carryOut(Order order) {
        if (order instanceof CommonRulingSyntax.Put put) {
            return place(new FieldedBattalion(field.army(put.side()), put.unit()), put.hex());
        } else if (order instanceof Restore restore) {
            return restore(new FieldedBattalion(field.army(restore.side()), restore.unit()), restore.stands());
        } else if (order instanceof CommonRulingSyntax.Remove remove) {
            field.destroy(new FieldedBattalion(field.army(remove.side()), remove.unit()));
        } else if (order instanceof CommonRulingSyntax.Tell tell) {
            field.army(tell.side()).journal().tell(Observation.Topic.HEADLINE, "", Words.verbatim(tell.text()));
        }
        return Optional.empty();
    }

    private Optional<Words> place(FieldedBattalion unit, Hex hex) {
        String label = field.rules().map().label(hex);
        if (unit.now().stands() == 0) {
            return Optional.of(say("ruling.destroyed", unit.id()));
        } else if (!field.rules().canStand(hex)) {
            return Optional.of(say("hex.barred", label));
        } else if (field.armies().stream()
                .flatMap(side -> FieldedBattalion.of(side).stream())
                .anyMatch(other -> !other.equals(unit) && other.hex().equals(hex))) {
            return Optional.of(say("ruling.hex-taken", label));
        }
        unit.side().update(unit.now().at(hex));
        return Optional.empty();
    }

    private static Optional<Words> restore(FieldedBattalion unit, int stands) {
        if (unit.now().stands() == 0) {
            return Optional.of(say("ruling.destroyed", unit.id()));
        } else if (stands > unit.now().type().stands()) {
            return Optional.of(
                    say("ruling.full-strength", unit.id(), unit.now().type().stands()));
        }
        unit.side().update(unit.now().withStands(stands));
        return Optional.empty();
    }
}

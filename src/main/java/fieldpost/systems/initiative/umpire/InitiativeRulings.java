package fieldpost.systems.initiative.umpire;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.UNIT;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Verbatim;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.initiative.staff.Division;
import java.util.Optional;

/** Applies the referee's rulings to a turn. */
public final class InitiativeRulings extends CommonRulings<Division> {
    private record Restore(String side, String unit, int stands) implements Order {}

    private static final Slot<Integer> STANDS = Slots.number("Stands", 1, 9).after("stands");

    public static final Grammar GRAMMAR =
            CommonRulingSyntax.grammar(Syntax.from("change", "Change a battalion", Restore::new, SIDE, UNIT, STANDS)
                    .explained("Sets its stands before the turn is played. The rest are in the rally zone."));

    private final InitiativeBattlefield board;

    InitiativeRulings(InitiativeBattlefield board) {
        super(board, GRAMMAR);
        this.board = board;
    }

    @Override
    protected Vocabulary vocabulary(Division side) {
        return side.vocabulary();
    }

    @Override
    protected Optional<String> carryOut(Order order) {
        if (order instanceof CommonRulingSyntax.Put put) {
            return place(new FieldedBattalion(board.army(put.side()), put.unit()), put.hex());
        } else if (order instanceof Restore restore) {
            return restore(new FieldedBattalion(board.army(restore.side()), restore.unit()), restore.stands());
        } else if (order instanceof CommonRulingSyntax.Remove remove) {
            board.destroy(new FieldedBattalion(board.army(remove.side()), remove.unit()));
        } else if (order instanceof CommonRulingSyntax.Tell tell) {
            board.army(tell.side()).diary().tell(Observation.Topic.HEADLINE, "", new Verbatim(tell.text()));
        }
        return Optional.empty();
    }

    private Optional<String> place(FieldedBattalion piece, Hex hex) {
        String label = board.table().map().label(hex);
        if (piece.now().stands() == 0) {
            return Optional.of(piece.id() + " has been destroyed.");
        } else if (!board.table().canStand(hex)) {
            return Optional.of("No battalion can stand in " + label + ".");
        } else if (board.armies().stream()
                .flatMap(side -> FieldedBattalion.of(side).stream())
                .anyMatch(other -> !other.equals(piece) && other.hex().equals(hex))) {
            return Optional.of("Another battalion stands in " + label + ".");
        }
        piece.side().update(piece.now().at(hex));
        return Optional.empty();
    }

    private static Optional<String> restore(FieldedBattalion piece, int stands) {
        if (piece.now().stands() == 0) {
            return Optional.of(piece.id() + " has been destroyed.");
        } else if (stands > piece.now().type().stands()) {
            return Optional.of(piece.id() + " has " + piece.now().type().stands() + " stands at full strength.");
        }
        piece.side().update(piece.now().withStands(stands));
        return Optional.empty();
    }
}

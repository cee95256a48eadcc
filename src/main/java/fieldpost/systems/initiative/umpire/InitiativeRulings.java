package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Observation;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.initiative.staff.Division;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies the referee's rulings to a turn. */
public final class InitiativeRulings {
    private record Restore(String side, String unit, int stands) implements Order {}

    private static final Slot<String> SIDE = Slots.side("Side");
    private static final Slot<String> UNIT = Slots.unit("Unit");
    private static final Slot<Integer> STANDS = Slots.number("Stands", 1, 9).after("stands");

    public static final Grammar GRAMMAR = CommonRulings.grammar(Syntax.of(
                    "change",
                    "Change a battalion",
                    values -> new Restore(values.of(SIDE), values.of(UNIT), values.of(STANDS)),
                    SIDE,
                    UNIT,
                    STANDS)
            .explained("Sets its stands before the turn is played. The rest are in the rally zone."));

    private final InitiativeBattlefield board;
    private final Map<String, Vocabulary> names = new LinkedHashMap<>();
    private boolean endsGame;

    InitiativeRulings(InitiativeBattlefield board) {
        this.board = board;
        board.sides().forEach(side -> names.put(side.id(), side.vocabulary()));
    }

    boolean endsGame() {
        return endsGame;
    }

    List<Finding> apply(Ruling ruling) {
        List<Finding> faults = CommonRulings.apply(ruling, GRAMMAR, names, this::carryOut);
        board.log(CommonRulings.logged(ruling, faults));
        return faults;
    }

    private Optional<String> carryOut(Order order) {
        if (order instanceof CommonRulings.Put put) {
            return place(new FieldedBattalion(side(put.side()), put.unit()), put.hex());
        } else if (order instanceof Restore restore) {
            return restore(new FieldedBattalion(side(restore.side()), restore.unit()), restore.stands());
        } else if (order instanceof CommonRulings.Remove remove) {
            board.destroy(new FieldedBattalion(side(remove.side()), remove.unit()));
        } else if (order instanceof CommonRulings.Tell tell) {
            side(tell.side()).diary().tell(Observation.Topic.HEADLINE, "", tell.text());
        } else {
            endsGame = true;
        }
        return Optional.empty();
    }

    private Optional<String> place(FieldedBattalion piece, Hex hex) {
        String label = board.table().map().label(hex);
        if (piece.now().stands() == 0) {
            return Optional.of(piece.id() + " has been destroyed.");
        } else if (!board.table().canStand(hex)) {
            return Optional.of("No battalion can stand in " + label + ".");
        } else if (board.sides().stream()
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

    private Division side(String id) {
        return board.sides().stream()
                .filter(side -> side.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}

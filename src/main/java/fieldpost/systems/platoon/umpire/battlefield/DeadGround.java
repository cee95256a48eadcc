package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.UnitRoster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The hexes that none of a side's units sees. A column asks it of the same hexes one after another, and a first answer
 * takes a line from every unit.
 */
final class DeadGround {
    /** @param asOf how many changes there had been */
    private record Answer(@Nullable Unit witness, int asOf) {}

    private final UnitRoster own;
    private final BiPredicate<Unit, Hex> sees;
    private final Map<Hex, Answer> answers = new HashMap<>();
    private final List<Unit> changes = new ArrayList<>();

    DeadGround(UnitRoster own, BiPredicate<Unit, Hex> sees) {
        this.own = own;
        this.sees = sees;
        own.watch(changes::add);
    }

    boolean contains(Hex hex) {
        return witnessOf(hex).isEmpty();
    }

    /** Any one that sees a hex. */
    Optional<Unit> witnessOf(Hex hex) {
        Answer last = answers.get(hex);
        if (last != null && last.witness() != null && sees.test(last.witness(), hex)) {
            return Optional.of(last.witness());
        }
        Optional<Unit> witness = Items.first(whoMaySee(last), unit -> sees.test(unit, hex));
        answers.put(hex, new Answer(witness.orElse(null), changes.size()));
        return witness;
    }

    /** Where nobody saw a hex, only those who have changed since may now. */
    private List<Unit> whoMaySee(@Nullable Answer last) {
        return last != null
                        && last.witness() == null
                        && changes.size() - last.asOf() < own.all().size()
                ? changes.subList(last.asOf(), changes.size())
                : own.all();
    }

    /** Whenever the sight has changed. */
    void forget() {
        answers.clear();
    }
}

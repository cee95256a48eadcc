package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.UnitRoster;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * The hexes that none of a side's units sees. A column asks it of the same hexes one after another, and each answer
 * takes a line from every unit.
 */
final class DeadGround {
    private final UnitRoster own;
    private final BiPredicate<Unit, Hex> sees;
    private final Map<Hex, Boolean> answers = new HashMap<>();

    DeadGround(UnitRoster own, BiPredicate<Unit, Hex> sees) {
        this.own = own;
        this.sees = sees;
        own.watch(unit -> forget());
    }

    boolean contains(Hex hex) {
        return answers.computeIfAbsent(hex, asked -> Items.none(own.all(), unit -> sees.test(unit, asked)));
    }

    /** Whenever a unit or the sight has changed. */
    void forget() {
        answers.clear();
    }
}

package fieldpost.systems.platoon.umpire.combat;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Instruction.Purpose;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.battlefield.PendingCombat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The hexes that wait to be fought for by points. Until then both sides are in them, and do nothing else. */
public final class CloseCombatPhase {

    private final Battlefield field;
    private final Map<Hex, PendingCombat> waiting;

    public CloseCombatPhase(Battlefield field) {
        this.field = field;
        this.waiting = field.pendingCombats();
    }

    /** Whether a stack that has entered an enemy's hex fights by points. */
    boolean isFor(Army army, List<Unit> stack, Hex hex) {
        return field.rules().firing().closeCombatByPoints()
                && !field.theatre().isWading(hex)
                && army.roster().at(hex).stream().noneMatch(Unit::isVehicle)
                && field.enemyOf(army).roster().at(hex).stream()
                        .filter(Unit::isVehicle)
                        .allMatch(vehicle -> vehicle.type().traits().train()
                                && stack.stream().allMatch(unit -> isTold(army, unit, Purpose.BOARD, hex)));
    }

    void join(Army army, List<Unit> stack, Hex hex, boolean wasUnseen, boolean isAmbush) {
        if (stack.containsAll(army.roster().at(hex)) || !waiting.containsKey(hex)) {
            waiting.put(hex, new PendingCombat(army, hex, wasUnseen, isAmbush, new LinkedHashMap<>()));
        }
        for (Unit unit : stack) {
            List<Hex> trail = army.journal().trail(unit);
            Hex from = trail.size() < 2 ? hex : trail.get(trail.size() - 2);
            requireNonNull(waiting.get(hex))
                    .approaches()
                    .put(unit, new PendingCombat.Approach(from, isTold(army, unit, Purpose.CHARGE, hex)));
        }
        field.armies().forEach(each -> each.roster().at(hex).forEach(Unit::finish));
    }

    /** After all movement, in the order in which they began. */
    public void fight() {
        waiting.values()
                .forEach(combat -> new CloseCombat(
                                field,
                                combat.attacker(),
                                combat.hex(),
                                combat.wasUnseen(),
                                combat.isAmbush(),
                                combat.approaches())
                        .fight());
        waiting.clear();
    }

    private static boolean isTold(Army army, Unit unit, Purpose purpose, Hex hex) {
        return army.hq().plans().duty(unit).nextInstruction().equals(Optional.of(new Instruction.Aim(purpose, hex)));
    }
}

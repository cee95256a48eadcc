package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;

/** The fire that a side's step draws, and the one answer to it. */
public record Overwatch(Battlefield field, Army mover) {
    public void drawFire(List<Unit> stack, Hex hex) {
        Army watcher = field.enemyOf(mover);
        List<Unit> seen =
                Items.where(stack, unit -> unit.isAt(hex) && watcher.spotting().hasSpotted(unit));
        List<Unit> firers = seen.isEmpty()
                ? List.of()
                : watcher.hq().gunnery().overwatch(watcher.spotting().contactsOf(seen), unit -> true);
        if (!firers.isEmpty()) {
            new Gunfire(field, watcher).at(hex, firers, seen);
            answer(firers);
        }
    }

    /** Those that have not moved this turn answer, at the hex on which most of them can fire. */
    private void answer(List<Unit> firers) {
        List<Unit> spotted = Items.where(firers, mover.spotting()::hasSpotted);
        List<Unit> targets = List.of();
        List<Unit> answering = List.of();
        for (Hex hex : Area.of(Items.map(spotted, Unit::hex))) {
            List<Unit> there = Items.where(spotted, firer -> firer.hex().equals(hex));
            List<Unit> able = mover.hq()
                    .gunnery()
                    .overwatch(
                            mover.spotting().contactsOf(there),
                            unit -> unit.allowance().spent() == 0);
            if (able.size() > answering.size()) {
                targets = there;
                answering = able;
            }
        }
        if (!answering.isEmpty()) {
            new Gunfire(field, mover).at(targets.get(0).hex(), answering, targets);
        }
    }
}

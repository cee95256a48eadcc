package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The fire that a side's step draws, and the one answer to it. */
public record Overwatch(Battlefield field, Army mover) {
    public void drawFire(List<Unit> stack, Hex hex) {
        Army watcher = field.enemyOf(mover);
        List<Unit> seen =
                Items.where(stack, unit -> unit.isAt(hex) && watcher.spotting().hasSpotted(unit));
        List<Unit> firers = seen.isEmpty()
                ? List.of()
                : watcher.hq().gunnery().overwatch(watcher.spotting().contactsOf(seen));
        if (!firers.isEmpty()) {
            new Gunfire(field, watcher).at(hex, firers, seen);
            answer(firers);
        }
    }

    /** Those that have not moved this turn answer, at the hex on which most of them can fire. */
    private void answer(List<Unit> firers) {
        Map<Hex, List<Unit>> byHex = firers.stream()
                .filter(mover.spotting()::hasSpotted)
                .collect(groupingBy(Unit::hex, TreeMap::new, toList()));
        Function<List<Unit>, List<Unit>> answering = targets -> Items.where(
                mover.hq().gunnery().overwatch(mover.spotting().contactsOf(targets)),
                unit -> unit.allowance().spent() == 0);
        byHex.values().stream()
                .map(targets -> Map.entry(targets, answering.apply(targets)))
                .filter(answer -> !answer.getValue().isEmpty())
                .max(comparingInt(answer -> answer.getValue().size()))
                .ifPresent(answer ->
                        new Gunfire(field, mover).at(answer.getKey().get(0).hex(), answer.getValue(), answer.getKey()));
    }
}

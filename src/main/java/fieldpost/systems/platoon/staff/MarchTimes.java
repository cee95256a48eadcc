package fieldpost.systems.platoon.staff;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;

/** How many moves a unit needs to get to each hex, if nothing delays it. Worked out only as far as it is asked. */
public final class MarchTimes {

    private final Predicate<Hex> allowed;
    private final Set<Hex> settled = new HashSet<>();
    private final List<List<Hex>> byMove = new ArrayList<>();
    private final PriorityQueue<MarchProgress> open = new PriorityQueue<>(comparingInt(MarchProgress::move)
            .thenComparingInt(progress -> progress.headway().spent()));

    public MarchTimes(Headquarters hq, Unit unit, Hex start, Predicate<Hex> allowed) {
        this.allowed = allowed.and(hq.theatre().grid()::contains)
                .and(hex -> !hq.mines().enemy().contains(hex));
        settled.add(start);
        byMove.add(List.of(start));
        goOn(MarchProgress.settingOff(MovingStack.of(hq, List.of(unit), false), start));
    }

    /** The hexes that take so many moves and no fewer. */
    public List<Hex> reachedIn(int moves) {
        while (byMove.size() <= moves) {
            List<Hex> reached = new ArrayList<>();
            while (!open.isEmpty() && open.element().move() == byMove.size()) {
                MarchProgress progress = open.remove();
                if (settled.add(progress.hex())) {
                    reached.add(progress.hex());
                    goOn(progress);
                }
            }
            byMove.add(reached);
        }
        return byMove.get(moves);
    }

    private void goOn(MarchProgress from) {
        for (Hex to : from.hex().neighbours()) {
            if (allowed.test(to) && !settled.contains(to)) {
                from.onTo(to).ifPresent(open::add);
            }
        }
    }
}

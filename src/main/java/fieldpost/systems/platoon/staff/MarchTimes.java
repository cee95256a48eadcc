package fieldpost.systems.platoon.staff;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.MovingStack.Headway;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;

/** How many moves a unit needs to get to each hex, if nothing delays it. Worked out only as far as it is asked. */
public final class MarchTimes {

    private record Progress(int move, Headway headway) {}

    private final MovingStack stride;
    private final Unit unit;
    private final Predicate<Hex> allowed;
    private final Set<Hex> settled = new HashSet<>();
    private final List<List<Hex>> byMove = new ArrayList<>();
    private final PriorityQueue<Progress> open = new PriorityQueue<>(comparingInt(Progress::move)
            .thenComparingInt(progress -> progress.headway().spent()));

    /** From where the unit is, or from where it will have halted. */
    public MarchTimes(Headquarters hq, Unit unit, Hex start, Predicate<Hex> allowed) {
        this.stride = MovingStack.of(hq, List.of(unit), false);
        this.unit = unit;
        this.allowed = allowed;
        settled.add(start);
        byMove.add(List.of(start));
        goOn(new Progress(
                1,
                start.equals(unit.hex())
                        ? stride.settingOff(unit)
                        : Headway.fresh(start, unit.allowance().half())));
    }

    /** The hexes that take so many moves and no fewer. */
    public List<Hex> reachedIn(int moves) {
        while (byMove.size() <= moves) {
            List<Hex> reached = new ArrayList<>();
            while (!open.isEmpty() && open.element().move() == byMove.size()) {
                Progress progress = open.remove();
                if (settled.add(progress.headway().hex())) {
                    reached.add(progress.headway().hex());
                    goOn(progress);
                }
            }
            byMove.add(reached);
        }
        return byMove.get(moves);
    }

    private void goOn(Progress from) {
        Hex here = from.headway().hex();
        for (Hex to : here.neighbours()) {
            if (stride.hq().theatre().grid().contains(to) && !settled.contains(to) && allowed.test(to)) {
                Optional<Headway> thisMove = stride.next(unit, from.headway(), to);
                int move = from.move() + (thisMove.isPresent() ? 0 : 1);
                thisMove.or(() -> stride.next(unit, Headway.fresh(here, 0), to))
                        .ifPresent(headway -> open.add(new Progress(move, headway)));
            }
        }
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** How many moves a unit needs to get to each hex, if nothing delays it. Worked out only as far as it is asked. */
public final class MarchTimes {

    private final Predicate<Hex> allowed;
    private final HexMap map;
    private final BitSet settled = new BitSet();
    private final List<List<Hex>> byMove = new ArrayList<>();
    private final PriorityQueue<MarchProgress> open = new PriorityQueue<>();

    public MarchTimes(Headquarters hq, Unit unit, Hex start, Predicate<Hex> allowed) {
        this.map = hq.map();
        this.allowed = hex -> allowed.test(hex) && !hq.mines().enemy().contains(hex);
        settled.set(map.index(start));
        byMove.add(List.of(start));
        goOn(MarchProgress.settingOff(MovingStack.of(hq, List.of(unit), false), start));
    }

    /** The hexes that take so many moves and no fewer. */
    public List<Hex> reachedIn(int moves) {
        while (byMove.size() <= moves) {
            List<Hex> reached = new ArrayList<>();
            while (!open.isEmpty() && open.element().move() == byMove.size()) {
                MarchProgress progress = open.remove();
                if (!settled.get(map.index(progress.hex()))) {
                    settled.set(map.index(progress.hex()));
                    reached.add(progress.hex());
                    goOn(progress);
                }
            }
            byMove.add(reached);
        }
        return byMove.get(moves);
    }

    private void goOn(MarchProgress from) {
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            Hex to = from.hex().neighbour(direction);
            boolean isOpen = map.grid().contains(to) && !settled.get(map.index(to)) && allowed.test(to);
            MarchProgress next = isOpen ? from.onTo(to) : null;
            if (next != null) {
                open.add(next);
            }
        }
    }
}

package fieldpost.systems.platoon.rules;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.PathFinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** How far each hex is from a place for a type of unit, by the ground alone. The answers last used are kept. */
public final class MarchDistances {

    private static final int KEPT = 128;
    private static final short NO_WAY = Short.MAX_VALUE;

    private record Question(UnitType type, Area place) {}

    private record Reached(Hex hex, int cost) {}

    private final HexMap map;
    private final Movement movement;
    private final Detours detours;
    private final Map<Question, Field> kept = new LinkedHashMap<>(KEPT, 1, true);

    MarchDistances(HexMap map, Movement movement, GroundTable ground) {
        this.map = map;
        this.movement = movement;
        this.detours = new Detours(map, ground);
    }

    Detours detours() {
        return detours;
    }

    public synchronized Field to(Area place, UnitType type) {
        Field field = kept.computeIfAbsent(new Question(type, place), asked -> new Field(type, place));
        if (kept.size() > KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return field;
    }

    /** The distances to one place. */
    public final class Field {

        private final UnitType type;
        private final short[][] costs =
                new short[map.grid().breadth() + 1][map.grid().depth() + 1];

        private Field(UnitType type, Area place) {
            this.type = type;
            Arrays.stream(costs).forEach(column -> Arrays.fill(column, NO_WAY));
            PriorityQueue<Reached> open = new PriorityQueue<>(comparingInt(Reached::cost));
            place.where(hex -> movement.canStand(map, type, hex)).forEach(hex -> reach(open, hex, 0));
            while (!open.isEmpty()) {
                Reached reached = open.remove();
                if (reached.cost() == cost(reached.hex())) {
                    for (Hex from : reached.hex().neighbours()) {
                        int step = step(from, reached.hex());
                        if (step != PathFinder.BARRED && reached.cost() + step < cost(from)) {
                            reach(open, from, reached.cost() + step);
                        }
                    }
                }
            }
        }

        private void reach(PriorityQueue<Reached> open, Hex hex, int cost) {
            costs[hex.column()][hex.row()] = (short) cost;
            open.add(new Reached(hex, cost));
        }

        private int step(Hex from, Hex to) {
            return map.grid().contains(from)
                            && map.grid().contains(to)
                            && (!type.traits().train() || map.isAlongRoad(from, to))
                    ? movement.cost(map, type, false, from, to)
                    : PathFinder.BARRED;
        }

        private int cost(Hex hex) {
            return costs[hex.column()][hex.row()];
        }

        /** Whole moves and parts of one; infinite if there is no way. */
        public double movesFrom(Hex hex) {
            return cost(hex) == NO_WAY ? Double.POSITIVE_INFINITY : cost(hex) / (double) movement.allowance(type);
        }

        /** From a hex up to the first of the place, with both. Where there is no way, the hex alone. */
        public List<Hex> wayFrom(Hex start) {
            List<Hex> way = new ArrayList<>(List.of(start));
            for (Hex here = start; cost(here) > 0 && cost(here) != NO_WAY; way.add(here)) {
                Hex from = here;
                here = from.neighbours().stream()
                        .filter(to -> step(from, to) != PathFinder.BARRED && cost(to) < cost(from))
                        .min(comparingInt(to -> cost(to) + step(from, to)))
                        .orElseThrow();
            }
            return way;
        }
    }
}

package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import org.jspecify.annotations.Nullable;

/** What each step on a map has been found to cost, for each way of moving. Threads that race only work a step out twice. */
final class StepCosts {
    /** No step is free. */
    static final int UNKNOWN = 0;

    private static final int MOBILITIES = Mobility.values().length;

    @SuppressWarnings("ArrayRecordComponent")
    private record Table(HexMap map, short[] costs) {}

    private @Nullable Table table;

    int get(HexMap map, Mobility mobility, Hex from, Hex to) {
        int direction = from.directionTo(to);
        return direction < 0 ? UNKNOWN : costsOn(map)[entry(map, mobility, from, direction)];
    }

    void put(HexMap map, Mobility mobility, Hex from, Hex to, int cost) {
        if (from.distanceTo(to) == 1 && cost == (short) cost) {
            costsOn(map)[entry(map, mobility, from, from.directionTo(to))] = (short) cost;
        }
    }

    private short[] costsOn(HexMap map) {
        Table known = table;
        if (known == null || !known.map().equals(map)) {
            known = new Table(map, new short[map.grid().size() * Hex.DIRECTIONS * MOBILITIES]);
            table = known;
        }
        return known.costs();
    }

    @SuppressWarnings("EnumOrdinal") // The table is never stored.
    private static int entry(HexMap map, Mobility mobility, Hex from, int direction) {
        return (mobility.ordinal() * map.grid().size() + map.index(from)) * Hex.DIRECTIONS + direction;
    }
}

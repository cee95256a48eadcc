package fieldpost.systems.common.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * How close together a side's units stand. It is the one policy of every system; each has its own measure of room.
 *
 * @param room what a hex holds without a crowd
 * @param size the room that the unit to be placed takes
 * @param taken the room that others take in a hex
 */
public record Spacing(int room, int size, ToIntFunction<Hex> taken) {
    /** How far from a full place its overflow may stand. */
    public static final int WIDEST_RING = 4;

    public static Spacing oneToAHex(Predicate<Hex> isTaken) {
        return new Spacing(1, 1, hex -> isTaken.test(hex) ? 1 : 0);
    }

    public boolean fits(Hex hex) {
        return excess(hex) == 0;
    }

    /** By how much the unit would crowd a hex. One unit alone is no crowd, however large. */
    public int excess(Hex hex) {
        int others = taken.applyAsInt(hex);
        return others == 0 ? 0 : Math.max(0, others + size - room);
    }

    /** The part of a place that has room; or, while it is full, the nearest ground around it that has; or else none. */
    public Area roomAt(Area place, Predicate<Hex> usable) {
        Area searched = Area.NONE;
        Area ring = place;
        for (int width = 0; width <= WIDEST_RING; width++) {
            Area free = ring.where(hex -> usable.test(hex) && fits(hex));
            if (!free.isEmpty()) {
                return free;
            }
            searched = searched.plus(ring);
            ring = Area.of(ring.stream()
                            .flatMap(hex -> hex.neighbours().stream())
                            .toList())
                    .minus(searched);
        }
        return Area.NONE;
    }

    /**
     * A turn's way, made to end where there is room: beside its last hex, so that a company takes up frontage, or else
     * short of it, so that it takes up depth. Empty if there is none.
     *
     * @param canHalt whether a way that leads to such a hex can be gone, and ended there
     */
    public List<Hex> endingWithRoom(Hex start, List<Hex> way, Predicate<List<Hex>> canHalt) {
        for (int length = way.size(); length > 0; length--) {
            Hex last = way.get(length - 1);
            List<Hex> before = way.subList(0, length - 1);
            Hex from = before.isEmpty() ? start : before.get(length - 2);
            List<Hex> ends = new ArrayList<>(List.of(last));
            from.neighbours().stream()
                    .filter(hex -> hex.distanceTo(last) == 1 && !hex.equals(start) && !way.contains(hex))
                    .forEach(ends::add);
            for (Hex end : ends) {
                List<Hex> changed =
                        Stream.concat(before.stream(), Stream.of(end)).toList();
                if (canHalt.test(changed) && fits(end)) {
                    return changed;
                }
            }
        }
        return List.of();
    }
}

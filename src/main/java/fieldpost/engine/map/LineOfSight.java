package fieldpost.engine.map;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Lines of sight: between hex centres, a tenth of a contour above the ground at each end. */
public final class LineOfSight {
    /** The top of smoke, and of what lies off the map, so that at the edge the hex on the map decides. */
    private static final int SKY = 100_000;

    private final HexMap map;
    private final int stride;
    /** Ground plus what stands on it, in tenths of a contour, laid out so that each direction is a fixed offset. */
    private final int[] tops;

    private final int reach;

    private LineOfSight(HexMap map, int[] tops, int reach) {
        this.map = map;
        this.stride = stride(map.grid());
        this.tops = tops;
        this.reach = reach;
    }

    public static LineOfSight over(HexMap map) {
        int[] tops = new int[(map.grid().breadth() + 2) * stride(map.grid())];
        Arrays.fill(tops, SKY);
        LineOfSight sight = new LineOfSight(map, tops, Integer.MAX_VALUE);
        for (Hex hex : map.grid().whole()) {
            tops[sight.index(hex)] = 10 * (map.height(hex) + map.terrain(hex).stands());
        }
        return sight;
    }

    private static int stride(Grid grid) {
        return grid.depth() + grid.breadth() / 2 + 3;
    }

    private int index(Hex hex) {
        return hex.column() * stride + hex.slant();
    }

    public LineOfSight through(Collection<Hex> smoke) {
        if (smoke.isEmpty()) {
            return this;
        }
        int[] smoky = tops.clone();
        smoke.forEach(hex -> smoky[index(hex)] = SKY);
        return new LineOfSight(map, smoky, reach);
    }

    public LineOfSight limitedTo(int hexes) {
        return new LineOfSight(map, tops, hexes);
    }

    public boolean isClear(Hex from, Hex to) {
        return from.distanceTo(to) <= reach && blockedAt(from, to) == 0;
    }

    /** All that can be seen from a hex. */
    public Area from(Hex eye) {
        return map.whole().where(hex -> isClear(eye, hex));
    }

    /** What first blocks a line: nothing, a hex, or the two on either side of it. One of those may be off the map. */
    public List<Hex> obstacles(Hex from, Hex to) {
        int step = blockedAt(from, to);
        if (step == 0) {
            return List.of();
        }
        LineStep crossing = LineStep.between(from, to).get(step - 1);
        return Stream.of(crossing.one(), crossing.other()).distinct().toList();
    }

    /** The first step of a line that is blocked, or 0. */
    private int blockedAt(Hex from, Hex to) {
        int range = from.distanceTo(to);
        // Each step advances by one along the longest axis, and now and then slips sideways.
        int across = to.column() - from.column();
        int down = to.slant() - from.slant();
        boolean mostlyAcross = Math.abs(across) == range;
        boolean mostlyDown = !mostlyAcross && Math.abs(down) == range;
        int slips = mostlyAcross ? down : across;
        int advance =
                mostlyAcross ? Integer.signum(across) * stride : Integer.signum(mostlyDown ? down : across + down);
        int slip = Integer.signum(slips) * (mostlyAcross ? 1 : mostlyDown ? stride : stride - 1);

        int rise = 10 * (map.height(to) - map.height(from));
        int line = (10 * map.height(from) + 1) * range;
        int at = index(from);
        int drift = 0;
        for (int step = 1; step < range; step++) {
            at += advance;
            line += rise;
            drift += 2 * Math.abs(slips);
            if (drift > range) {
                at += slip;
                drift -= 2 * range;
            }
            boolean onHexside = drift == range;
            if (tops[at] * range > line && (!onHexside || tops[at + slip] * range > line)) {
                return step;
            }
        }
        return 0;
    }
}

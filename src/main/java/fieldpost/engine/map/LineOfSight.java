package fieldpost.engine.map;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lines of sight: between hex centres, a tenth of a contour above the ground at each end. */
public final class LineOfSight {
    /** The top of smoke, and of what lies off the map, so that at the edge the hex on the map decides. */
    private static final int SKY = 100_000;

    private final HexMap map;
    private final int stride;
    /** Ground plus what stands on it, in tenths of a contour, laid out so that each direction is a fixed offset. */
    private final int[] tops;

    private final HexsideScreen screen;
    private final int reach;
    /** Hexes that are seen from {@link #litReach}, however dark it is. */
    private final Area lit;

    private final int litReach;

    private LineOfSight(HexMap map, int[] tops, HexsideScreen screen, int reach, Area lit, int litReach) {
        this.map = map;
        this.stride = stride(map.grid());
        this.tops = tops;
        this.screen = screen;
        this.reach = reach;
        this.lit = lit;
        this.litReach = litReach;
    }

    public static LineOfSight over(HexMap map) {
        int[] tops = new int[(map.grid().breadth() + 2) * stride(map.grid())];
        Arrays.fill(tops, SKY);
        LineOfSight sight = new LineOfSight(map, tops, new HexsideScreen(map), Integer.MAX_VALUE, Area.NONE, 0);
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
        return new LineOfSight(map, smoky, screen, reach, lit, litReach);
    }

    public LineOfSight limitedTo(int hexes) {
        return new LineOfSight(map, tops, screen, hexes, lit, litReach);
    }

    /** With some ground that is seen from farther off. Those in it see no better. */
    public LineOfSight lighting(Area ground, int hexes) {
        return new LineOfSight(map, tops, screen, reach, ground, hexes);
    }

    /** Whether an eye in one hex sees another. Only light makes that differ from the other way round. */
    public boolean isClear(Hex from, Hex to) {
        int range = from.distanceTo(to);
        return (range <= reach || (range <= litReach && lit.contains(to)))
                && blockedAt(from, to) == 0
                && !screen.blocks(from, to);
    }

    /** All that can be seen from a hex. */
    public Area from(Hex eye) {
        return map.whole().where(hex -> isClear(eye, hex));
    }

    /** A hexside that blocks a line, if one does. */
    public Optional<Hexside> hexsideInTheWay(Hex from, Hex to) {
        return screen.obstacle(from, to);
    }

    /** Of hexes, what first blocks a line: nothing, a hex, or the two on either side of it. One of those may be off the map. */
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

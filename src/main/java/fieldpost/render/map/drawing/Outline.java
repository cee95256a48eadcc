package fieldpost.render.map.drawing;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The closed lines around a set of hexes. Holes run the other way round, so that filling leaves them open. */
public record Outline(List<List<Point>> loops) {
    /** The side of a hex of the set that faces one outside it. */
    public record Hexside(Hex inside, int direction) {
        public Hex outside() {
            return inside.neighbour(direction);
        }

        private Hexside next(Set<Hex> hexes) {
            int clockwise = (direction + 1) % Hex.DIRECTIONS;
            Hex ahead = inside.neighbour(clockwise);
            return hexes.contains(ahead)
                    ? new Hexside(ahead, (direction + Hex.DIRECTIONS - 1) % Hex.DIRECTIONS)
                    : new Hexside(inside, clockwise);
        }
    }

    /** The reach is how far the line lies from the inner hex's centre toward the outer's: 0.5 is the hexside. */
    public static Outline of(Grid grid, Stream<Hex> members, ToDoubleFunction<Hexside> reach) {
        Set<Hex> hexes = new LinkedHashSet<>(members.toList());
        Set<Hexside> traced = new HashSet<>();
        List<List<Point>> loops = new ArrayList<>();
        for (Hex hex : hexes) {
            for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                List<Point> loop = new ArrayList<>();
                Hexside side = new Hexside(hex, direction);
                while (!hexes.contains(side.outside()) && traced.add(side)) {
                    loop.add(Point.of(grid, side.inside())
                            .toward(Point.of(grid, side.outside()), reach.applyAsDouble(side)));
                    side = side.next(hexes);
                }
                if (!loop.isEmpty()) {
                    if (grid.isMirrored()) {
                        Collections.reverse(loop);
                    }
                    loops.add(loop);
                }
            }
        }
        return new Outline(loops);
    }

    /** Irons out the steps of the grid. Every pull inward is followed by a push outward, so that nothing shrinks. */
    public Outline relaxed(int passes) {
        return passes == 0 ? this : pulled(0.55).pulled(-0.45).relaxed(passes - 1);
    }

    /** Makes a row of hexes a straight line, as a boundary is ruled, but keeps each hex's centre on its own side. */
    public Outline straightened() {
        return new Outline(loops.stream().map(Outline::straightened).toList());
    }

    private static List<Point> straightened(List<Point> loop) {
        List<Point> ruled = pulled(pulled(loop, 1), 0.5);
        return IntStream.range(0, loop.size())
                .mapToObj(i -> loop.get(i).nudgedToward(ruled.get(i), Point.HEX / 4))
                .toList();
    }

    private Outline pulled(double share) {
        return new Outline(loops.stream().map(loop -> pulled(loop, share)).toList());
    }

    private static List<Point> pulled(List<Point> loop, double share) {
        int size = loop.size();
        if (size <= Hex.DIRECTIONS) {
            return loop;
        }
        return IntStream.range(0, size)
                .mapToObj(i -> loop.get(i)
                        .toward(loop.get((i + size - 1) % size).toward(loop.get((i + 1) % size), 0.5), share))
                .toList();
    }

    public String rounded() {
        return loops.stream().map(Curve::rounded).collect(joining());
    }

    /** With a billow from each point to the next. */
    public String clouded() {
        return loops.stream()
                .map(loop -> "M" + loop.get(loop.size() - 1)
                        + loop.stream().map(point -> "A11 11 0 0 1 " + point).collect(joining()) + "Z")
                .collect(joining());
    }
}

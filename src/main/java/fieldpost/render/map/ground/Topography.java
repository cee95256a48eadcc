package fieldpost.render.map.ground;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The topographic sheet: all that is the same for every side and turn. */
public final class Topography {
    private static final String GRID_INK = "#4d4630";
    private static final double RADIUS = Point.HEX / Math.sqrt(3);

    /** A larger map has patterns for its grid and signs, and fewer hex numbers, or a browser would take long to show it. */
    private static final int MOST_DRAWN_SINGLY = 10_000;

    private static final int NUMBERED_EVERY = 5;

    private final HexMap map;
    private @Nullable Svg drawn;
    private final Box bounds;

    public Topography(HexMap map) {
        this.map = map;
        this.bounds = boundsOf(map.grid());
    }

    /** Drawn when it is first wanted, since a page's overlay needs none of it. */
    public synchronized Svg svg() {
        if (drawn == null) {
            drawn = draw();
        }
        return drawn;
    }

    private Svg draw() {
        Svg svg = new Svg();

        Relief relief = new Relief(map);
        Roads roads = new Roads(map);
        LandCover cover = new LandCover(map);
        relief.tint(svg, bounds);
        cover.wash(svg);
        relief.outline(svg);
        svg.fine(() -> {
            if (isLarge(map)) {
                cover.plantInRows(svg);
            } else {
                cover.plant(svg);
            }
        });
        new Waterways(map).rivers(svg);
        svg.fine(() -> grid(svg));
        lineFeatures(map, roads, svg);
        new Houses(map, roads).draw(svg);
        return svg;
    }

    /** Hexsides, paths, roads, crossings and wire, each over the one before. */
    public static void lineFeatures(HexMap map, Roads roads, Svg svg) {

        HexsideLines.underRoads(map, svg);
        String paths =
                Roads.courses(map.grid(), map.features().paths(), hex -> map.hasRoad(hex) || map.isWet(hex)).stream()
                        .map(Curve::through)
                        .collect(joining());
        svg.draw(paths, SvgStyle.line("#fdf3cf", 4.4).faint(0.8));
        svg.draw(paths, SvgStyle.line("#5b4226", 1.7).dashed("5 4"));
        roads.draw(svg);
        new Waterways(map).crossings(svg);
        HexsideLines.overRoads(map, svg);
        new BarbedWire(map).draw(svg);
    }

    public static Box boundsOf(Grid grid) {
        Box whole = Box.around(grid, grid.whole().stream());
        return new Box(
                Math.floor(whole.left()), Math.floor(whole.top()), Math.ceil(whole.right()), Math.ceil(whole.bottom()));
    }

    /** The map's hexes and a rim beyond, so that hills and woods run off the sheet and do not end at its edge. */
    static Stream<Hex> withRim(Grid grid) {
        return IntStream.rangeClosed(-2, grid.breadth() + 3)
                .boxed()
                .flatMap(column -> IntStream.rangeClosed(-2, grid.depth() + 3).mapToObj(row -> new Hex(column, row)));
    }

    static Hex nearestOn(Grid grid, Hex hex) {
        return new Hex(
                Math.max(1, Math.min(grid.breadth(), hex.column())), Math.max(1, Math.min(grid.depth(), hex.row())));
    }

    static boolean isLarge(HexMap map) {
        return map.whole().size() > MOST_DRAWN_SINGLY;
    }

    public Box bounds() {
        return bounds;
    }

    public String credit() {
        return map.features().credit();
    }

    /** Names belong to the overlay, so that they can make way for its counters. */
    public void name(Svg overlay, LabelPlacer clearance) {
        new PlaceNames(map, clearance).write(overlay);
    }

    private void grid(Svg svg) {
        Grid grid = map.grid();
        String sides = threeSides(grid);
        SvgStyle pen = SvgStyle.line(GRID_INK, 0.5).faint(0.17);
        if (isLarge(map)) {
            svg.draw(bounds.path(), svg.tiled("grid", grid, hex -> svg.draw("M" + corner(grid, hex) + sides, pen)));
        } else {
            svg.draw(corners(grid), corner -> "M" + corner + sides, pen);
        }
        int every = isLarge(map) ? NUMBERED_EVERY : 1;
        svg.painted(
                SvgStyle.washed(GRID_INK, 0.44),
                () -> map.whole().stream()
                        .filter(hex -> hex.column() % every == 0 && hex.row() % every == 0)
                        .forEach(hex -> svg.near(Point.of(map.grid(), hex), () -> number(svg, hex))));
    }

    /** Every hexside once, as a path. */
    public static String lines(Grid grid) {
        String sides = threeSides(grid);
        return corners(grid).map(corner -> "M" + corner + sides).collect(joining());
    }

    private static String threeSides(Grid grid) {
        double half = Point.HEX / 2;
        return Stream.of(new Point(RADIUS / 2, -half), new Point(RADIUS, 0), new Point(RADIUS / 2, half))
                .map(side -> "l" + side.laidOn(grid))
                .collect(joining());
    }

    private static Stream<Point> corners(Grid grid) {
        return withRim(grid).map(hex -> corner(grid, hex));
    }

    private static Point corner(Grid grid, Hex hex) {
        return Point.of(grid, hex).plus(new Point(-RADIUS, 0).laidOn(grid));
    }

    /** The halves of a label are stamped apart, so that a few dozen shapes number thousands of hexes. */
    private void number(Svg svg, Hex hex) {
        String label = map.label(hex);
        Point top = Point.of(map.grid(), hex).plus(0, map.grid().numbering().isPointed() ? -13 : -15);
        Lettering head = Lettering.upright(label.substring(0, label.length() / 2), 7);
        Lettering tail = Lettering.upright(label.substring(label.length() / 2), 7);
        stamp(svg, head, top.plus(-tail.width() / 2, 0));
        stamp(svg, tail, top.plus(head.width() / 2, 0));
    }

    private static void stamp(Svg svg, Lettering digits, Point at) {
        String id = "n" + digits.text().replace("/", "_").replace(":", "_");
        svg.stamp(id, at, shape -> digits.write(shape, new Point(0, 0), GRID_INK));
    }
}

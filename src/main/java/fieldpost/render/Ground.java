package fieldpost.render;

import static java.util.stream.Collectors.joining;

import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The topographic sheet: all that is the same for every side and turn. */
final class Ground {
    private static final String GRID_INK = "#4d4630";

    private final HexMap map;
    private final Svg svg = new Svg();
    private final Box bounds;

    Ground(HexMap map) {
        this.map = map;
        Box whole = Box.around(map.grid().whole().stream());
        this.bounds =
                new Box(Math.floor(whole.left()), whole.top(), Math.ceil(whole.right()), Math.ceil(whole.bottom()));

        Relief relief = new Relief(map);
        Roads roads = new Roads(map);
        Cover cover = new Cover(map);
        relief.tint(svg, bounds);
        cover.wash(svg);
        relief.outline(svg);
        cover.plant(svg);
        grid();
        roads.draw(svg);
        new Houses(map, roads).draw(svg);
    }

    /** The map's hexes and a rim beyond, so that hills and woods run off the sheet and do not end at its edge. */
    static Stream<Hex> withRim(Grid grid) {
        return IntStream.rangeClosed(-2, grid.columns() + 3)
                .boxed()
                .flatMap(column -> IntStream.rangeClosed(-2, grid.rows() + 3).mapToObj(row -> new Hex(column, row)));
    }

    static Hex nearestOn(Grid grid, Hex hex) {
        return new Hex(
                Math.max(1, Math.min(grid.columns(), hex.column())), Math.max(1, Math.min(grid.rows(), hex.row())));
    }

    Svg svg() {
        return svg;
    }

    Box bounds() {
        return bounds;
    }

    /** Names belong to the overlay, so that they can make way for its counters. */
    void name(Svg overlay, Clearance clearance) {
        new PlaceNames(map, clearance).write(overlay);
    }

    private void grid() {
        double radius = Point.HEX / Math.sqrt(3);
        double half = Point.HEX / 2;
        String upperSides =
                "l" + new Point(radius / 2, -half) + "h" + Svg.number(radius) + "l" + new Point(radius / 2, half);
        svg.draw(
                withRim(map.grid())
                        .map(hex -> "M" + Point.of(hex).plus(-radius, 0) + upperSides)
                        .collect(joining()),
                Pen.line(GRID_INK, 0.5).faint(0.17));
        svg.painted(Pen.washed(GRID_INK, 0.44), () -> map.grid().whole().forEach(this::number));
    }

    /** Column and row are stamped apart, so that a few dozen shapes number thousands of hexes. */
    private void number(Hex hex) {
        String label = map.label(hex);
        Point top = Point.of(hex).plus(0, -15);
        Lettering column = Lettering.upright(label.substring(0, label.length() / 2), 7);
        Lettering row = Lettering.upright(label.substring(label.length() / 2), 7);
        stamp(column, top.plus(-row.width() / 2, 0));
        stamp(row, top.plus(column.width() / 2, 0));
    }

    private void stamp(Lettering digits, Point at) {
        svg.stamp("n" + digits.text(), at, shape -> digits.write(shape, new Point(0, 0), GRID_INK));
    }
}

package fieldpost.render.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import fieldpost.render.map.ground.Roads;
import fieldpost.render.map.ground.Topography;
import fieldpost.render.map.ground.Waterways;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the editor lays over a sheet: marks that can be read on any scan. Each is SVG of the sheet's extent. */
public record EditorOverlay(HexMap map) {
    private static final String PENCIL = "#c2187a";

    /** The first few hexes of a grid, with their labels. */
    public static String corner(Grid grid) {
        List<Hex> hexes = grid.whole().stream()
                .filter(hex -> grid.column(hex) <= 4 && grid.row(hex) <= 3)
                .toList();
        Svg svg = new Svg();
        for (Hex hex : hexes) {
            svg.draw(
                    HexShading.hexagon(grid, hex),
                    SvgStyle.filled(SideColours.PAPER).edged("#948b70", 0.8));
            Lettering.upright(grid.label(hex), 11).write(svg, Point.of(grid, hex), SideColours.BLACK);
        }
        return svg.document(Box.around(grid, hexes.stream()).grownBy(2));
    }

    /** The grid, the roads, and the sign of each hex that is not open. */
    public String terrain() {
        Svg svg = lines();
        new Waterways(map).rivers(svg);
        Topography.lineFeatures(map, new Roads(map), svg);
        map.grid().whole().stream()
                .filter(hex -> !map.terrain(hex).key().equals("open"))
                .forEach(hex -> chip(svg, hex, String.valueOf(map.terrain(hex).sign())));
        return document(svg);
    }

    public String heights() {
        Svg svg = lines();
        map.grid().whole().stream()
                .filter(hex -> map.height(hex) != 0)
                .forEach(hex -> chip(svg, hex, Integer.toString(map.height(hex))));
        return document(svg);
    }

    public String places() {
        Svg svg = new Svg();
        map.places()
                .forEach(place -> svg.draw(
                        Outline.of(map.grid(), place.area().stream(), side -> 0.46)
                                .rounded(),
                        SvgStyle.washed(PENCIL, 0.12).edged(PENCIL, 2)));
        return document(svg);
    }

    /** A line of sight, and the hexes that block it. */
    public String sight(Hex from, Hex to, List<Hex> obstacles) {
        Grid grid = map.grid();
        Svg svg = new Svg();
        obstacles.forEach(hex -> svg.draw(
                HexShading.hexagon(grid, hex), SvgStyle.washed("#a13526", 0.45).edged("#a13526", 2.5)));
        String line = Curve.line(Point.of(grid, from), Point.of(grid, to));
        svg.draw(line, SvgStyle.line(SideColours.PAPER, 6));
        svg.draw(
                line,
                obstacles.isEmpty()
                        ? SvgStyle.line("#1d7a3a", 3)
                        : SvgStyle.line("#a13526", 3).dashed("5 6"));
        Stream.of(from, to)
                .forEach(hex -> svg.draw(
                        Curve.circle(Point.of(grid, hex), 5),
                        SvgStyle.filled(SideColours.BLACK).edged(SideColours.PAPER, 1.5)));
        return document(svg);
    }

    private Svg lines() {
        Svg svg = new Svg();
        svg.draw(Topography.lines(map.grid()), SvgStyle.line(PENCIL, 0.7).faint(0.6));
        return svg;
    }

    private void chip(Svg svg, Hex hex, String text) {
        svg.stamp("c" + HexFormat.of().formatHex(text.getBytes(UTF_8)), Point.of(map.grid(), hex), shape -> {
            shape.draw(
                    Curve.circle(new Point(0, 0), 7.5),
                    SvgStyle.filled(SideColours.PAPER).edged(PENCIL, 1));
            Lettering.upright(text.toUpperCase(Locale.ROOT), 11).write(shape, new Point(0, 0), SideColours.BLACK);
        });
    }

    private String document(Svg svg) {
        return svg.document(Topography.boundsOf(map.grid()));
    }
}

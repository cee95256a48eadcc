package fieldpost.render.map.ground;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What grows or lies on the ground: first a wash of colour for each kind, then its signs. */
public record LandCover(HexMap map) {
    private static final List<Point> TREES = List.of(new Point(-10, -3), new Point(9, -4), new Point(0, 10));
    private static final String REEDS =
            "M-14 1h12m-6 0v-6m-2 6l-2-4m6 4l2-4M2 11h12m-6 0v-6m-2 6l-2-4m6 4l2-4M5-3h8M-11 8h7";
    private static final String SCRUB = "M-12 0q2-5 4 0q2-5 4 0M4-2q2-5 4 0q2-5 4 0M-4 11q2-5 4 0q2-5 4 0";

    /** Patches overlap a little, and water goes last so that its shore is whole. */
    public void wash(Svg svg) {
        kinds().filter(kind -> !kind.colour().isEmpty() || kind.pattern() == Terrain.Pattern.HATCHING)
                .sorted(Comparator.comparing((Terrain kind) -> kind.pattern() == Terrain.Pattern.WAVES)
                        .thenComparingInt(Terrain::number))
                .forEach(kind -> svg.draw(patches(kind), washOf(kind)));
    }

    private static SvgStyle washOf(Terrain kind) {
        String colour = Inks.orSpare(kind.colour(), kind.number());
        String edge = Inks.deeper(colour);
        return switch (kind.pattern()) {
            case SAND -> SvgStyle.washed(colour, 0.5).edged("#b9a878", 0.8).dashed("1 3");
            case TREES -> SvgStyle.washed(colour, 0.46).edged(edge, 1).faint(0.75);
            case HOUSES -> SvgStyle.washed(colour, 0.62).edged(edge, 0.8).faint(0.6);
            case PEAKS, NONE -> SvgStyle.washed(colour, 0.55).edged(edge, 1).faint(0.7);
            case WAVES -> SvgStyle.filled(colour).edged(edge, 1.2);
            case ORCHARD, ROCKS, FORT, REEDS, CROPS, SCRUB, HATCHING -> SvgStyle.washed(colour, 0.42);
        };
    }

    private Outline patches(Terrain terrain) {
        return Outline.of(
                map.grid(),
                Topography.withRim(map.grid())
                        .filter(hex -> map.terrain(Topography.nearestOn(map.grid(), hex))
                                        .number()
                                == terrain.number()),
                side -> 0.54
                        + 0.07 * Point.scatter(side.inside(), side.direction()).x());
    }

    public void plant(Svg svg) {
        for (Hex hex : map.grid().whole()) {
            if (map.terrain(hex).pattern() != Terrain.Pattern.NONE) {
                Point centre = Point.of(map.grid(), hex);
                svg.near(centre, () -> plant(svg, map.terrain(hex), hex, centre));
            }
        }
    }

    /** The same signs, repeated over each kind's patches. */
    void plantInRows(Svg svg) {
        kinds().filter(kind -> kind.pattern() != Terrain.Pattern.NONE && kind.pattern() != Terrain.Pattern.HOUSES)
                .forEach(kind -> svg.draw(
                        patches(kind),
                        svg.tiled(
                                "signs" + kind.number(),
                                map.grid(),
                                hex -> plant(svg, kind, new Hex(hex.column() & 1, 0), Point.of(map.grid(), hex)))));
    }

    private Stream<Terrain> kinds() {
        return map.whole().stream().map(map::terrain).distinct();
    }

    /** The hex decides how the signs are scattered. */
    private static void plant(Svg svg, Terrain kind, Hex hex, Point centre) {
        int variant = (int) (3 * Point.scatter(hex, 0).y() + 3);

        switch (kind.pattern()) {
            case TREES -> svg.stamp("trees" + variant, centre, shape -> trees(shape, variant));
            case ORCHARD -> svg.stamp("orchard", centre, LandCover::orchard);
            case SAND ->
                svg.draw("M" + centre + "m-8-3h1m9-2h1m5 7h1m-9 3h1m-7 4h1m10 2h1", SvgStyle.line("#b09d6c", 1.1));
            case ROCKS -> svg.stamp("rocks" + variant, centre, shape -> rocks(shape, variant));
            case PEAKS -> svg.stamp("peaks", centre.plus(Point.scatter(hex, 1).times(2)), LandCover::peaks);
            case FORT -> svg.stamp("fort", centre, LandCover::fort);
            case WAVES -> strokes(svg, centre, kind, "M-9 2q3-3 6 0t6 0t6 0");
            case REEDS -> strokes(svg, centre.plus(Point.scatter(hex, 1).times(2)), kind, REEDS);
            case SCRUB -> strokes(svg, centre.plus(Point.scatter(hex, 1).times(3)), kind, SCRUB);
            case CROPS -> strokes(svg, centre, kind, "M-11-7h22M-15-1h30M-14 5h28M-10 11h20");
            case HATCHING -> strokes(svg, centre, kind, "M-15 3l11-11M-10 11l19-19M0 14l14-14");
            case NONE, HOUSES -> {}
        }
    }

    /** A sign in the kind's own ink. */
    private static void strokes(Svg svg, Point at, Terrain kind, String path) {
        svg.stamp(
                "kind" + kind.number(),
                at,
                shape -> shape.draw(path, SvgStyle.line(Inks.deeper(Inks.orSpare(kind.colour(), kind.number())), 0.8)));
    }

    private static void rocks(Svg svg, int variant) {
        for (int i = 0; i < TREES.size(); i++) {
            Point at = TREES.get(i).plus(Point.scatter(new Hex(variant, i), 2).times(3));
            svg.draw(
                    "M" + at + "m-4 2l1-3.4l3-1.2l2.6 1.8l.8 2.8z",
                    SvgStyle.washed("#8d7a58", 0.55).edged("#6b5a3e", 0.7));
            svg.draw(
                    "M" + at + "m6 3h.5m-12 2h.5", SvgStyle.line("#6b5a3e", 1.3).faint(0.7));
        }
    }

    private static void peaks(Svg svg) {
        svg.draw("M-15 11l10-19l6 10l5-6l9 15z", SvgStyle.filled("#ddd6cd").edged("#5c524b", 0.9));
        svg.draw("M-5-8l6 10l3 9h-7l1-9zM6-4l9 15h-7z", SvgStyle.washed("#5c524b", 0.6));
    }

    /** A square work with a bastion at each corner, wide enough to show around a counter. */
    private static void fort(Svg svg) {
        svg.draw(
                "M-16-14l9 2l1 3h12l1-3l9-2l-2 8l-3 1v10l3 1l2 8l-9-2l-1-3h-12l-1 3l-9 2l2-8l3-1v-10l-3-1z",
                SvgStyle.washed("#c9c2b4", 0.9).edged("#4a4038", 1.8));
        svg.draw("M-4-3h8v6h-8z", SvgStyle.filled("#4a4038"));
    }

    private static void trees(Svg svg, int variant) {
        for (int i = 0; i < TREES.size(); i++) {
            Point at = TREES.get(i).plus(Point.scatter(new Hex(variant, i), 1).times(3.5));
            svg.draw(
                    "M" + at + "m-3 2.5a2.3 2.3 0 0 1 .2-4.2a2.9 2.9 0 0 1 5.6 0a2.3 2.3 0 0 1 .2 4.2zm3 0v2",
                    SvgStyle.washed("#5c9150", 0.4).edged("#3f6b3a", 0.7).faint(0.5));
        }
    }

    private static void orchard(Svg svg) {
        StringBuilder rows = new StringBuilder();
        for (int across = -1; across <= 1; across++) {
            for (int down = -1; down <= 1; down++) {
                rows.append(Curve.circle(new Point(across * 9, down * 8 + 2), 1.6));
            }
        }
        svg.draw(rows.toString(), SvgStyle.washed("#5c8a45", 0.7));
    }
}

package fieldpost.render.map.ground;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.List;

/** Barbed wire: a fence of crosses from hex to hex. */
record BarbedWire(HexMap map) {
    private static final String STEEL = "#3a3a40";
    private static final double SPACING = 10;

    void draw(Svg svg) {
        Area wire = map.features().wire();
        StringBuilder fence = new StringBuilder();
        for (Hex hex : wire) {
            Point centre = Point.of(map.grid(), hex);
            List<Hex> joined = hex.neighbours().stream().filter(wire::contains).toList();
            if (joined.isEmpty()) {
                fence.append(strand(centre.plus(-15, 0), centre.plus(15, 0)));
            }
            // One strand back to an earlier hex, so that a belt is rows of fence and not a net.
            joined.stream()
                    .filter(other -> other.compareTo(hex) < 0)
                    .findFirst()
                    .ifPresent(other -> fence.append(strand(Point.of(map.grid(), other), centre)));
            if (joined.size() == 1) {
                fence.append(strand(centre, centre.toward(Point.of(map.grid(), joined.get(0)), -0.25)));
            }
        }
        svg.draw(fence.toString(), SvgStyle.line(SideColours.PAPER, 3).faint(0.6));
        svg.draw(fence.toString(), SvgStyle.line(STEEL, 1.1));
    }

    private static String strand(Point from, Point to) {
        StringBuilder strand = new StringBuilder(Curve.line(from, to));
        Point along = to.minus(from).withLength(2.6);
        long barbs = Math.round(from.distanceTo(to) / SPACING);
        for (int barb = 0; barb < barbs; barb++) {
            Point at = from.toward(to, (barb + 0.5) / barbs);
            for (Point arm : List.of(along.plus(along.turned()), along.minus(along.turned()))) {
                strand.append(Curve.line(at.minus(arm), at.plus(arm)));
            }
        }
        return strand.toString();
    }
}

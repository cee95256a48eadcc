package fieldpost.render.map;

import fieldpost.engine.view.UnitSymbol;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;

/** Military symbols, drawn around the origin to fill a counter's frame. */
final class SymbolDrawing {
    private static final String BARREL = "M0 4V-6.5M-3.2-3.2L0-6.5 3.2-3.2";

    private SymbolDrawing() {}

    /** In a diamond, lines that would run to the corners run to the middles of its sides. */
    static void draw(Svg svg, UnitSymbol symbol, String colour, boolean diamond) {
        Point corner = diamond ? new Point(8.3, 8.3) : new Point(14, 9);
        String rising = Curve.line(new Point(-corner.x(), corner.y()), new Point(corner.x(), -corner.y()));
        String cross = rising + Curve.line(corner.times(-1), corner);
        String track = "M-4.5-4.5h9a4.5 4.5 0 0 1 0 9h-9a4.5 4.5 0 0 1 0-9z";
        String lines = switch (symbol) {
            case INFANTRY -> cross;
            case PIONEER -> "M-7.5 3.5v-7h15v7M0-3.5v7";
            case MOTORCYCLE -> cross + Curve.circle(new Point(0, 5.6), 2.3);
            case CAVALRY -> rising;
            case MACHINE_GUN -> BARREL + "M0 4v2.5M-4 6.5h8M-3.5 1.5h7";
            case MORTAR -> BARREL.replace("M0 4", "M0 2") + Curve.circle(new Point(0, 4.5), 2.4);
            case HEADQUARTERS -> "M-5 7.5V-6.5H6.5V1H-5";
            case GUN -> "";
            case ANTI_TANK -> Curve.line(new Point(-corner.x(), corner.y()), new Point(0, diamond ? -15 : -9), corner);
            case ARMOUR -> track;
            case ARMOURED_CAR -> track + rising;
            case TRUCK ->
                "M-8-5v7h16v-7" + Curve.circle(new Point(-4.5, 4.6), 2.2) + Curve.circle(new Point(4.5, 4.6), 2.2);
            case HALF_TRACK ->
                "M-8-5v7h16v-7M0 2.4h5a2.2 2.2 0 0 1 0 4.4h-5a2.2 2.2 0 0 1 0-4.4z"
                        + Curve.circle(new Point(-5.5, 4.6), 2.2);
            case OBSERVER -> "M0-7L7.5 6H-7.5Z";
        };
        svg.draw(lines, SvgStyle.line(colour, diamond ? 1.6 : 1.3));
        if (symbol == UnitSymbol.GUN) {
            svg.draw(Curve.circle(new Point(0, 0), 3.8), SvgStyle.filled(colour));
        } else if (symbol == UnitSymbol.OBSERVER) {
            svg.draw(Curve.circle(new Point(0, 1.6), 1.9), SvgStyle.filled(colour));
        }
    }
}

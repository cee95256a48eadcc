package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.MapMark;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.List;

/** Plans and the turn's events, in grease pencil over the ground. */
record MarkDrawing(Grid grid, Svg svg, SideColours ink) {
    private static final String BURST = "#d9480f";
    private static final String BLOOD = "#b3141c";
    static final String FAULT = "#c2187a";
    static final String CAUTION = "#8a5a00";

    void draw(MapMark mark) {
        // What is not yet in effect is drawn broken, as on any staff map.
        String dashes = mark.pending() ? "9 7" : "";
        SvgStyle pencil = SvgStyle.line(ink.dark, 2.2);
        switch (mark.kind()) {
            case SECTOR -> sector(mark);
            case MISSION -> mission(mark);
            case ZONE -> zone(mark, dashes);
            case OBJECTIVE -> objective(mark, dashes);
            case RALLY_ZONE -> rallyZone(mark);
            case ASSEMBLY ->
                svg.draw(
                        ring(mark, 0.64),
                        SvgStyle.washed(ink.bright, 0.25).edged(ink.dark, 1.6).dashed(dashes));
            case COVERED ->
                svg.draw(
                        ring(mark, 0.52),
                        SvgStyle.washed(ink.dark, 0.1).edged(ink.dark, 2).dashed("0.1 5"));
            case SET_UP ->
                svg.draw(
                        boundary(mark, 0.5).rounded(),
                        SvgStyle.washed(ink.bright, 0.3).edged(ink.dark, 2.4).dashed("0.1 6"));
            case ENTRY ->
                svg.draw(
                        ring(mark, 0.56),
                        SvgStyle.washed(ink.bright, 0.55).edged(ink.dark, 2).dashed("3 5"));
            case EXIT -> exit(mark);
            case SHELLING -> target(mark, mark.pending() ? "m-12 0h24m-12-12v24" : star(14, 6.5));
            case AIR_STRIKE ->
                target(mark, "m0-13l2 3v6l11 6v3l-11-3v6l4 3v2l-6-1.5-6 1.5v-2l4-3v-6l-11 3v-3l11-6v-6z");
            case SMOKE -> smoke(mark);
            case ASSAULT ->
                mark.area()
                        .forEach(hex -> svg.draw(
                                "M" + Point.of(grid, hex) + star(29, 19),
                                SvgStyle.washed(SideColours.AMBER, 0.75).edged(BURST, 1.4)));
            case LIGHT -> light(mark);
            case FLARE -> flare(mark);
            case GAP -> mark.area().forEach(this::gap);
            case MINEFIELD -> minefield(mark, ink);
            case ENEMY_MINEFIELD -> minefield(mark, ink.enemy());
            case ROUTE -> route(mark);
            case ALTERNATE_ROUTE -> arrow(mark, pencil.dashed("12 6 0.1 6"), ink.dark, 12);
            case WAY_BACK -> wayBack(mark);
            case TRAIL -> trail(mark, ink);
            case ENEMY_MOVE -> trail(mark, ink.enemy());
            case LOSS -> loss(mark);
            case OWN_FIRE -> shot(mark, ink);
            case ENEMY_FIRE -> shot(mark, ink.enemy());
            case BARRED -> barred(mark);
            case SIGHT_LINE ->
                svg.draw(
                        Curve.line(Point.of(grid, mark.path().get(0)), end(mark)),
                        SvgStyle.line(BURST, 1.6).dashed("2 4"));
            case WARNING -> fault(mark, SideColours.AMBER, CAUTION);
            case ERROR -> fault(mark, FAULT, FAULT);
        }
    }

    private void trail(MapMark mark, SideColours mover) {
        svg.drawDotted(
                Curve.through(course(mark)), SvgStyle.line(mover.dark, 2.6).faint(0.8), 5.5);
    }

    /** At the counter's corner, which the tag leaves free. */
    private void loss(MapMark mark) {
        Point at = Point.of(grid, mark.area().centre()).plus(-19, 3);
        svg.draw(Curve.circle(at, 8.5), SvgStyle.filled("#fff").edged(BLOOD, 1.6));
        svg.fine(() ->
                Lettering.upright(mark.label().toString(), 12).noWiderThan(15).write(svg, at, BLOOD));
    }

    private void exit(MapMark mark) {
        svg.draw(
                boundary(mark, 0.46).rounded(),
                SvgStyle.washed(SideColours.AMBER, 0.3).edged(BURST, 2.2).dashed("7 4"));
    }

    private void smoke(MapMark mark) {
        svg.draw(
                edge(mark, 0.44).clouded(),
                SvgStyle.washed("#d5d8dc", mark.pending() ? 0.4 : 0.8)
                        .edged("#6c6f73", 1.2)
                        .dashed(mark.pending() ? "4 4" : ""));
    }

    private void light(MapMark mark) {
        svg.draw(
                ring(mark, 0.5),
                SvgStyle.washed("#ffe45c", mark.pending() ? 0.2 : 0.4)
                        .edged("#c79a00", 2)
                        .dashed(mark.pending() ? "4 5" : ""));
    }

    /** The star stands off the centre, where a counter would cover it. */
    private void flare(MapMark mark) {
        String foot = "M" + Point.of(grid, mark.area().centre());
        svg.draw(
                ring(mark, 0.6),
                SvgStyle.washed(SideColours.AMBER, 0.2).edged(BURST, 1.5).dashed("2 5"));
        svg.draw(foot + "q0-26 20-32", SvgStyle.line(BURST, 1.6).dashed("3 3"));
        svg.draw(
                foot + "m22-33" + star(10, 3.5),
                SvgStyle.filled(SideColours.AMBER).edged(BURST, 1.2));
    }

    /** Rubs out the wire in a hex, and brackets the lane. */
    private void gap(Hex hex) {
        Point centre = Point.of(grid, hex);
        svg.draw(Curve.circle(centre, 15), SvgStyle.washed(SideColours.PAPER, 0.92));
        svg.draw("M" + centre + "m-12-11l4 4h16l4-4m-24 22l4-4h16l4 4", SvgStyle.line("#1d7a3a", 2.2));
    }

    /** A row of mines in a fence. An enemy's are crossed, so that the two differ without colour too. */
    private void minefield(MapMark mark, SideColours owner) {
        svg.draw(edge(mark, 0.46).rounded(), SvgStyle.washed(owner.pale, 0.6).edged(owner.dark, 1.6));
        boolean isEnemys = mark.kind() == MapMark.Kind.ENEMY_MINEFIELD;
        StringBuilder mines = new StringBuilder();
        StringBuilder crosses = new StringBuilder();
        for (Hex hex : mark.area()) {
            for (int across = -10; across <= 10; across += 10) {
                Point centre = Point.of(grid, hex).plus(across, 0);
                mines.append(Curve.circle(centre, 3.4));
                crosses.append('M').append(centre).append("m-4-5l8 10m0-10l-8 10");
            }
        }
        svg.draw(mines.toString(), SvgStyle.filled(owner.dark));
        if (isEnemys) {
            svg.draw(crosses.toString(), SvgStyle.line(owner.dark, 1.2));
        }
    }

    private void barred(MapMark mark) {
        svg.draw(
                edge(mark, 0.5).rounded(),
                SvgStyle.washed(SideColours.BLACK, 0.1)
                        .edged(SideColours.BLACK, 1)
                        .faint(0.6));
        StringBuilder hatching = new StringBuilder();
        mark.area()
                .forEach(hex -> hatching.append('M').append(Point.of(grid, hex)).append("m-14 6l20-20m-12 28l20-20"));
        svg.draw(hatching.toString(), SvgStyle.line(SideColours.BLACK, 1.2).faint(0.4));
    }

    /** In neither side's colour, and wide enough to show around a counter. */
    private void fault(MapMark mark, String wash, String line) {
        String outline = edge(mark, 0.62).rounded();
        svg.draw(outline, SvgStyle.line(SideColours.PAPER, 6).faint(0.8));
        svg.draw(outline, SvgStyle.washed(wash, 0.25).edged(line, 3));
    }

    private void rallyZone(MapMark mark) {
        svg.draw(ring(mark, 0.64), SvgStyle.washed(SideColours.PAPER, 0.6).edged(ink.dark, 1.6));
        svg.draw(
                "M" + Point.of(grid, mark.area().centre()) + "m-5 11v-22l14 5-14 6",
                SvgStyle.filled(ink.bright).edged(ink.dark, 1.5));
    }

    private void sector(MapMark mark) {
        svg.draw(boundary(mark, 0.5).rounded(), SvgStyle.line(ink.dark, 7).faint(0.16));
        svg.draw(boundary(mark, 0.5).rounded(), SvgStyle.line(ink.dark, 1.6).dashed("16 5 1 5"));
    }

    /** Wider than an objective's ring, which will often lie inside it. */
    private void mission(MapMark mark) {
        svg.draw(ring(mark, 0.95), SvgStyle.line(ink.dark, 5).faint(0.75));
        svg.draw(ring(mark, 0.95), SvgStyle.line(SideColours.PAPER, 2));
    }

    private void zone(MapMark mark, String dashes) {
        svg.draw(boundary(mark, 0.36).rounded(), SvgStyle.line(ink.bright, 7).faint(0.45));
        svg.draw(boundary(mark, 0.45).rounded(), SvgStyle.line(ink.dark, 1.8).dashed(dashes));
    }

    private void objective(MapMark mark, String dashes) {
        svg.draw(ring(mark, 0.72), SvgStyle.line(SideColours.PAPER, 5.5).faint(0.6));
        svg.draw(
                ring(mark, 0.72),
                SvgStyle.washed(ink.bright, 0.16).edged(ink.dark, 3).dashed(dashes));
    }

    private void route(MapMark mark) {
        svg.draw(
                Curve.through(shaft(mark, 17)),
                SvgStyle.line(SideColours.PAPER, 7).faint(0.6));
        arrow(mark, SvgStyle.line(ink.dark, 4).dashed(mark.pending() ? "12 9" : ""), ink.dark, 17);
    }

    private void wayBack(MapMark mark) {
        arrow(mark, SvgStyle.line(ink.dark, 1.8).dashed("5 6"), ink.dark, 10);
        svg.draw("M" + end(mark) + "v-20l13 5-13 5", SvgStyle.filled(ink.bright).edged(ink.dark, 1.5));
    }

    private Outline edge(MapMark mark, double reach) {
        return Outline.of(grid, mark.area().stream(), side -> reach);
    }

    private Outline boundary(MapMark mark, double reach) {
        return edge(mark, reach).straightened();
    }

    private String ring(MapMark mark, double reach) {
        return edge(mark, reach).relaxed(6).rounded();
    }

    private List<Point> course(MapMark mark) {
        return Curve.eased(grid, mark.path(), hex -> false);
    }

    private Point end(MapMark mark) {
        return Point.of(grid, mark.path().get(mark.path().size() - 1));
    }

    private void target(MapMark mark, String sign) {
        svg.draw(ring(mark, 0.6), SvgStyle.washed(BURST, 0.15).edged(BURST, 1.5).dashed(mark.pending() ? "5 4" : ""));
        svg.draw(
                "M" + Point.of(grid, mark.area().centre()) + sign,
                SvgStyle.filled(mark.pending() ? "none" : SideColours.AMBER).edged(BURST, 1.5));
    }

    /** Path data that goes on from the star's centre. */
    private static String star(double outer, double inner) {
        StringBuilder path = new StringBuilder();
        Point last = new Point(0, 0);
        for (int i = 0; i < 18; i++) {
            double angle = i * Math.PI / 9;
            Point next = new Point(StrictMath.sin(angle), -StrictMath.cos(angle)).times(i % 2 == 0 ? outer : inner);
            path.append(i == 0 ? "m" : "l").append(next.minus(last));
            last = next;
        }
        return path + "z";
    }

    private void arrow(MapMark mark, SvgStyle pen, String colour, double head) {
        List<Point> shaft = shaft(mark, head);
        Point heading = end(mark).minus(shaft.get(shaft.size() - 1));
        svg.draw(Curve.through(shaft), pen);
        head(end(mark).minus(heading.withLength(head / 4)), heading, head, colour);
    }

    /** An arrow's course, up to its head. */
    private List<Point> shaft(MapMark mark, double head) {
        List<Point> shaft = new ArrayList<>(course(mark));
        Point heading = end(mark).minus(shaft.get(shaft.size() - 2));
        shaft.set(shaft.size() - 1, end(mark).minus(heading.withLength(head)));
        return shaft;
    }

    /** It stops short of both hexes' centres, where the counters stand. */
    private void shot(MapMark mark, SideColours firer) {
        Point from = Point.of(grid, mark.path().get(0));
        Point heading = end(mark).minus(from);
        if (heading.length() > 0) {
            Point tip = end(mark).minus(heading.withLength(15));
            svg.draw(Curve.line(from, tip), SvgStyle.line(firer.dark, 1.1).faint(0.8));
            head(tip, heading, 8, firer.dark);
        }
    }

    private void head(Point tip, Point heading, double length, String colour) {
        Point base = tip.minus(heading.withLength(length));
        Point wing = heading.turned().withLength(length * 0.48);
        svg.draw(
                Curve.polygon(List.of(tip, base.plus(wing), base.toward(tip, 0.2), base.minus(wing))),
                SvgStyle.filled(colour));
    }
}

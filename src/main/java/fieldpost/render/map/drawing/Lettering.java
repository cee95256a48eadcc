package fieldpost.render.map.drawing;

/** A line of words, placed by its centre. */
public record Lettering(String text, Typeface face, double size) {
    private static final double CAPITAL_HEIGHT = 0.68;

    public static Lettering upright(String text, double size) {
        return new Lettering(text, Typeface.UPRIGHT, size);
    }

    public double width() {
        return face.glyphs(text).stream().mapToInt(Typeface.Glyph::advance).sum() * size / Typeface.EM;
    }

    public Lettering noWiderThan(double room) {
        return width() <= room ? this : new Lettering(text, face, size * room / width());
    }

    Box boxAt(Point centre) {
        return Box.around(centre, width() + 4, size + 2);
    }

    public void write(Svg svg, Point centre, String colour) {
        write(svg, centre, SvgStyle.filled(colour));
    }

    /** With a rim of paper, to stay legible over whatever lies below. */
    public void writeHaloed(Svg svg, Point centre, String colour) {
        write(svg, centre, SvgStyle.line(SideColours.PAPER, 260).faint(0.75));
        write(svg, centre, colour);
    }

    /** With a rim that rubs out the arrows and rings below, between the letters too. The centre is on the sheet. */
    public void writeOver(Svg svg, Point centre, String colour) {
        svg.near(boxAt(centre), () -> {
            write(svg, centre, SvgStyle.line(SideColours.PAPER, 380).faint(0.9));
            write(svg, centre, colour);
        });
    }

    private void write(Svg svg, Point centre, SvgStyle pen) {
        Point start = centre.plus(-width() / 2, size * CAPITAL_HEIGHT / 2);
        svg.moved(start, size / Typeface.EM, () -> svg.painted(pen, () -> stampGlyphs(svg)));
    }

    private void stampGlyphs(Svg svg) {
        int x = 0;
        for (Typeface.Glyph glyph : face.glyphs(text)) {
            svg.stamp(glyph.id(), new Point(x, 0), shape -> shape.draw(glyph.path(), new SvgStyle("")));
            x += glyph.advance();
        }
    }
}

package fieldpost.render.map.drawing;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.unbescape.xml.XmlEscape;

/** A drawing in the making. Words enter it only as outlines or escaped, so nothing that people type becomes markup. */
public final class Svg {
    /** The least scale at which small print is worth its time. */
    private static final double FINEST = 0.35;

    private static final Box NOWHERE = new Box(0, 0, 0, 0);
    private static final String USE = "<use href=\"#";

    private final StringBuilder body = new StringBuilder();
    private final SortedMap<String, Svg> definitions = new TreeMap<>();

    private final List<Stretch> stretches = new ArrayList<>();
    private volatile @Nullable String digest;

    /** A part of the body that a print may leave out: it lies around a box, or without one it is small print. */
    private record Stretch(int start, int end, @Nullable Box at) {}

    /** To a tenth, which no eye can fault. */
    static String number(double value) {
        long tenths = Math.round(value * 10);
        if (tenths % 10 == 0) {
            return Long.toString(tenths / 10);
        }
        long size = Math.abs(tenths);
        return (tenths < 0 ? "-" : "") + size / 10 + "." + size % 10;
    }

    public void draw(String path, SvgStyle pen) {
        if (!path.isEmpty()) {
            body.append("<path d=\"")
                    .append(path)
                    .append('"')
                    .append(pen.attributes())
                    .append("/>\n");
        }
    }

    /** Dots run together in a small print, so there it is a plain line, which is far quicker to paint. */
    public void drawDotted(String path, SvgStyle pen, double spacing) {
        body.append("<path d=\"").append(path).append('"').append(pen.attributes());
        fine(() -> body.append(new SvgStyle("").dashed("0.1 " + spacing).attributes()));
        body.append("/>\n");
    }

    public void image(byte[] jpeg, Box box) {
        body.append("<image x=\"" + number(box.left()) + "\" y=\"" + number(box.top()) + "\" width=\""
                + number(box.width()) + "\" height=\"" + number(box.height())
                + "\" preserveAspectRatio=\"none\" href=\"data:image/jpeg;base64,"
                + Base64.getEncoder().encodeToString(jpeg) + "\"/>\n");
    }

    public void moved(Point offset, double scale, Runnable contents) {
        String scaled = scale == 1 ? "" : " scale(" + Math.round(scale * 100_000) / 100_000.0 + ")";
        group(" transform=\"translate(" + offset + ")" + scaled + "\"", contents);
    }

    public void painted(SvgStyle pen, Runnable contents) {
        group(pen.attributes(), contents);
    }

    public void faded(double opacity, Runnable contents) {
        group(opacity < 1 ? " opacity=\"" + Math.round(opacity * 100) / 100.0 + "\"" : "", contents);
    }

    /** A browser shows the title on hover, and reads it out. The units are those that a click on it picks. */
    public void titled(String title, List<String> units, Runnable contents) {
        String ids = XmlEscape.escapeXml10Attribute(String.join(" ", units));
        forPages(units.isEmpty() ? "" : " data-units=\"" + ids + "\"", () -> {
            unprinted("<title>" + XmlEscape.escapeXml10(title) + "</title>");
            contents.run();
        });
    }

    /** The counters of one hex, with the ids of the units that a click on them asks about. */
    public void stacked(List<String> units, Runnable contents) {
        String ids = XmlEscape.escapeXml10Attribute(String.join(" ", units));
        if (units.isEmpty()) {
            contents.run();
        } else {
            forPages(" data-stack=\"" + ids + "\"", contents);
        }
    }

    /** What belongs to one company's cloud, which a page may show alone. */
    public void clouded(String name, Runnable contents) {
        group(" data-cloud=\"" + XmlEscape.escapeXml10Attribute(name) + "\"", contents);
    }

    /** What a page may replace by itself. */
    void layer(String name, Runnable contents) {
        group(" data-layer=\"" + name + "\"", contents);
    }

    public String markup() {
        return body.toString();
    }

    /** Only of a finished drawing, since it is kept. */
    String digest() {
        String known = digest;
        if (known == null) {
            known = digestOf(markup());
            digest = known;
        }
        return known;
    }

    static String digestOf(String text) {
        var sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(sum.getValue());
    }

    void addShapesOf(Svg other) {
        definitions.putAll(other.definitions);
    }

    String shapeIds() {
        return String.join(" ", definitions.keySet());
    }

    /** What reaches no further than two hexes from a part of the sheet. */
    public void near(Box at, Runnable contents) {
        stretch(at, contents);
    }

    public void near(Point at, Runnable contents) {
        near(Box.around(at, 1, 1), contents);
    }

    /** One path of many small pieces, each near its own point. */
    public void draw(Stream<Point> points, Function<Point, String> piece, SvgStyle pen) {
        body.append("<path d=\"");
        points.forEach(point -> near(point, () -> body.append(piece.apply(point))));
        body.append("\"" + pen.attributes() + "/>\n");
    }

    /** As a smooth path, of which a print takes only the loops that it shows. */
    public void draw(Outline outline, SvgStyle pen) {
        body.append("<path d=\"");
        outline.loops().forEach(loop -> near(Box.around(loop), () -> body.append(Curve.rounded(loop))));
        body.append('"').append(pen.attributes()).append("/>\n");
    }

    /** What is only a smudge when a hex is a few pixels wide. */
    public void fine(Runnable contents) {
        stretch(null, contents);
    }

    /** The same, but a page has it as a comment until {@code crowded-map.js} finds it in view. It must hold no title. */
    public void folded(Runnable contents) {
        unprinted("<!--");
        fine(contents);
        unprinted("-->");
    }

    /** A group that changes nothing in a print, which is the quicker without it. */
    private void forPages(String attributes, Runnable contents) {
        unprinted("<g" + attributes + ">");
        contents.run();
        unprinted("</g>\n");
    }

    private void unprinted(String markup) {
        near(NOWHERE, () -> body.append(markup));
    }

    private void stretch(@Nullable Box at, Runnable contents) {
        int start = body.length();
        contents.run();
        stretches.add(new Stretch(start, body.length(), at));
    }

    /** Without what would not show in a print of that part, at so many pixels to the unit. */
    public Svg visibleIn(Box view, double scale) {
        Box reach = view.grownBy(2 * Point.HEX);
        List<Stretch> unseen = stretches.stream()
                .filter(stretch -> stretch.at() == null ? scale < FINEST : reach.overlapWith(stretch.at()) == 0)
                .sorted(Comparator.comparingInt(Stretch::start))
                .toList();
        Svg shown = new Svg();

        int from = 0;
        for (Stretch stretch : unseen) {
            shown.body.append(body, from, Math.max(from, stretch.start()));
            from = Math.max(from, stretch.end());
        }
        shown.body.append(body, from, body.length());
        for (int use = shown.body.indexOf(USE); use >= 0; use = shown.body.indexOf(USE, use + 1)) {
            int start = use + USE.length();
            String id = shown.body.substring(start, shown.body.indexOf("\"", start));
            if (!shown.definitions.containsKey(id)) {
                shown.define(id, requireNonNull(definitions.get(id)).visibleIn(view, scale));
            }
        }
        return shown;
    }

    private void group(String attributes, Runnable contents) {
        if (attributes.isEmpty()) {
            contents.run();
        } else {
            body.append("<g").append(attributes).append('>');
            contents.run();
            body.append("</g>\n");
        }
    }

    /** Gives a pen that fills with one drawing for each hex. It comes round again every second column, and every row. */
    public SvgStyle tiled(String id, Grid grid, Consumer<Hex> drawing) {
        Point tile = Point.of(grid, new Hex(3, 2)).minus(Point.of(grid, new Hex(1, 1)));
        body.append("<pattern id=\"" + id + "\" patternUnits=\"userSpaceOnUse\" width=\"" + (float) tile.x()
                + "\" height=\"" + (float) tile.y() + "\">");
        for (int column = -1; column <= 3; column++) {
            for (int row = -1; row <= 3; row++) {
                drawing.accept(new Hex(column, row));
            }
        }
        body.append("</pattern>\n");
        return SvgStyle.filled("url(#" + id + ")");
    }

    /** Places a shape that is used often. It is drawn only the first time that its id is met. */
    public void stamp(String id, Point at, Consumer<Svg> shape) {
        if (!definitions.containsKey(id)) {
            Svg drawn = new Svg();
            shape.accept(drawn);
            define(id, drawn);
        }
        body.append(USE).append(id).append('"');
        if (at.x() != 0) {
            body.append(" x=\"").append(number(at.x())).append('"');
        }
        if (at.y() != 0) {
            body.append(" y=\"").append(number(at.y())).append('"');
        }
        body.append("/>");
    }

    private void define(String id, Svg shape) {
        definitions.putAll(shape.definitions);
        definitions.put(id, shape);
    }

    /** A new drawing of this one with another on top. */
    public Svg under(Svg other) {
        Svg both = new Svg();
        both.add(this);
        both.add(other);
        return both;
    }

    public void add(Svg other) {
        int shift = body.length();
        other.stretches.forEach(
                stretch -> stretches.add(new Stretch(stretch.start() + shift, stretch.end() + shift, stretch.at())));
        body.append(other.body);
        addShapesOf(other);
    }

    public String document(Box view) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"" + view.viewBox() + "\" width=\""
                + number(view.width()) + "\" height=\"" + number(view.height())
                + "\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<defs data-layer=\"shapes\">" + shapes()
                + "</defs>\n" + body + "</svg>\n";
    }

    String shapes() {
        StringBuilder shapes = new StringBuilder();
        definitions.forEach((id, shape) -> shapes.append("<g id=\"")
                .append(id)
                .append("\">")
                .append(shape.body)
                .append("</g>\n"));
        return shapes.toString();
    }

    /** In one phase of a turn, as a page plays it; in none if that is empty. */
    public void played(String phase, Runnable contents) {
        if (phase.isEmpty()) {
            contents.run();
        } else {
            forPages(" data-phase=\"" + phase + "\"", contents);
        }
    }
}

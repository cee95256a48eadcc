package fieldpost.render.map.drawing;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.unbescape.xml.XmlEscape;

/** A drawing in the making. Words enter it only as outlines or escaped, so nothing that people type becomes markup. */
public final class Svg {
    /** The least scale at which small print is worth its time. */
    private static final double FINEST = 0.35;

    private final StringBuilder body = new StringBuilder();
    private final SortedMap<String, String> definitions = new TreeMap<>();

    private final List<Stretch> stretches = new ArrayList<>();
    private final List<Named> layers = new ArrayList<>();

    /** A part of the body that a print may leave out: it lies around a box, or without one it is small print. */
    private record Stretch(int start, int end, @Nullable Box at) {}

    private record Named(String name, int start, int end) {}

    /** What a page holds in the element with that {@code data-layer}. */
    public record Layer(String name, String markup) {
        public String digest() {
            var sum = new CRC32();
            sum.update(markup.getBytes(StandardCharsets.UTF_8));
            return name + Long.toHexString(sum.getValue());
        }
    }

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
            body.append("<path d=\"" + path + "\"" + pen.attributes() + "/>\n");
        }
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
        group(units.isEmpty() ? "" : " data-units=\"" + ids + "\"", () -> {
            body.append("<title>" + XmlEscape.escapeXml10(title) + "</title>");
            contents.run();
        });
    }

    /** The counters of one hex, with the ids of the units that a click on them asks about. */
    public void stacked(List<String> units, Runnable contents) {
        String ids = XmlEscape.escapeXml10Attribute(String.join(" ", units));
        group(units.isEmpty() ? "" : " data-stack=\"" + ids + "\"", contents);
    }

    /** What belongs to one company's cloud, which a page may show alone. */
    public void clouded(String name, Runnable contents) {
        group(" data-cloud=\"" + XmlEscape.escapeXml10Attribute(name) + "\"", contents);
    }

    /** What a page may replace by itself. */
    public void layer(String name, Runnable contents) {
        group(" data-layer=\"" + name + "\"", () -> {
            int start = body.length();
            contents.run();
            layers.add(new Named(name, start, body.length()));
        });
    }

    /** With the shapes that they stamp, which come first. */
    public List<Layer> layers() {
        return Stream.concat(
                        Stream.of(new Layer("shapes", shapes())),
                        layers.stream()
                                .map(layer -> new Layer(layer.name(), body.substring(layer.start(), layer.end()))))
                .toList();
    }

    /** What reaches no further than two hexes from a part of the sheet. */
    public void near(Box at, Runnable contents) {
        stretch(at, contents);
    }

    public void near(Point at, Runnable contents) {
        near(Box.around(at, 1, 1), contents);
    }

    /** One path of many small pieces, each given from its own starting point. */
    public void draw(Stream<Point> starts, String piece, SvgStyle pen) {
        body.append("<path d=\"");
        starts.forEach(start -> near(start, () -> body.append("M" + start + piece)));
        body.append("\"" + pen.attributes() + "/>\n");
    }

    /** What is only a smudge when a hex is a few pixels wide. */
    public void fine(Runnable contents) {
        stretch(null, contents);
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
        shown.definitions.putAll(definitions);
        int from = 0;
        for (Stretch stretch : unseen) {
            shown.body.append(body, from, Math.max(from, stretch.start()));
            from = Math.max(from, stretch.end());
        }
        shown.body.append(body, from, body.length());
        return shown;
    }

    private void group(String attributes, Runnable contents) {
        body.append("<g" + attributes + ">");
        contents.run();
        body.append("</g>\n");
    }

    /** Places a shape that is used often. It is drawn only the first time that its id is met. */
    public void stamp(String id, Point at, Consumer<Svg> shape) {
        if (!definitions.containsKey(id)) {
            Svg drawn = new Svg();
            shape.accept(drawn);
            definitions.putAll(drawn.definitions);
            definitions.put(id, "<g id=\"" + id + "\">" + drawn.body + "</g>\n");
        }
        body.append("<use href=\"#" + id + "\" x=\"" + number(at.x()) + "\" y=\"" + number(at.y()) + "\"/>");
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
        definitions.putAll(other.definitions);
    }

    public String document(Box view) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"" + view.viewBox() + "\" width=\""
                + number(view.width()) + "\" height=\"" + number(view.height())
                + "\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<defs data-layer=\"shapes\">" + shapes()
                + "</defs>\n" + body + "</svg>\n";
    }

    private String shapes() {
        return String.join("", definitions.values());
    }

    /** In one phase of a turn, as a page plays it; in none if that is empty. */
    public void played(String phase, Runnable contents) {
        group(phase.isEmpty() ? "" : " data-phase=\"" + phase + "\"", contents);
    }
}

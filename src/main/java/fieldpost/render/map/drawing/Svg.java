package fieldpost.render.map.drawing;

import java.util.Base64;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.unbescape.xml.XmlEscape;

/** A drawing in the making. Words enter it only as outlines or escaped, so nothing that people type becomes markup. */
public final class Svg {
    private final StringBuilder body = new StringBuilder();
    private final SortedMap<String, String> definitions = new TreeMap<>();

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
        body.append(other.body);
        definitions.putAll(other.definitions);
    }

    public String document(Box view) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"" + view.viewBox() + "\" width=\""
                + number(view.width()) + "\" height=\"" + number(view.height())
                + "\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<defs>"
                + String.join("", definitions.values()) + "</defs>\n" + body + "</svg>\n";
    }

    /** In one phase of a turn, as a page plays it; in none if that is empty. */
    public void played(String phase, Runnable contents) {
        group(phase.isEmpty() ? "" : " data-phase=\"" + phase + "\"", contents);
    }
}

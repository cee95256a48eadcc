package fieldpost.render.drawing;

/** How a shape is painted, as SVG attributes: pages forbid inline styles. */
public record Pen(String attributes) {
    public static Pen line(String colour, double width) {
        return filled("none").edged(colour, width);
    }

    public static Pen filled(String colour) {
        return new Pen("").with("fill", colour);
    }

    public static Pen washed(String colour, double opacity) {
        return filled(colour).with("fill-opacity", opacity);
    }

    public Pen edged(String colour, double width) {
        return with("stroke", colour).with("stroke-width", width);
    }

    public Pen dashed(String pattern) {
        return pattern.isEmpty() ? this : with("stroke-dasharray", pattern);
    }

    public Pen faint(double opacity) {
        return with("stroke-opacity", opacity);
    }

    private Pen with(String name, Object value) {
        return new Pen(attributes + " " + name + "=\"" + value + "\"");
    }
}

package fieldpost.render;

/** How a shape is painted, as SVG attributes: pages forbid inline styles. */
record Pen(String attributes) {
    static Pen line(String colour, double width) {
        return filled("none").edged(colour, width);
    }

    static Pen filled(String colour) {
        return new Pen("").with("fill", colour);
    }

    static Pen washed(String colour, double opacity) {
        return filled(colour).with("fill-opacity", opacity);
    }

    Pen edged(String colour, double width) {
        return with("stroke", colour).with("stroke-width", width);
    }

    Pen dashed(String pattern) {
        return pattern.isEmpty() ? this : with("stroke-dasharray", pattern);
    }

    Pen faint(double opacity) {
        return with("stroke-opacity", opacity);
    }

    private Pen with(String name, Object value) {
        return new Pen(attributes + " " + name + "=\"" + value + "\"");
    }
}

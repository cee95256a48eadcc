package fieldpost.render.map.drawing;

/** How a shape is painted, as SVG attributes: pages forbid inline styles. */
public record SvgStyle(String attributes) {
    public static SvgStyle line(String colour, double width) {
        return filled("none").edged(colour, width);
    }

    public static SvgStyle filled(String colour) {
        return new SvgStyle("").with("fill", colour);
    }

    public static SvgStyle washed(String colour, double opacity) {
        return filled(colour).with("fill-opacity", opacity);
    }

    public SvgStyle edged(String colour, double width) {
        return with("stroke", colour).with("stroke-width", width);
    }

    public SvgStyle dashed(String pattern) {
        return pattern.isEmpty() ? this : with("stroke-dasharray", pattern);
    }

    public SvgStyle faint(double opacity) {
        return with("stroke-opacity", opacity);
    }

    private SvgStyle with(String name, Object value) {
        return new SvgStyle(attributes + " " + name + "=\"" + value + "\"");
    }
}

package fieldpost.render.map.ground;

import java.awt.Color;
import java.util.List;

/** Colours for kinds of ground. */
final class Inks {
    private static final List<String> SPARE = List.of("#8fb5a6", "#d6b45e", "#b795b8", "#c98f78", "#8fa3c7", "#a6ad6a");

    private Inks() {}

    /** A kind that has none of its own gets one that tells it from the next. */
    static String orSpare(String colour, int number) {
        return colour.isEmpty() ? SPARE.get(number % SPARE.size()) : colour;
    }

    /** For the edge of a wash, and the signs on it. */
    static String deeper(String colour) {
        Color given = Color.decode(colour);
        float[] hsb = Color.RGBtoHSB(given.getRed(), given.getGreen(), given.getBlue(), null);
        float saturation = Math.min(1, hsb[1] + Math.min(hsb[1], 0.2f));
        return "#%06x".formatted(Color.HSBtoRGB(hsb[0], saturation, 0.74f * hsb[2]) & 0xFFFFFF);
    }
}

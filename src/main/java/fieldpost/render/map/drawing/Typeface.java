package fieldpost.render.map.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A bundled font, read as outlines. So the map needs no system font, and looks the same in a browser as in a PNG.
 */
public final class Typeface {
    /** Both fonts are drawn on a square of this many units. */
    static final double EM = 1000;

    /** For names on the ground. */
    public static final Typeface ITALIC = new Typeface("Alegreya-SemiBoldItalic", "i", null);

    /** For all else. It borrows Greek and Cyrillic letters from the other. */
    static final Typeface UPRIGHT = new Typeface("BarlowSemiCondensed-SemiBold", "u", ITALIC);

    record Glyph(String id, String path, int advance) {}

    private final TrueTypeFont font;
    private final String prefix;
    private final @Nullable Typeface fallback;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();

    private Typeface(String file, String prefix, @Nullable Typeface fallback) {
        this.prefix = prefix;
        this.fallback = fallback;
        try (InputStream bytes = requireNonNull(Typeface.class.getResourceAsStream("/fonts/" + file + ".ttf"))) {
            this.font = new TTFParser().parse(new RandomAccessReadBuffer(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized List<Glyph> glyphs(String text) {
        return text.codePoints()
                .mapToObj(letter -> glyphs.computeIfAbsent(letter, this::read))
                .toList();
    }

    private Glyph read(int letter) {
        try {
            int index = font.getUnicodeCmapLookup().getGlyphId(letter);
            if (index == 0 && fallback != null) {
                return fallback.glyphs(Character.toString(letter)).get(0);
            }
            GlyphData glyph = font.getGlyph().getGlyph(index);
            String path = glyph == null ? "" : path(glyph.getPath().getPathIterator(null));
            return new Glyph(prefix + index, path, font.getAdvanceWidth(index));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String path(PathIterator outline) {
        StringBuilder path = new StringBuilder();
        for (double[] at = new double[6]; !outline.isDone(); outline.next()) {
            int segment = outline.currentSegment(at);
            // A font's y runs upward.
            Point first = new Point(at[0], -at[1]);
            path.append(
                    switch (segment) {
                        case PathIterator.SEG_MOVETO -> "M" + first;
                        case PathIterator.SEG_LINETO -> "L" + first;
                        case PathIterator.SEG_QUADTO -> "Q" + first + " " + new Point(at[2], -at[3]);
                        default -> "Z";
                    });
        }
        return path.toString();
    }
}

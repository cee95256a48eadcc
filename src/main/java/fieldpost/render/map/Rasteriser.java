package fieldpost.render.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.Topography;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Prints SVG as PNG. The ground is rasterised once, and each overlay goes on a copy of the part that is wanted. */
final class Rasteriser {
    private static final double LONGEST_SIDE = 2400;
    private static final double SHARPEST = 2;
    private static final double LEGIBLE = 0.85;

    /** The library's limits are meant for strangers' files, and a large map passes them. */
    private static final LoaderContext OWN_WORK = LoaderContext.builder()
            .documentLimits(new DocumentLimits(
                    DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                    DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                    Integer.MAX_VALUE))
            .build();

    private final Topography ground;
    private @Nullable BufferedImage plate;

    Rasteriser(Topography ground) {
        this.ground = ground;
    }

    byte[] print(Svg overlay, Box view) {
        double scale = scaleFor(ground.bounds());
        if (scale < LEGIBLE) {
            // A legible plate of so large a map would not fit in memory, so its part is drawn afresh.
            return PngWriter.of(painted(ground.svg().under(overlay), view, blank(view, scaleFor(view))));
        }
        BufferedImage page = blank(view, scale);
        Graphics2D canvas = page.createGraphics();
        canvas.drawImage(
                plate(),
                (int) Math.round((ground.bounds().left() - view.left()) * scale),
                (int) Math.round((ground.bounds().top() - view.top()) * scale),
                null);
        canvas.dispose();
        return PngWriter.of(painted(overlay, view, page));
    }

    private synchronized BufferedImage plate() {
        if (plate == null) {
            plate = painted(ground.svg(), ground.bounds(), blank(ground.bounds(), scaleFor(ground.bounds())));
        }
        return plate;
    }

    private static double scaleFor(Box view) {
        return Math.min(SHARPEST, LONGEST_SIDE / Math.max(view.width(), view.height()));
    }

    private static BufferedImage blank(Box view, double scale) {
        return new BufferedImage(
                (int) Math.round(view.width() * scale),
                (int) Math.round(view.height() * scale),
                BufferedImage.TYPE_INT_RGB);
    }

    private static BufferedImage painted(Svg svg, Box view, BufferedImage image) {
        InputStream text = new ByteArrayInputStream(svg.document(view).getBytes(UTF_8));
        SVGDocument document = requireNonNull(new SVGLoader().load(text, null, OWN_WORK));
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        document.renderWithPlatform(
                NullPlatformSupport.INSTANCE, canvas, new ViewBox(image.getWidth(), image.getHeight()));
        canvas.dispose();
        return image;
    }
}

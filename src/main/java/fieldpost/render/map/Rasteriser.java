package fieldpost.render.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.Topography;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Prints SVG as PNG. The ground is rasterised once, and each overlay goes on a copy of the part that is wanted. */
final class Rasteriser {
    private static final double LONGEST_SIDE = 2400;
    private static final double SHARPEST = 2;
    private static final double LEGIBLE = 0.85;
    private static final int COLOURS = 128;

    /** Of a panel as it is printed. */
    private static final double WIDEST = 1400;

    private static final double TALLEST = 2000;
    private static final double WIDTH_WITH_CLOSE_UP = 1000;
    private static final int COLOURS_OVER_BACKDROP = 64;
    private static final ConvolveOp SOFTEN = new ConvolveOp(
            new Kernel(3, 3, new float[] {1 / 16f, 1 / 8f, 1 / 16f, 1 / 8f, 1 / 4f, 1 / 8f, 1 / 16f, 1 / 8f, 1 / 16f}),
            ConvolveOp.EDGE_NO_OP,
            null);

    /** The library's limits are meant for strangers' files, and a large map passes them. */
    private static final LoaderContext OWN_WORK = LoaderContext.builder()
            .documentLimits(new DocumentLimits(
                    DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                    DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                    Integer.MAX_VALUE))
            .build();

    private final Topography ground;
    private @Nullable BufferedImage plate;

    /** An overall commander with one formation has the same map as its commander. The key is all that is drawn. */
    private final Cache<List<String>, byte[]> latest =
            Caffeine.newBuilder().maximumSize(2).executor(Runnable::run).build();

    /** A part of the map, with what is drawn on it. */
    record Panel(List<Svg> overlays, Box view) {
        Stream<String> markup() {
            return Stream.concat(Stream.of(view.toString()), overlays.stream().map(Svg::markup));
        }
    }

    Rasteriser(Topography ground) {
        this.ground = ground;
    }

    /** The panels stand one above the other, each as wide as the page. */
    byte[] print(List<Panel> panels) {
        return latest.get(
                        panels.stream().flatMap(Panel::markup).toList(),
                        markup -> PngWriter.of(page(panels, (canvas, view) -> {}), COLOURS))
                .clone();
    }

    /** A photograph packs badly, so this has fewer colours, and the grain is blurred out of the picture. */
    byte[] print(List<Panel> panels, byte[] jpeg, double opacity) {
        BufferedImage backdrop = softened(jpeg);
        if (backdrop == null) {
            return print(panels);
        }
        Box sheet = ground.bounds();
        BufferedImage page = page(panels, (canvas, view) -> {
            canvas.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
            canvas.drawImage(
                    backdrop,
                    (int) Math.round(sheet.left() - view.left()),
                    (int) Math.round(sheet.top() - view.top()),
                    (int) sheet.width(),
                    (int) sheet.height(),
                    null);
        });
        return PngWriter.of(page, COLOURS_OVER_BACKDROP);
    }

    /** @param underlay draws between the ground and the overlay, in the map's units from the corner of the view */
    private BufferedImage page(List<Panel> panels, BiConsumer<Graphics2D, Box> underlay) {
        Box whole = panels.get(panels.size() - 1).view();
        int width = (int) Math.min(
                Math.min(panels.size() > 1 ? WIDTH_WITH_CLOSE_UP : WIDEST, SHARPEST * whole.width()),
                TALLEST * whole.width() / whole.height());
        int[] heights = panels.stream()
                .mapToInt(panel -> (int)
                        Math.round(width * panel.view().height() / panel.view().width()))
                .toArray();
        BufferedImage page = new BufferedImage(width, IntStream.of(heights).sum(), BufferedImage.TYPE_INT_RGB);
        int top = 0;
        for (int i = 0; i < heights.length; i++) {
            Box view = panels.get(i).view();
            BufferedImage part = page.getSubimage(0, top, width, heights[i]);
            paintGround(view, part);
            Graphics2D canvas = part.createGraphics();
            canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            canvas.scale(width / view.width(), width / view.width());
            underlay.accept(canvas, view);
            canvas.dispose();
            paint(panels.get(i).overlays(), view, part);
            top += heights[i];
        }
        return page;
    }

    /** Null if it cannot be read: the map is whole without it. */
    private static @Nullable BufferedImage softened(byte[] jpeg) {
        try {
            BufferedImage decoded = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)));
            return decoded == null ? null : SOFTEN.filter(decoded, null);
        } catch (IOException | RuntimeException unreadable) {
            return null;
        }
    }

    private void paintGround(Box view, BufferedImage part) {
        double printed = part.getWidth() / view.width();
        double scale = scaleFor(ground.bounds());
        if (scale < LEGIBLE) {
            // A legible plate of so large a map would not fit in memory, so its part is drawn afresh.
            paint(List.of(ground.svg()), view, part);
            return;
        }
        Graphics2D canvas = part.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.scale(printed, printed);
        canvas.translate(ground.bounds().left() - view.left(), ground.bounds().top() - view.top());
        canvas.scale(1 / scale, 1 / scale);
        canvas.drawImage(plate(), 0, 0, null);
        canvas.dispose();
    }

    private synchronized BufferedImage plate() {
        if (plate == null) {
            BufferedImage whole = blank(ground.bounds(), scaleFor(ground.bounds()));
            paint(List.of(ground.svg()), ground.bounds(), whole);
            plate = whole;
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

    private static void paint(List<Svg> drawings, Box view, BufferedImage image) {
        Svg shown = new Svg();
        drawings.forEach(drawing -> shown.add(drawing.visibleIn(view, image.getWidth() / view.width())));
        InputStream text = new ByteArrayInputStream(shown.document(view).getBytes(UTF_8));
        SVGDocument document = requireNonNull(new SVGLoader().load(text, null, OWN_WORK));
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        document.renderWithPlatform(
                NullPlatformSupport.INSTANCE, canvas, new ViewBox(image.getWidth(), image.getHeight()));
        canvas.dispose();
    }
}

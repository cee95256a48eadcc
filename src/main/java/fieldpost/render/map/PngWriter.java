package fieldpost.render.map;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a map with a palette of its own commonest colours, which makes a mail a third the size. */
final class PngWriter {

    /** Colours that agree in the top six bits of red, green and blue count as one shade. */
    private static final int SHADES = 1 << 18;

    private PngWriter() {}

    static byte[] of(BufferedImage image, int size) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(indexed(image, size), "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage indexed(BufferedImage image, int size) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        int[] counts = new int[SHADES];
        int[] samples = new int[SHADES];
        for (int pixel : pixels) {
            counts[shade(pixel)]++;
            samples[shade(pixel)] = pixel;
        }
        byte[] entries = new byte[SHADES];
        int[] palette = choose(size, counts, samples, entries);
        BufferedImage indexed = new BufferedImage(
                image.getWidth(),
                image.getHeight(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, size, palette, 0, false, -1, DataBufferByte.TYPE_BYTE));
        byte[] out = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            out[i] = entries[shade(pixels[i])];
        }
        return indexed;
    }

    /** Each next colour is the shade that those so far serve worst. Fills in the palette entry of every shade. */
    private static int[] choose(int size, int[] counts, int[] samples, byte[] entries) {
        int[] used =
                IntStream.range(0, SHADES).filter(shade -> counts[shade] > 0).toArray();
        int[] colours = Arrays.stream(used).map(shade -> samples[shade]).toArray();
        double[] weights = Arrays.stream(used)
                .mapToDouble(shade -> Math.sqrt(counts[shade]))
                .toArray();
        int[] errors = new int[used.length];
        Arrays.fill(errors, Integer.MAX_VALUE);
        int[] palette = new int[size];
        int worst = 0;
        for (int entry = 0; entry < size; entry++) {
            palette[entry] = colours[worst];
            double greatest = 0;
            for (int i = 0; i < used.length; i++) {
                int error = distance(colours[i], palette[entry]);
                if (error < errors[i]) {
                    errors[i] = error;
                    entries[used[i]] = (byte) entry;
                }
                if (errors[i] * weights[i] > greatest) {
                    greatest = errors[i] * weights[i];
                    worst = i;
                }
            }
        }
        return palette;
    }

    private static int shade(int rgb) {
        return ((rgb >> 6) & 0x3F000) | ((rgb >> 4) & 0xFC0) | ((rgb >> 2) & 0x3F);
    }

    private static int distance(int one, int other) {
        int red = ((one >> 16) & 0xFF) - ((other >> 16) & 0xFF);
        int green = ((one >> 8) & 0xFF) - ((other >> 8) & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return red * red + green * green + blue * blue;
    }
}

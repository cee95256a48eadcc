package fieldpost.render.map;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a map with a palette of its own commonest colours, which makes a mail a third the size. ImageIO would take longer
 * to copy the pixels than to pack them.
 */
final class PngWriter {

    /** Colours that agree in the top six bits of red, green and blue count as one shade. */
    private static final int SHADES = 1 << 18;

    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
    private static final byte[] A_BYTE_A_PIXEL = {8, 3, 0, 0, 0};
    private static final int PACKING = 2;
    private static final int BUFFER = 16_384;

    private PngWriter() {}

    static byte[] of(BufferedImage image, int size) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        int[] counts = new int[SHADES];
        int[] samples = new int[SHADES];
        for (int pixel : pixels) {
            counts[shade(pixel)]++;
            samples[shade(pixel)] = pixel;
        }
        byte[] entries = new byte[SHADES];
        ByteBuffer palette = ByteBuffer.allocate(3 * size);
        for (int colour : choose(size, counts, samples, entries)) {
            palette.put((byte) (colour >> 16)).putShort((short) colour);
        }
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + A_BYTE_A_PIXEL.length)
                .putInt(image.getWidth())
                .putInt(image.getHeight())
                .put(A_BYTE_A_PIXEL);

        var file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        chunk(file, "IHDR", header.array());
        chunk(file, "PLTE", palette.array());
        chunk(file, "IDAT", packedRows(pixels, image.getWidth(), entries));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] packedRows(int[] pixels, int width, byte[] entries) {
        var packed = new ByteArrayOutputStream();
        var deflater = new Deflater(PACKING);
        try (var rows = new DeflaterOutputStream(packed, deflater, BUFFER)) {
            // Its first byte stays 0, for no filter.
            byte[] row = new byte[1 + width];
            for (int start = 0; start < pixels.length; start += width) {
                for (int x = 0; x < width; x++) {
                    row[1 + x] = entries[shade(pixels[start + x])];
                }
                rows.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(3 * Integer.BYTES + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        var sum = new CRC32();
        sum.update(chunk.array(), Integer.BYTES, Integer.BYTES + data.length);
        file.writeBytes(chunk.putInt((int) sum.getValue()).array());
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

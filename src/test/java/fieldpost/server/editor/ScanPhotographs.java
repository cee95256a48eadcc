package fieldpost.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import javax.imageio.ImageIO;

/** Pictures as a referee might bring them. */
public final class ScanPhotographs {
    private ScanPhotographs() {}

    /** White, 400 by 300, with a red spot at each of some points, which are given in per cent. */
    public static byte[] spotted(String format, int... points) {
        var image = new BufferedImage(400, 300, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.fillRect(0, 0, 400, 300);
        canvas.setColor(Color.RED);
        for (int i = 0; i < points.length; i += 2) {
            canvas.fillOval(4 * points[i] - 5, 3 * points[i + 1] - 5, 10, 10);
        }
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** With Exif that says to turn it a quarter clockwise, and a comment. */
    public static byte[] heldSideways(byte[] jpeg, String comment) {
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000");
        return ByteBuffer.allocate(jpeg.length + exif.length + 4 + comment.length())
                .put(jpeg, 0, 2)
                .put(exif)
                .putShort((short) 0xFFFE)
                .putShort((short) (comment.length() + 2))
                .put(comment.getBytes(UTF_8))
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    /** Whether a picture is red at a point, each way from 0 to 1. */
    public static boolean isRed(BufferedImage image, double x, double y) {
        var colour = new Color(image.getRGB((int) (x * image.getWidth()), (int) (y * image.getHeight())));
        return colour.getRed() > 180 && colour.getGreen() < 90;
    }
}

package fieldpost.server.editor.backdrop;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import fieldpost.server.Refusal;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture of a map as Fieldpost keeps one: an upright JPEG of bounded size, with nothing in it but its pixels. */
public final class Scan {
    public static final int LONGEST_UPLOAD = 30_000_000;
    static final int LONGEST_SIDE = 5_000;

    private static final int LONGEST_KEPT = 8_000_000;
    private static final long MOST_PIXELS = 64_000_000;

    /** A picture with more is thinned while it is decoded. */
    private static final double PIXELS_HELD = 25_000_000;

    private final byte[] jpeg;

    Scan(byte[] jpeg) {
        this.jpeg = jpeg;
    }

    /** Takes a PNG or JPEG as a camera or scanner saved it. One at a time, for the memory that it takes. */
    public static synchronized Scan of(byte[] upload) {
        return of(upright(decoded(upload), orientationOf(upload)));
    }

    /** The same, but a picture that Fieldpost itself wrote under this name is not compressed a second time. */
    static synchronized Scan returning(String name, byte[] upload) {
        var same = new Scan(upload);
        if (!same.name().equals(name) || upload.length > LONGEST_KEPT) {
            return of(upload);
        }
        decoded(upload);
        return same;
    }

    static Scan of(BufferedImage image) {
        for (int quality = 85; quality > 0; quality -= 20) {
            byte[] jpeg = compressed(image, quality);
            if (jpeg.length <= LONGEST_KEPT) {
                return new Scan(jpeg);
            }
        }
        throw Refusal.tooLong("The picture cannot be packed into 8 MB. Save it smaller.");
    }

    public byte[] jpeg() {
        return jpeg.clone();
    }

    /** A file name that changes with the picture. */
    public String name() {
        return "backdrop-" + UUID.nameUUIDFromBytes(jpeg).toString().substring(0, 8) + ".jpg";
    }

    BufferedImage pixels() {
        return upright(decoded(jpeg), 1);
    }

    private static BufferedImage decoded(byte[] file) {
        if (file.length > LONGEST_UPLOAD) {
            throw Refusal.tooLong("A picture may be 30 MB long, and this one is longer.");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName(formatOf(file)).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(stream, true, true);
            BufferedImage image = reader.read(0, thinning(reader));
            // The reader fills what is missing with grey, and only warns.
            if (warnings.stream().anyMatch(warning -> warning.matches("(?i).*(truncated|premature end).*"))) {
                throw damaged();
            }
            return asSeen(image);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | CMMException fault) {
            throw damaged();
        } finally {
            reader.dispose();
        }
    }

    /** The JDK takes grey with transparency, and inks with no profile, for linear light, and so would bleach them. */
    private static BufferedImage asSeen(BufferedImage image) {
        ColorModel model = image.getColorModel();
        ColorSpace space = model.getColorSpace();
        boolean inks = space.getType() == ColorSpace.TYPE_CMYK && !(space instanceof ICC_ColorSpace);
        if (!inks && !(space.getType() == ColorSpace.TYPE_GRAY && model.hasAlpha())) {
            return image;
        }
        var seen = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        float[] parts = new float[4];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                model.getNormalizedComponents(image.getRaster().getDataElements(x, y, null), parts, 0);
                float light = 1 - parts[3];
                Color colour = inks
                        ? new Color((1 - parts[0]) * light, (1 - parts[1]) * light, (1 - parts[2]) * light)
                        : new Color(parts[0], parts[0], parts[0], parts[1]);
                seen.setRGB(x, y, colour.getRGB());
            }
        }
        return seen;
    }

    private static String formatOf(byte[] file) {
        String start = HexFormat.of().formatHex(file, 0, Math.min(4, file.length));
        if (start.startsWith("ffd8")) {
            return "jpeg";
        } else if (start.equals("89504e47")) {
            return "png";
        }
        throw Refusal.faulty("This is neither a PNG nor a JPEG picture. Save it as one of those.");
    }

    /** Reads only the header. */
    private static ImageReadParam thinning(ImageReader reader) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        long pixels = (long) width * height;
        if (pixels > MOST_PIXELS || Math.max(width, height) > 4 * LONGEST_SIDE) {
            throw Refusal.tooLong("A picture may have 64 million pixels, and 20,000 on a side. This one has " + width
                    + " × " + height + "; save it smaller.");
        }
        int step = Math.max(1, (int) Math.ceil(Math.sqrt(pixels / PIXELS_HELD)));
        ImageReadParam thinning = reader.getDefaultReadParam();
        thinning.setSourceSubsampling(step, step, 0, 0);
        return thinning;
    }

    private static Refusal damaged() {
        return Refusal.faulty(
                "The picture is damaged, cut short, or in printers' colours. Save it again as an RGB picture.");
    }

    /** As Exif counts, where 1 is upright. */
    private static int orientationOf(byte[] file) {
        try {
            ExifIFD0Directory exif = JpegMetadataReader.readMetadata(
                            new ByteArrayInputStream(file), List.of(new ExifReader()))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            return exif == null ? 1 : Objects.requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1);
        } catch (JpegProcessingException | IOException noJpeg) {
            return 1;
        }
    }

    private static BufferedImage upright(BufferedImage image, int orientation) {
        int width = image.getWidth();
        int height = image.getHeight();
        AffineTransform turn = switch (orientation) {
            case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
            case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
            case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
            case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
            case 6 -> new AffineTransform(0, 1, -1, 0, height, 0);
            case 7 -> new AffineTransform(0, -1, -1, 0, height, width);
            case 8 -> new AffineTransform(0, -1, 1, 0, 0, width);
            default -> new AffineTransform();
        };
        boolean sideways = turn.getScaleX() == 0;
        double scale = Math.min(1, (double) LONGEST_SIDE / Math.max(width, height));
        var page = new BufferedImage(
                (int) Math.max(1, Math.round(scale * (sideways ? height : width))),
                (int) Math.max(1, Math.round(scale * (sideways ? width : height))),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = page.createGraphics();
        canvas.setColor(Color.WHITE);
        canvas.fillRect(0, 0, page.getWidth(), page.getHeight());
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.scale(scale, scale);
        canvas.drawImage(image, turn, null);
        canvas.dispose();
        return page;
    }

    private static byte[] compressed(BufferedImage image, int quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        how.setCompressionQuality(quality / 100f);
        var bytes = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), how);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}

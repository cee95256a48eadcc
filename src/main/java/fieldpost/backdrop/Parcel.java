package fieldpost.backdrop;

import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.TextFile;
import fieldpost.game.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A scenario as it goes in and out: its file alone, or a zip of the file and its picture.
 *
 * @param picture the name by which the file knows the picture
 */
public record Parcel(String text, String picture, Optional<Scan> scan) {
    private static final int MOST_FILES = 100;
    private static final int LONGEST_UNPACKED = 40_000_000;

    public static Parcel open(byte[] upload) {
        if (upload.length < 4 || !HexFormat.of().formatHex(upload, 0, 4).equals("504b0304")) {
            return new Parcel(TextFile.decode(upload), "", Optional.empty());
        }
        Map<String, byte[]> files = unpacked(upload);
        List<String> scenarios = files.keySet().stream()
                .filter(name -> name.matches("(?i).*\\.ya?ml"))
                .toList();
        if (scenarios.size() != 1) {
            throw faulty("A scenario's zip holds one .yaml file, and this one holds " + scenarios.size() + ".");
        }
        String text = TextFile.decode(Objects.requireNonNull(files.get(scenarios.get(0))));
        String picture = pictureOf(text);
        if (picture.isEmpty()) {
            return new Parcel(text, "", Optional.empty());
        }
        byte[] content = files.get(picture.toLowerCase(Locale.ROOT));
        if (content == null) {
            throw faulty("The scenario names the picture “%.80s”, which is not in the zip.".formatted(picture));
        }
        return new Parcel(text, picture, Optional.of(Scan.returning(picture, content)));
    }

    public byte[] zip() {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(new ZipEntry("scenario.yaml"));
            zip.write(text.getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry(picture));
            zip.write(scan.orElseThrow().jpeg());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    private static String pictureOf(String text) {
        try {
            return Backdrop.pictureOf(Manuscript.of(text));
        } catch (ScenarioFault fault) {
            throw faulty(String.valueOf(fault.getMessage()));
        }
    }

    /** By name alone, since zipping it again may add a folder, and a Mac adds hidden files. */
    private static Map<String, byte[]> unpacked(byte[] packed) {
        Map<String, byte[]> files = new HashMap<>();
        int room = LONGEST_UNPACKED;
        int count = 0;
        try (var zip = new ZipInputStream(new ByteArrayInputStream(packed), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || ++count > MOST_FILES) {
                    throw new Refusal(
                            Refusal.Kind.TOO_LONG, "A scenario's zip may hold 100 files and unpack to 40 MB.");
                }
                String path = entry.getName().replace('\\', '/');
                String name = path.substring(path.lastIndexOf('/') + 1);
                if (!name.startsWith(".")) {
                    files.put(name.toLowerCase(Locale.ROOT), content);
                }
            }
        } catch (IOException | IllegalArgumentException damaged) {
            throw faulty("The zip is damaged or cut short. Download it again.");
        }
        return files;
    }

    private static Refusal faulty(String reason) {
        return new Refusal(Refusal.Kind.FAULTY, reason);
    }
}

package fieldpost.server.editor.backdrop;

import fieldpost.files.TextFile;
import fieldpost.files.Zip;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.server.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A scenario as it goes in and out: its file alone, or a zip of the file and its picture.
 *
 * @param picture the name by which the file knows the picture
 */
public record ScenarioPackage(String text, String picture, Optional<Scan> scan) {
    private static final int MOST_FILES = 100;
    private static final int LONGEST_UNPACKED = 40_000_000;
    private static final Pattern WANTED = Pattern.compile("(?i).*\\.(ya?ml|png|jpe?g)");

    public static ScenarioPackage open(byte[] upload) {
        if (!Zip.is(upload)) {
            return new ScenarioPackage(TextFile.decode(upload), "", Optional.empty());
        }
        Map<String, byte[]> files = unpacked(upload);
        List<String> scenarios = files.keySet().stream()
                .filter(name -> name.matches("(?i).*\\.ya?ml"))
                .toList();
        if (scenarios.size() != 1) {
            throw Refusal.faulty("A scenario's zip holds one .yaml file, and this one holds " + scenarios.size() + ".");
        }
        String text = TextFile.decode(Objects.requireNonNull(files.get(scenarios.get(0))));
        String picture = Refusal.unlessSound("", () -> Backdrop.pictureOf(ScenarioDraft.of(text)));
        if (picture.isEmpty()) {
            return new ScenarioPackage(text, "", Optional.empty());
        }
        byte[] content = files.get(keyOf(picture));
        if (content == null) {
            throw Refusal.faulty("The scenario names the picture “%.80s”, which is not in the zip.".formatted(picture));
        }
        return new ScenarioPackage(text, picture, Optional.of(Scan.returning(picture, content)));
    }

    public byte[] zip() {
        return Zip.of(Map.of(
                "scenario.yaml",
                text.getBytes(StandardCharsets.UTF_8),
                picture,
                scan.orElseThrow().jpeg()));
    }

    private static Map<String, byte[]> unpacked(byte[] packed) {
        Map<String, byte[]> files = new HashMap<>();
        try {
            Zip.read(packed, MOST_FILES, LONGEST_UNPACKED, (path, content) -> {
                if (WANTED.matcher(path).matches() && files.containsKey(keyOf(path))) {
                    throw Refusal.faulty("The zip holds “%.80s” twice, in different folders. Remove one."
                            .formatted(Zip.fileName(path)));
                }
                files.put(keyOf(path), content.readAllBytes());
            });
        } catch (Zip.TooBig tooBig) {
            throw Refusal.tooLong("A scenario's zip may hold 100 files and unpack to 40 MB.");
        } catch (IOException damaged) {
            throw Refusal.faulty("The zip is damaged, is cut short or has a password. Download or pack it again.");
        }
        return files;
    }

    /** By name alone, since zipping it again may add a folder. */
    private static String keyOf(String path) {
        return Normalizer.normalize(Zip.fileName(path), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}

package fieldpost.files.ground.osm;

import java.util.Map;
import java.util.Optional;

/** A settlement or a peak that has a name. */
public record Landmark(String name, Kind kind, double latitude, double longitude) {
    private static final int LONGEST_NAME = 50;

    /** The greatest first. */
    public enum Kind {
        TOWN,
        VILLAGE,
        PEAK,
        HAMLET
    }

    static Optional<Landmark> of(Map<String, String> tags, double latitude, double longitude) {
        Kind kind = switch (tags.getOrDefault("place", "")) {
            case "city", "town" -> Kind.TOWN;
            case "village", "suburb" -> Kind.VILLAGE;
            case "hamlet", "isolated_dwelling", "farm" -> Kind.HAMLET;
            default ->
                switch (tags.getOrDefault("natural", "")) {
                    case "peak", "hill", "volcano" -> Kind.PEAK;
                    default -> null;
                };
        };
        if (kind == null) {
            return Optional.empty();
        }
        String name = nameIn(tags);
        return name.matches(".*[\\p{L}\\p{N}].*")
                ? Optional.of(new Landmark(name, kind, latitude, longitude))
                : Optional.empty();
    }

    /** As orders can name it: in Latin letters if the data has that, and without their own punctuation. */
    private static String nameIn(Map<String, String> tags) {
        String local = tags.getOrDefault("name", "");
        String name = (local.matches(".*\\p{IsLatin}.*") ? local : tags.getOrDefault("name:en", local))
                .replaceFirst("(?s);.*", "")
                .replaceAll("[\\p{C}\\p{Z}\"“”„#,]+", " ")
                .strip();
        return name.substring(
                        0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length()))))
                .strip();
    }
}

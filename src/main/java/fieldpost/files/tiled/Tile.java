package fieldpost.files.tiled;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A tile as its tileset describes it.
 *
 * @param name its tileset and its id there, as Tiled shows it: {@code ground:3}
 * @param kinds its {@code terrain} property and its class, as far as it has them
 * @param picture the name of its own image file, or nothing
 */
public record Tile(String name, List<String> kinds, String picture, OptionalInt height) {
    /** What helps a person to know it. */
    public String description() {
        return Stream.concat(kinds.stream(), Stream.of(picture))
                .filter(word -> !word.isEmpty())
                .collect(joining(", "));
    }
}

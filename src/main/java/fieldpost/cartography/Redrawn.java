package fieldpost.cartography;

import fieldpost.format.Manuscript;
import java.util.List;

/** A scenario after an edit of its map, with whatever its author should be told of that. */
public record Redrawn(Manuscript file, List<String> notes) {
    public static Redrawn of(Manuscript file) {
        return new Redrawn(file, List.of());
    }
}

package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.MapReader;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.map.HexMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads parts of a scenario that need not be sound. Its {@link Flaw} says what is wrong, so pages need not. */
final class Leniently {
    private Leniently() {}

    static <T> Optional<T> read(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (ScenarioFault fault) {
            return Optional.empty();
        }
    }

    static Optional<HexMap> map(Manuscript manuscript) {
        return read(() -> MapReader.read(manuscript.root().get("map")));
    }

    static String text(Manuscript manuscript, Trail trail) {
        return manuscript.at(trail).map(entry -> entry.value().strip()).orElse("");
    }

    /** The trails of a list's items. */
    static List<Trail> items(Manuscript manuscript, Trail list) {
        int count = manuscript
                .at(list)
                .filter(entry -> entry.shape() == Entry.Shape.LIST)
                .map(entry -> entry.children().size())
                .orElse(0);
        return IntStream.range(0, count).mapToObj(list::then).toList();
    }
}

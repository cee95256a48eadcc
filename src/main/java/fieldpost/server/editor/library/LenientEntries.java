package fieldpost.server.editor.library;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads parts of a scenario that need not be sound. Its {@link FirstFault} says what is wrong, so pages need not. */
public final class LenientEntries {
    private LenientEntries() {}

    public static <T> Optional<T> read(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (ScenarioFault fault) {
            return Optional.empty();
        }
    }

    public static Optional<HexMap> map(ScenarioDraft draft) {
        return read(() -> MapReader.read(draft.root().get("map")));
    }

    public static String text(ScenarioDraft draft, YamlPath path) {
        return draft.at(path).map(entry -> entry.value().strip()).orElse("");
    }

    /** The trails of a list's items. */
    public static List<YamlPath> items(ScenarioDraft draft, YamlPath list) {
        int count = draft.at(list)
                .filter(entry -> entry.shape() == ScenarioEntry.Shape.LIST)
                .map(entry -> entry.children().size())
                .orElse(0);
        return IntStream.range(0, count).mapToObj(list::then).toList();
    }
}

package fieldpost.server.editor.map;

import fieldpost.files.yaml.ScenarioDraft;
import java.util.List;

/** A scenario after an edit of its map, with whatever its author should be told of that. */
public record MapEditResult(ScenarioDraft file, List<String> notes) {
    public static MapEditResult of(ScenarioDraft file) {
        return new MapEditResult(file, List.of());
    }
}

package fieldpost.server.editor.map;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.MapFeatures;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lays and lifts wire, bridges and fords. */
public record FeatureEdits(MapDraft draft) {
    public enum Kind {
        WIRE("wire"),
        BRIDGE("bridges"),
        FORD("fords");

        private final String key;

        Kind(String key) {
            this.key = key;
        }
    }

    /** A crossing is laid only on the wet hexes of a stroke, and takes the place of one of the other kind. */
    public ScenarioDraft plus(Kind kind, Area area) {
        if (kind == Kind.WIRE) {
            return with(draft.file(), kind, had(kind).plus(area));
        }
        Area wet = area.where(draft.map()::isWet);
        if (wet.isEmpty()) {
            throw new ScenarioFault("A " + Names.of(kind) + " needs a river or water in its hex. Draw that first.");
        }
        return with(
                minus(kind == Kind.FORD ? Kind.BRIDGE : Kind.FORD, wet),
                kind,
                had(kind).plus(wet));
    }

    public ScenarioDraft minus(Kind kind, Area area) {
        return with(draft.file(), kind, had(kind).minus(area));
    }

    /** An edited file without the crossings that the edit has left on dry land. */
    public ScenarioDraft tidied(ScenarioDraft edited) {
        if (had(Kind.BRIDGE).isEmpty() && had(Kind.FORD).isEmpty()) {
            return edited;
        }
        HexMap ground = groundOf(edited);
        ScenarioDraft tidy = edited;
        for (Kind kind : List.of(Kind.BRIDGE, Kind.FORD)) {
            tidy = with(tidy, kind, had(kind).where(ground::isWet));
        }
        return tidy;
    }

    /** On the same hexes of another grid, as far as that has them. The file has all else on that grid already. */
    ScenarioDraft carried(ScenarioDraft file, Grid grid, UnaryOperator<Hex> move) {
        ScenarioDraft carried = file;
        for (Kind kind : Kind.values()) {
            Area area =
                    Area.of(had(kind).stream().map(move).filter(grid::contains).toList());
            carried = written(
                    carried,
                    kind,
                    kind == Kind.WIRE || area.isEmpty() ? area : area.where(groundOf(carried)::isWet),
                    grid);
        }
        return carried;
    }

    private static HexMap groundOf(ScenarioDraft file) {
        return MapDraft.of(file.without(MapDraft.MAP.then(Kind.BRIDGE.key)).without(MapDraft.MAP.then(Kind.FORD.key)))
                .map();
    }

    private Area had(Kind kind) {
        MapFeatures features = draft.map().features();
        return switch (kind) {
            case WIRE -> features.wire();
            case BRIDGE -> features.bridges();
            case FORD -> features.fords();
        };
    }

    private ScenarioDraft with(ScenarioDraft file, Kind kind, Area area) {
        return area.equals(had(kind)) ? file : written(file, kind, area, draft.grid());
    }

    private static ScenarioDraft written(ScenarioDraft file, Kind kind, Area area, Grid grid) {
        YamlPath path = MapDraft.MAP.then(kind.key);
        return area.isEmpty() ? file.without(path) : file.with(path, PlaceEdits.written(area, grid));
    }
}

package fieldpost.server.editor.map;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Names, reshapes, renames and removes places. */
public record PlaceEdits(MapDraft draft, RuleSystem<?> system) {
    private static final YamlPath PLACES = MapDraft.MAP.then("places");
    private static final YamlPath OBJECTIVES = YamlPath.of("victory", "objectives");

    /** Adds hexes to a place, which it makes if need be. */
    public MapEditResult plus(String name, Area area) {
        Area had = find(name).map(Place::area).orElse(Area.NONE);
        return MapEditResult.of(
                had.containsAll(area)
                        ? draft.file()
                        : draft.file()
                                .with(
                                        PLACES.then(find(name).map(Place::name).orElseGet(() -> usable(name))),
                                        written(had.plus(area), draft.grid())));
    }

    public MapEditResult minus(String name, Area area) {
        Place place = get(name);
        Area left = place.area().minus(area);
        if (left.isEmpty()) {
            return without(name);
        }
        return MapEditResult.of(
                left.equals(place.area())
                        ? draft.file()
                        : draft.file().with(PLACES.then(name), written(left, draft.grid())));
    }

    /** Objectives, areas and stock orders follow the new name. */
    public MapEditResult renamed(String name, String typed) {
        Place place = get(name);
        String to = usable(typed);
        if (find(to).filter(other -> !other.equals(place)).isPresent()) {
            throw new ScenarioFault("Another place is already called " + to + ".");
        }
        var mentions = new HexReferenceRewriter(draft, system, word -> Names.same(word, name) ? to : word);
        List<ScenarioEntry> places = draft.file().under(PLACES).stream()
                .map(old -> Names.same(old.name(), name) ? old.renamed(to) : old)
                .toList();
        ScenarioDraft file = mentions.rewritten(draft.file()).with(PLACES, ScenarioEntry.ofKeys("", places));
        return new MapEditResult(
                file, mentions.leftBehind(text -> Names.key(text).contains(Names.key(name)), place.name()));
    }

    /** Its objectives go with it. */
    public MapEditResult without(String name) {
        Place place = get(name);
        ScenarioDraft file = draft.file().without(draft.map().places().size() == 1 ? PLACES : PLACES.then(name));
        List<String> notes = new ArrayList<>(List.of(place.name() + " was removed."));
        for (int i = file.under(OBJECTIVES).size() - 1; i >= 0; i--) {
            if (Names.same(file.text(OBJECTIVES.then(i, "place")), name)) {
                file = file.without(OBJECTIVES.then(i));
                notes.add("So was the objective that it was.");
            }
        }
        var mentions = new HexReferenceRewriter(draft, system, word -> Names.same(word, name) ? "" : word);
        if (!mentions.rewritten(file).root().equals(file.root())) {
            notes.add("Stock orders or a formation still name it; mend those, or undo.");
        }
        return new MapEditResult(file, notes);
    }

    /** On the same hexes of another grid, as far as that has them. */
    ScenarioDraft carried(ScenarioDraft file, Grid grid, UnaryOperator<Hex> move) {
        ScenarioDraft carried = file;
        for (Place place : draft.map().places()) {
            Area area = Area.of(
                    place.area().stream().map(move).filter(grid::contains).toList());
            if (area.isEmpty()) {
                throw new ScenarioFault(
                        "The place " + place.name() + " would be off the map. Move or remove it first.");
            }
            carried = carried.with(PLACES.then(place.name()), written(area, grid));
        }
        return carried;
    }

    private String usable(String typed) {
        String name = typed.replaceAll("[\\s\\h\\p{C}]+", " ").strip();
        if (name.isEmpty()) {
            throw new ScenarioFault("Type the name of the place first.");
        } else if (name.length() > 200 || name.matches(".*[\"#].*")) {
            throw new ScenarioFault("A name may have 200 letters, and no \" or #, so that orders can name it.");
        } else if (draft.grid().find(name).isPresent()) {
            throw new ScenarioFault(
                    name + " is a hex, so orders could not tell it from a place. Try “Hill " + name + "”.");
        }
        return name;
    }

    private Optional<Place> find(String name) {
        return draft.map().places().stream()
                .filter(place -> Names.same(place.name(), name))
                .findFirst();
    }

    private Place get(String name) {
        return find(name).orElseThrow(() -> new ScenarioFault("The map has no place “%.60s”.".formatted(name)));
    }

    static ScenarioEntry written(Area area, Grid grid) {
        return MapDraft.listOf(Stream.of(grid.label(area).split(" ")));
    }
}

package fieldpost.server.editor.map;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.NumberingReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.editor.backdrop.Backdrop;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Gives a map another size or numbering. All that stands on it keeps its column and row, under their new label. */
public final class Regridding {
    public static final YamlPath NUMBERING = MapDraft.MAP.then("numbering");

    private final MapDraft draft;
    private final RuleSystem<?> system;
    private final Grid old;
    private final ScenarioDraft numbered;
    private final Grid grid;
    private final Set<String> lost = new TreeSet<>();
    private final HexReferenceRewriter mentions;

    private Regridding(MapDraft draft, RuleSystem<?> system, ScenarioDraft numbered, int columns, int rows) {
        this.draft = draft;
        this.system = system;
        this.old = draft.grid();
        this.numbered = numbered;
        this.grid = gridOf(numbered.under(NUMBERING), columns, rows);
        this.mentions = new HexReferenceRewriter(draft, system, this::relabelled);
    }

    /** The map grows and shrinks at its right and bottom edges. */
    public static MapEditResult resized(MapDraft draft, RuleSystem<?> system, int columns, int rows) {
        return new Regridding(draft, system, draft.file(), columns, rows).carried();
    }

    public static MapEditResult renumbered(MapDraft draft, RuleSystem<?> system, Map<String, String> typed) {
        List<ScenarioEntry> keys = numberingOf(typed);
        ScenarioDraft numbered = keys.isEmpty()
                ? draft.file().without(NUMBERING)
                : draft.file().with(NUMBERING, ScenarioEntry.ofKeys("", keys));
        return new Regridding(
                        draft,
                        system,
                        numbered,
                        draft.grid().columns(),
                        draft.grid().rows())
                .carried();
    }

    /** The grid that a map would have under a numbering. */
    public static Grid example(Grid grid, Map<String, String> typed) {
        return gridOf(numberingOf(typed), grid.columns(), grid.rows());
    }

    /** Defaults are left out of the file. */
    private static List<ScenarioEntry> numberingOf(Map<String, String> typed) {
        return NumberingReader.KEYS.stream()
                .filter(key -> key.choices().indexOf(typed.getOrDefault(key.name(), "")) != 0)
                .map(key -> ScenarioEntry.ofText(
                        key.name(), typed.getOrDefault(key.name(), "").strip()))
                .filter(entry -> !entry.value().isEmpty())
                .toList();
    }

    private static Grid gridOf(List<ScenarioEntry> numbering, int columns, int rows) {
        return NumberingReader.read(ScenarioEntry.ofKeys("numbering", numbering), columns, rows);
    }

    private MapEditResult carried() {
        if (grid.equals(old)) {
            return MapEditResult.of(draft.file());
        }
        HexMap map = draft.map();
        ScenarioDraft file = mentions.rewritten(numbered);
        if (!lost.isEmpty()) {
            throw new ScenarioFault("Forces or stock orders would be off the map, at "
                    + Names.list(lost.stream().limit(8).toList(), "and") + (lost.size() > 8 ? " among others" : "")
                    + ". Move them first.");
        }
        Terrain open = file.kinds().open();
        file = MapDraft.withTerrain(file, grid, hex -> old.contains(back(hex)) ? map.terrain(back(hex)) : open);
        file = new HexsideEdits(draft).carried(file, grid, this::moved);
        file = MapDraft.withHeights(
                file,
                grid,
                hex -> map.height(
                        old.at(Math.min(grid.column(hex), old.columns()), Math.min(grid.row(hex), old.rows()))));
        for (LineEdits.Kind kind : LineEdits.Kind.values()) {
            file = new LineEdits(draft, kind).carried(file, grid, this::moved);
        }
        file = new PlaceEdits(draft, system).carried(file, grid, this::moved);
        file = new FeatureEdits(draft).carried(file, grid, this::moved);
        Optional<Backdrop> backdrop = Backdrop.of(draft.file());
        return new MapEditResult(
                backdrop.isEmpty() ? file : backdrop.get().on(grid).writtenInto(file), notes());
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>(List.of("The map now runs from " + grid.extent() + "."));
        if (old.numbering().tops() != grid.numbering().tops()
                || old.numbering().stagger() != grid.numbering().stagger()) {
            notes.add(
                    "Each hex kept its column and row, but has other neighbours: look over roads, rivers and hexsides.");
        }
        notes.addAll(mentions.leftBehind(
                text -> Stream.of(text.split("[^\\p{Alnum}./:-]+|[.:]+(?!\\p{Alnum})"))
                        .flatMap(word -> old.corners(word).stream())
                        .anyMatch(word -> old.find(word)
                                        .filter(hex -> !grid.label(moved(hex)).equals(old.label(hex)))
                                        .isPresent()
                                && word.equals(word.toUpperCase(Locale.ROOT))),
                "old hex numbers"));
        return notes;
    }

    /** A rectangle is cut to the map. What is no hex of the old map is left for the scenario's check to find. */
    private String relabelled(String word) {
        List<String> labels = old.corners(word.replace(" ", ""));
        List<Hex> corners = labels.stream()
                .flatMap(label -> old.find(label).stream())
                .map(this::moved)
                .toList();
        if (mentions.isPlace(word) || corners.size() < labels.size()) {
            return word;
        }
        int left = corners.stream().mapToInt(grid::column).min().orElseThrow();
        int top = corners.stream().mapToInt(grid::row).min().orElseThrow();
        if (!grid.contains(grid.at(left, top))) {
            lost.add(word);
        }
        return corners.stream()
                .map(hex -> grid.label(
                        grid.at(Math.min(grid.column(hex), grid.columns()), Math.min(grid.row(hex), grid.rows()))))
                .collect(joining("-"));
    }

    private Hex moved(Hex hex) {
        return grid.at(old.column(hex), old.row(hex));
    }

    private Hex back(Hex hex) {
        return old.at(grid.column(hex), grid.row(hex));
    }
}

package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.YamlPath;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import fieldpost.server.editor.library.DraftForces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Both sides' counters on the map, as far as the file can be read. */
final class ForcesMap {
    private final DraftForces forces;
    private final RuleSystem<?> system;
    private final ScenarioEntry file;

    ForcesMap(DraftForces forces, EditorFields fields) {
        this.forces = forces;
        this.system = fields.system();
        this.file = fields.defaults().root().overlaidWith(forces.draft().root());
    }

    CounterFace counterFace(YamlPath unit) {
        return forces.draft()
                .at(unit)
                .flatMap(entry -> ScenarioFault.ifSound(() -> system.counterFace(entry, file)))
                .orElse(CounterFace.PLAIN);
    }

    MapPicture on(HexMap map) {
        List<Truth.Force> both =
                forces.sides().stream().limit(2).map(side -> force(side, map)).toList();
        return MapSheet.of(map).showing(new Truth(0, "", null, both, List.of(), List.of(), List.of(), null));
    }

    /** The unit in a hex that comes after another, so that clicks go round a stack. */
    Optional<YamlPath> unitIn(String label, YamlPath after, Grid grid) {
        List<YamlPath> stack = forces.sides().stream()
                .flatMap(side -> forces.unitsOfSide(side).stream())
                .filter(unit ->
                        hexOf(unit, grid).map(grid::label).filter(label::equals).isPresent())
                .toList();
        return stack.isEmpty() ? Optional.empty() : Optional.of(stack.get((stack.indexOf(after) + 1) % stack.size()));
    }

    private Optional<Hex> hexOf(YamlPath unit, Grid grid) {
        return ScenarioFault.ifSound(() -> ScenarioEntry.ofText("", forces.unitValue(unit, ScenarioKey.Kind.HEX))
                .hex(grid));
    }

    private Truth.Force force(YamlPath side, HexMap map) {
        List<OwnUnit> units = new ArrayList<>();
        SortedMap<Hex, SortedSet<Integer>> arrivals = new TreeMap<>();
        for (YamlPath unit : forces.unitsOfSide(side)) {
            CounterFace counterFace = counterFace(unit);
            hexOf(unit, map.grid()).ifPresent(hex -> {
                if (counterFace.arrives() > 0) {
                    arrivals.computeIfAbsent(hex, none -> new TreeSet<>()).add(counterFace.arrives());
                } else {
                    units.add(counter(unit, hex, counterFace));
                }
            });
        }
        List<MapMark> marks = new ArrayList<>(marks(side, forces.keys().side(), map));
        forces.formations(side)
                .forEach(
                        formation -> marks.addAll(marks(formation, forces.keys().formation(), map)));
        arrivals.forEach((hex, turns) -> marks.add(MapMark.over(
                MapMark.Kind.ENTRY,
                "",
                "Turn " + turns.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                Area.of(hex))));
        return new Truth.Force(forces.text(side, "id"), units, marks);
    }

    private OwnUnit counter(YamlPath unit, Hex hex, CounterFace counterFace) {
        return new OwnUnit(
                forces.text(unit, "id"),
                DraftForces.nameOf(forces.draft(), unit),
                "",
                forces.companyOf(unit),
                forces.unitValue(unit, ScenarioKey.Kind.UNIT_TYPE),
                counterFace.symbol(),
                hex,
                counterFace.steps(),
                counterFace.steps(),
                counterFace.mode(),
                false,
                "",
                null,
                false,
                Words.NONE,
                "");
    }

    private List<MapMark> marks(YamlPath owner, List<ScenarioKey> keys, HexMap map) {
        return keys.stream()
                .filter(key -> key.kind() == ScenarioKey.Kind.HEX || key.kind() == ScenarioKey.Kind.AREA)
                .flatMap(key -> forces
                        .draft()
                        .at(owner.then(key.name()))
                        .flatMap(entry -> ScenarioFault.ifSound(() -> AreaReader.read(entry, key.label(), map)))
                        .filter(area -> !area.isEmpty())
                        .map(area -> MapMark.over(
                                system.markOf(key),
                                "",
                                key.kind() == ScenarioKey.Kind.HEX || system.markOf(key) != MapMark.Kind.SET_UP
                                        ? key.label()
                                        : DraftForces.nameOf(forces.draft(), owner),
                                area))
                        .stream())
                .toList();
    }
}

package fieldpost.web.editor;

import fieldpost.engine.AreaReader;
import fieldpost.engine.CounterFace;
import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Truth;
import fieldpost.fog.Mark;
import fieldpost.fog.OwnUnit;
import fieldpost.format.Trail;
import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.render.MapSheet;
import fieldpost.render.Picture;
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
    private final Forces forces;
    private final RuleSystem<?> system;
    private final Entry file;

    ForcesMap(Forces forces, Blanks blanks) {
        this.forces = forces;
        this.system = blanks.system();
        this.file = blanks.defaults().root().overlaidWith(forces.manuscript().root());
    }

    CounterFace counterFace(Trail unit) {
        return forces.manuscript()
                .at(unit)
                .flatMap(entry -> Leniently.read(() -> system.counterFace(entry, file)))
                .orElse(CounterFace.PLAIN);
    }

    Picture on(HexMap map) {
        List<Truth.Force> both =
                forces.sides().stream().limit(2).map(side -> force(side, map)).toList();
        return MapSheet.of(map).showing(new Truth(0, "", null, both, List.of(), List.of(), List.of(), null));
    }

    /** The unit in a hex that comes after another, so that clicks go round a stack. */
    Optional<Trail> unitIn(String label, Trail after, Grid grid) {
        List<Trail> stack = forces.sides().stream()
                .flatMap(side -> forces.unitsOfSide(side).stream())
                .filter(unit ->
                        hexOf(unit, grid).map(grid::label).filter(label::equals).isPresent())
                .toList();
        return stack.isEmpty() ? Optional.empty() : Optional.of(stack.get((stack.indexOf(after) + 1) % stack.size()));
    }

    private Optional<Hex> hexOf(Trail unit, Grid grid) {
        return Leniently.read(
                () -> Entry.ofText("", forces.unitValue(unit, Key.Kind.HEX)).hex(grid));
    }

    private Truth.Force force(Trail side, HexMap map) {
        List<OwnUnit> units = new ArrayList<>();
        SortedMap<Hex, SortedSet<Integer>> arrivals = new TreeMap<>();
        for (Trail unit : forces.unitsOfSide(side)) {
            CounterFace counterFace = counterFace(unit);
            hexOf(unit, map.grid()).ifPresent(hex -> {
                if (counterFace.arrives() > 0) {
                    arrivals.computeIfAbsent(hex, none -> new TreeSet<>()).add(counterFace.arrives());
                } else {
                    units.add(counter(unit, hex, counterFace));
                }
            });
        }
        List<Mark> marks = new ArrayList<>(marks(side, forces.keys().side(), map));
        forces.formations(side)
                .forEach(
                        formation -> marks.addAll(marks(formation, forces.keys().formation(), map)));
        arrivals.forEach((hex, turns) -> marks.add(Mark.over(
                Mark.Kind.ENTRY,
                "",
                "Turn " + turns.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                Area.of(hex))));
        return new Truth.Force(forces.text(side, "id"), units, marks);
    }

    private OwnUnit counter(Trail unit, Hex hex, CounterFace counterFace) {
        return new OwnUnit(
                forces.text(unit, "id"),
                Forces.nameOf(forces.manuscript(), unit),
                "",
                forces.companyOf(unit),
                forces.unitValue(unit, Key.Kind.UNIT_TYPE),
                counterFace.symbol(),
                hex,
                counterFace.steps(),
                counterFace.steps(),
                counterFace.mode(),
                false,
                "",
                null,
                false,
                "");
    }

    private List<Mark> marks(Trail owner, List<Key> keys, HexMap map) {
        return keys.stream()
                .filter(key -> key.kind() == Key.Kind.HEX || key.kind() == Key.Kind.AREA)
                .flatMap(key -> forces
                        .manuscript()
                        .at(owner.then(key.name()))
                        .flatMap(entry -> Leniently.read(() -> AreaReader.read(entry, key.label(), map)))
                        .filter(area -> !area.isEmpty())
                        .map(area -> Mark.over(
                                Mark.Kind.SET_UP,
                                "",
                                key.kind() == Key.Kind.HEX ? key.label() : Forces.nameOf(forces.manuscript(), owner),
                                area))
                        .stream())
                .toList();
    }
}

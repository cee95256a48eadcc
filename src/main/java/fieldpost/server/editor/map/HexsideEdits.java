package fieldpost.server.editor.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Hexside;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Draws and erases streams, hedges and whatever else runs between hexes. */
public record HexsideEdits(MapDraft draft) {
    private static final YamlPath HEXSIDES = MapDraft.MAP.then("hexsides");

    /** The hexes are taken two by two. */
    public ScenarioDraft plus(HexsideKind kind, List<Hex> pairs) {
        Set<Hexside> sides = new LinkedHashSet<>(had(kind));
        return sides.addAll(sidesOf(pairs))
                ? written(draft.file(), kind, List.copyOf(sides), draft.grid())
                : draft.file();
    }

    /** Whatever its kind. */
    public ScenarioDraft minus(List<Hex> pairs) {
        Set<Hexside> erased = Set.copyOf(sidesOf(pairs));
        ScenarioDraft file = draft.file();
        for (HexsideKind kind : draft.map().hexsides().kinds()) {
            List<Hexside> left = new ArrayList<>(had(kind));
            if (left.removeAll(erased)) {
                file = written(file, kind, left, draft.grid());
            }
        }
        return file;
    }

    /** Between the same hexes of another grid, as far as it has them and they are still neighbours. */
    ScenarioDraft carried(ScenarioDraft file, Grid grid, UnaryOperator<Hex> move) {
        ScenarioDraft carried = file;
        for (HexsideKind kind : draft.map().hexsides().kinds()) {
            List<Hexside> moved = had(kind).stream()
                    .map(side -> new Hexside(move.apply(side.one()), move.apply(side.other())))
                    .filter(side -> grid.contains(side.one())
                            && grid.contains(side.other())
                            && side.one().distanceTo(side.other()) == 1)
                    .toList();
            carried = written(carried, kind, moved, grid);
        }
        return carried;
    }

    private List<Hexside> had(HexsideKind kind) {
        return draft.map().hexsides().of(kind);
    }

    private List<Hexside> sidesOf(List<Hex> pairs) {
        if (pairs.size() % 2 != 0) {
            throw new ScenarioFault("Give two hexes for each hexside: those on either side of it.");
        }
        List<Hexside> sides = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            Hex one = pairs.get(i);
            Hex other = pairs.get(i + 1);
            if (one.distanceTo(other) != 1) {
                throw new ScenarioFault(draft.grid().label(one) + " and "
                        + draft.grid().label(other) + " are not neighbours, so they have no side in common.");
            }
            sides.add(new Hexside(one, other));
        }
        return sides;
    }

    private static ScenarioDraft written(ScenarioDraft file, HexsideKind kind, List<Hexside> sides, Grid grid) {
        YamlPath path = HEXSIDES.then(kind.key());
        if (sides.isEmpty()) {
            ScenarioDraft less = file.without(path);
            return less.under(HEXSIDES).isEmpty() ? less.without(HEXSIDES) : less;
        }
        return file.with(
                path,
                ScenarioEntry.ofList(
                        "",
                        sides.stream()
                                .map(side -> MapDraft.listOf(
                                        Stream.of(side.one(), side.other()).map(grid::label)))
                                .toList()));
    }
}

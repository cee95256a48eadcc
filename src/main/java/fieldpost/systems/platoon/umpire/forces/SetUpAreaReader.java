package fieldpost.systems.platoon.umpire.forces;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A formation's set-up area as its scenario gives it, and where in it the staff puts units that have no hex. */
record SetUpAreaReader(Theatre theatre, ScenarioEntry source, Area area) {

    static SetUpAreaReader read(ScenarioEntry entry, Theatre theatre) {
        return new SetUpAreaReader(theatre, entry, SetUpAreas.read(entry, theatre.map()));
    }

    /**
     * Gives each company its own stretch of the area, and each unit a hex with room near the middle of that, in cover if some is
     * near. It goes by the ground and the side's own units alone.
     *
     * @param standing by hex, the side's units that are there; these units are added
     * @return by id
     */
    Map<String, Hex> place(List<SavedUnit> units, Map<Hex, List<Unit>> standing) {
        Map<String, Hex> hexes = new HashMap<>();
        List<List<SavedUnit>> companies = List.copyOf(units.stream()
                .filter(unit -> unit.arrives() == 0)
                .collect(groupingBy(unit -> unit.badge().company(), LinkedHashMap::new, toList()))
                .values());
        List<Hex> line = lengthwise();
        for (int i = 0; i < companies.size(); i++) {
            int from = i * line.size() / companies.size();
            Hex middle = Area.of(line.subList(from, Math.max(from + 1, (i + 1) * line.size() / companies.size())))
                    .centre();
            for (SavedUnit unit : companies.get(i)) {
                Unit placed = Unit.unwatched(unit, theatre);
                Function<Hex, List<Unit>> others = each -> standing.getOrDefault(each, List.of());
                Spacing spacing = theatre.tables().spacing(placed, others);
                Hex hex = best(
                        unit,
                        area,
                        each -> Unit.steps(others.apply(each)) + unit.steps() <= theatre.number(PlatoonNumber.STACKING),
                        each -> middle.distanceTo(each)
                                + exposure(each)
                                + SetUpAreas.MOST_HEXES * spacing.excess(each));
                standing.computeIfAbsent(hex, each -> new ArrayList<>()).add(placed);
                hexes.put(unit.badge().id(), hex);
            }
        }
        Area entries = SetUpAreas.entries(area, theatre.grid());
        Hex centre = area.centre();
        units.stream()
                .filter(unit -> unit.arrives() > 0)
                .forEach(unit -> hexes.put(
                        unit.badge().id(),
                        best(
                                unit,
                                entries,
                                hex -> true,
                                hex -> centre.distanceTo(hex)
                                        + (theatre.map().hasRoad(hex) ? 0 : SetUpAreas.MOST_HEXES))));
        return hexes;
    }

    /** The ground is looked at only where a hex would be the best so far, as an area may be large. */
    private Hex best(SavedUnit unit, Area among, Predicate<Hex> hasRoom, ToIntFunction<Hex> cost) {
        UnitType type = theatre.tables().unitType(unit.badge().type()).orElseThrow();
        Hex best = null;
        int least = Integer.MAX_VALUE;
        for (Hex hex : among) {
            int price = cost.applyAsInt(hex);
            if (price < least
                    && hasRoom.test(hex)
                    && theatre.canStand(type, hex)
                    && (!unit.hidden() || theatre.isVillage(hex))) {
                best = hex;
                least = price;
            }
        }
        if (best == null) {
            throw source.fault("the set-up area has no " + (unit.hidden() ? "village " : "") + "hex "
                    + (unit.arrives() > 0
                            ? "at which " + unit.badge().id() + " can enter"
                            : "left in which " + unit.badge().id() + " can stand")
                    + "; widen it, or give the unit a hex.");
        }
        return best;
    }

    private int exposure(Hex hex) {
        return switch (theatre.cover(hex)) {
            case PROTECTIVE, PARTLY_PROTECTIVE -> 0;
            case OPEN -> 2;
            case BILLIARD -> 4;
        };
    }

    private List<Hex> lengthwise() {
        boolean isWide = area.stream().map(Hex::column).distinct().count()
                > area.stream().map(Hex::row).distinct().count();
        return area.stream()
                .sorted(comparingInt(isWide ? Hex::column : Hex::row))
                .toList();
    }
}

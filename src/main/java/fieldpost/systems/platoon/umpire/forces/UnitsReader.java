package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one side's units and set-up areas, and finds hexes for the units that have none. */
final class UnitsReader {

    private final Theatre theatre;
    private final Scenario.Side side;
    private final ScenarioFaults faults;
    private final Set<String> ids = new HashSet<>();
    private final Map<String, String> companySpellings = new HashMap<>();

    /** By the key of a unit's id, and by that of its company. */
    private final Map<String, List<SavedUnit>> unitsByName = new HashMap<>();

    /** Each unit with the entry that it came from, for messages. */
    private final Map<SavedUnit, ScenarioEntry> units = new LinkedHashMap<>();

    /** By formation. */
    private final Map<String, SetUpAreaReader> areas = new LinkedHashMap<>();

    /** The ids of the units that have no hex. */
    private final Set<String> hexless = new HashSet<>();

    UnitsReader(Theatre theatre, Scenario.Side side, ScenarioFaults faults) {
        this.faults = faults;
        this.theatre = theatre;
        this.side = side;
        readUnits();
    }

    List<SavedUnit> all() {
        return List.copyOf(units.keySet());
    }

    /** Every hex in which a unit could stand in turn 0, with the entry that lets it. */
    Map<Hex, ScenarioEntry> startingHexes(OrderOfBattle force) {
        Map<Hex, ScenarioEntry> hexes = new LinkedHashMap<>();
        areas.values().forEach(setUp -> setUp.area().forEach(hex -> hexes.putIfAbsent(hex, setUp.source())));
        units.forEach((unit, entry) -> {
            List<OrderOfBattle.Variant> variants = force.variants().getOrDefault(unit.formation(), List.of());
            Stream.concat(Stream.of(unit), variants.stream().map(variant -> variant.applyTo(unit, theatre.map())))
                    .filter(start -> start.arrives() == 0)
                    .forEach(start -> hexes.putIfAbsent(start.hex(), entry));
        });
        return hexes;
    }

    private void readUnits() {
        Map<Hex, List<Unit>> standing = new HashMap<>();
        Map<SavedUnit, ScenarioEntry> written = new LinkedHashMap<>();
        for (Scenario.Formation formation : side.formations()) {
            formation
                    .source()
                    .find("deploy")
                    .filter(entry -> entry.shape() != ScenarioEntry.Shape.LIST
                            || !entry.items().isEmpty())
                    .ifPresent(entry -> areas.put(formation.id(), SetUpAreaReader.read(entry, theatre)));
            for (ScenarioEntry entry : formation.source().items("units")) {
                faults.attempt(() -> stacked(unit(entry, formation.id()), entry, standing))
                        .ifPresent(unit -> written.put(unit, entry));
            }
        }
        if (written.isEmpty()) {
            throw side.source().fault("the side " + side.id() + " has 0 units; it needs at least one.");
        }
        written.forEach(this::requireCompanyApartFromUnits);
        Map<String, Hex> hexes = new HashMap<>();
        areas.forEach((formation, area) -> hexes.putAll(area.place(
                written.keySet().stream()
                        .filter(unit -> unit.formation().equals(formation)
                                && hexless.contains(unit.badge().id()))
                        .toList(),
                standing)));
        var byTheStaff = new OrderOfBattle.Variant("", hexes, Map.of());
        written.forEach((unit, entry) -> keep(byTheStaff.applyTo(unit, theatre.map()), entry));
    }

    /** Counts it among those of its hex, if it starts there. */
    private SavedUnit stacked(SavedUnit unit, ScenarioEntry entry, Map<Hex, List<Unit>> standing) {
        if (unit.arrives() == 0 && !hexless.contains(unit.badge().id())) {
            int most = theatre.number(PlatoonNumber.STACKING);
            List<Unit> others = standing.computeIfAbsent(unit.hex(), hex -> new ArrayList<>());
            if (Unit.steps(others) + unit.steps() > most) {
                throw entry.fault(
                        "more than " + most + " steps stand in " + theatre.map().label(unit.hex()) + "; move a unit.");
            }
            others.add(Unit.unwatched(unit, theatre));
        }
        return unit;
    }

    /** In orders the name would stand for the unit alone, and its company would stay behind. */
    private void requireCompanyApartFromUnits(SavedUnit unit, ScenarioEntry entry) {
        String company = Names.key(unit.badge().company());
        if (ids.contains(company) && !company.equals(Names.key(unit.badge().id()))) {
            faults.note(entry.fault("the id \"" + unit.badge().company()
                    + "\" is used for a company and for a unit on the side " + side.id() + "; rename one."));
        }
    }

    private void keep(SavedUnit unit, ScenarioEntry entry) {
        units.put(unit, entry);
        Stream.of(unit.badge().id(), unit.badge().company())
                .map(Names::key)
                .distinct()
                .forEach(key -> unitsByName
                        .computeIfAbsent(key, none -> new ArrayList<>())
                        .add(unit));
    }

    SetUpAreas setUp() {
        Map<String, Area> byFormation = new TreeMap<>();
        areas.forEach((formation, setUp) -> byFormation.put(formation, setUp.area()));
        return new SetUpAreas(byFormation, Set.copyOf(hexless));
    }

    Hex nearestEdge() {
        Hex centre =
                Area.of(units.keySet().stream().map(SavedUnit::hex).toList()).centre();
        return Area.of(theatre.grid().whole().stream()
                        .filter(theatre.grid()::isEdge)
                        .toList())
                .nearestTo(centre);
    }

    /** Units and batteries share one set of ids. */
    String newId(ScenarioEntry entry) {
        if (!ids.add(Names.key(entry.id()))) {
            throw entry.fault("the id \"" + entry.id() + "\" is used twice on the side " + side.id() + ".");
        }
        return entry.id();
    }

    private SavedUnit unit(ScenarioEntry entry, String formation) {
        entry.allowing(ScenarioKey.names(ForcesKeys.UNIT));
        String id = newId(entry.get("id"));
        String typeName = entry.get("type").text();
        UnitType type = theatre.tables()
                .unitType(Names.key(typeName))
                .orElseThrow(() -> entry.get("type")
                        .fault("there is no unit type \"" + typeName + "\". The nearest is \""
                                + Names.nearest(
                                                typeName,
                                                theatre.tables().unitTypes().keySet())
                                        .orElse("") + "\"; or add it under unit-types."));
        SetUpAreaReader area = entry.find("hex").isEmpty() ? areas.get(formation) : null;
        // A unit with no hex gets its own once all the others have theirs.
        Hex hex = area == null
                ? entry.get("hex").hex(theatre.grid())
                : area.area().iterator().next();
        if (area != null) {
            hexless.add(id);
        } else if (entry.flag("hidden") && !theatre.isVillage(hex)) {
            throw entry.fault(id + " can be hidden only in a village hex, and "
                    + theatre.map().label(hex) + " is none.");
        }
        int arrives = CommonKeys.arrival(entry);
        int steps = entry.number("steps", 1, type.steps(), type.steps());
        return SavedUnit.fresh(
                new Unit.Badge(
                        id,
                        entry.label("name", id),
                        type.key(),
                        entry.find("company").map(this::company).orElse(""),
                        entry.flag("recon"),
                        steps),
                formation,
                arrives,
                hex,
                steps,
                entry.choice("mode", UnitMode.FIRE),
                entry.flag("hidden") && theatre.rules().sighting().canHide(),
                theatre.map().hasRoad(hex));
    }

    /** A company keeps the spelling with which it first appears. */
    private String company(ScenarioEntry entry) {
        return companySpellings.computeIfAbsent(Names.key(entry.id()), key -> entry.id());
    }

    /** The units that an entry's key names. */
    List<SavedUnit> named(ScenarioEntry entry, Scenario.Formation formation) {
        List<SavedUnit> found = unitsByName.getOrDefault(Names.key(entry.name()), List.of()).stream()
                .filter(unit -> unit.formation().equals(formation.id()))
                .toList();
        if (found.isEmpty()) {
            throw entry.fault("the formation " + formation.id() + " has no unit or company \"" + entry.name() + "\".");
        }
        return found;
    }
}

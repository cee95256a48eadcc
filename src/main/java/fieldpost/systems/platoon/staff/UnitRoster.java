package fieldpost.systems.platoon.staff;

import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexIndex;
import fieldpost.engine.orders.Names;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A side's own units, in the scenario's order, and the morale of its formations. */
public final class UnitRoster {
    /**
     * The units between two turns.
     *
     * @param riders by unit that is aboard a vehicle, that vehicle
     */
    public record Saved(
            List<SavedUnit> units, SortedMap<String, Integer> formationMorale, SortedMap<String, String> riders) {}

    private final Theatre theatre;
    private final Grid grid;
    private final List<Unit> units = new ArrayList<>();
    private final List<Consumer<Unit>> watchers = new ArrayList<>();
    private final SortedMap<String, Integer> formationMorale;

    // The same units, for finding a few without going through them all.
    private Map<String, Unit> byId;
    private Map<String, List<Unit>> byFormation;
    private Map<String, Map<String, List<Unit>>> byCompany;
    private final Map<String, List<Unit>> byName = new HashMap<>();
    private HexIndex<Unit> byHex;
    private final Set<Unit> gone = Unit.newSet();
    private int revision;

    UnitRoster(Saved saved, Theatre theatre) {
        this.theatre = theatre;
        grid = theatre.grid();
        saved.units().forEach(unit -> units.add(new Unit(unit, theatre, this::changed)));
        gone.addAll(where(Unit::isGone));
        formationMorale = new TreeMap<>(saved.formationMorale());
        index();
        saved.riders()
                .forEach((rider, vehicle) ->
                        find(rider).orElseThrow().board(find(vehicle).orElseThrow()));
    }

    /** Goes up whenever a unit joins or leaves a formation, is gone, or comes back. */
    int revision() {
        return revision;
    }

    private void index() {
        revision++;
        byId = new HashMap<>(2 * units.size());
        units.forEach(unit -> byId.putIfAbsent(unit.id(), unit));
        byName.clear();
        byCompany = units.stream().collect(groupingBy(Unit::formation, groupingBy(Unit::company)));
        byFormation = units.stream().collect(groupingBy(Unit::formation));
        byHex = new HexIndex<>(grid, units, Unit::hex);
    }

    private void changed(Unit unit, Hex from) {
        if (!from.equals(unit.hex())) {
            byHex.moved(unit, from);
        }
        if (unit.isGone() ? gone.add(unit) : gone.remove(unit)) {
            revision++;
        }
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).accept(unit);
        }
    }

    /** The watcher is told of each unit that is added or changes. */
    public void watch(Consumer<Unit> watcher) {
        watchers.add(watcher);
    }

    Saved save() {
        SortedMap<String, String> riders = new TreeMap<>();
        units.forEach(unit -> unit.vehicle().ifPresent(vehicle -> riders.put(unit.id(), vehicle.id())));
        return new Saved(units.stream().map(Unit::save).toList(), new TreeMap<>(formationMorale), riders);
    }

    public Unit add(SavedUnit saved) {
        Unit unit = new Unit(saved, theatre, this::changed);
        units.add(unit);
        index();
        changed(unit, unit.hex());
        return unit;
    }

    public void remove(Unit unit) {
        units.remove(unit);
        index();
    }

    public void attach(List<Unit> attached, String formation) {
        attached.forEach(unit -> unit.attachTo(formation));
        index();
    }

    public List<Unit> all() {
        return Collections.unmodifiableList(units);
    }

    public List<Unit> where(Predicate<Unit> test) {
        return Items.where(units, test);
    }

    /** Those of a formation that pass a test; lost ones too. */
    public List<Unit> of(String formation, Predicate<Unit> test) {
        return Items.where(byFormation.getOrDefault(formation, List.of()), test);
    }

    public int count(String formation, Predicate<Unit> test) {
        return Items.count(byFormation.getOrDefault(formation, List.of()), test);
    }

    /** Those on the map, up to some hexes away, that pass a test. */
    public List<Unit> near(Hex hex, int range, Predicate<Unit> test) {
        return byHex.near(hex, range, unit -> unit.isOnMap() && test.test(unit));
    }

    public Optional<Unit> firstNear(Hex hex, int range, Predicate<Unit> test) {
        return byHex.firstNear(hex, range, unit -> unit.isOnMap() && test.test(unit));
    }

    public boolean anyNear(Hex hex, int range, Predicate<Unit> test) {
        return byHex.anyNear(hex, range, unit -> unit.isOnMap() && test.test(unit));
    }

    public List<Unit> onMap() {
        return where(Unit::isOnMap);
    }

    /** On the map or still to come. */
    public List<Unit> living() {
        return where(unit -> !unit.isGone());
    }

    public List<Unit> at(Hex hex) {
        return byHex.at(hex, Unit::isOnMap);
    }

    public boolean isAnyAt(Hex hex) {
        return byHex.anyNear(hex, 0, Unit::isOnMap);
    }

    /** Lost ones and those still to come too. */
    public List<Unit> withHex(Hex hex, Predicate<Unit> test) {
        return byHex.at(hex, test);
    }

    /** Those that ride in or on a vehicle. */
    public List<Unit> aboard(Unit vehicle) {
        return vehicle.isVehicle()
                ? byHex.at(vehicle.hex(), unit -> vehicle.equals(unit.vehicle().orElse(null)))
                : List.of();
    }

    public List<Unit> in(Area area) {
        return byHex.in(area, Unit::isOnMap);
    }

    public Optional<Unit> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** The unit with this id, or else the units of the company; lost ones too. */
    public List<Unit> named(String who) {
        return byName.computeIfAbsent(Names.key(who), key -> {
            List<Unit> unit = where(each -> Names.key(each.id()).equals(key));
            return unit.isEmpty() ? where(each -> Names.key(each.company()).equals(key)) : unit;
        });
    }

    /** A formation's units in no company count as one. */
    public List<Unit> companyOf(Unit unit) {
        return companyOf(unit, other -> !other.isGone());
    }

    /** Those of them that pass a test; lost ones too. */
    public List<Unit> companyOf(Unit unit, Predicate<Unit> test) {
        return Items.where(
                byCompany.getOrDefault(unit.formation(), Map.of()).getOrDefault(unit.company(), List.of()), test);
    }

    /** Of those on the map, but for some. */
    public int stepsAt(Hex hex, List<Unit> except) {
        return byHex.isEmptyAt(hex)
                ? 0
                : byHex.sumAt(hex, unit -> unit.isOnMap() && !except.contains(unit) ? unit.steps() : 0);
    }

    /** Where a unit would be in no crowd, as the others stand. A carrier leaves room for its load to get down. */
    public Spacing spacingFor(Unit unit) {
        List<Unit> party = unit.type().isCarrier() ? Items.join(List.of(unit), aboard(unit)) : List.of(unit);
        return theatre.tables()
                .spacing(
                        party,
                        hex -> byHex.isEmptyAt(hex)
                                ? List.of()
                                : byHex.at(hex, other -> other.isOnMap() && !party.contains(other)));
    }

    /** In a place, or beside one that has no room for it. */
    public boolean hasReached(Unit unit, Area place) {
        return unit.isOnMap()
                && !place.isEmpty()
                && (place.contains(unit.hex())
                        || (place.distanceTo(unit.hex()) == 1 && !place.any(spacingFor(unit)::fits)));
    }

    /** By the most that a hex can hold at all. */
    public boolean hasRoom(Hex hex, int steps) {
        return stepsAt(hex, List.of()) + steps <= theatre.number(PlatoonNumber.STACKING);
    }

    /** 0 at best. */
    public int moraleOf(String formation) {
        return formationMorale.getOrDefault(formation, 0);
    }

    public void setMorale(String formation, int morale) {
        formationMorale.put(formation, morale);
    }
}

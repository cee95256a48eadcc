package fieldpost.systems.platoon.staff;

import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.Tables;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A side's own units, in the scenario's order, and the morale of its formations. */
public final class Roster {
    public record Saved(List<Unit.Saved> units, SortedMap<String, Integer> formationMorale) {}

    private final Tables tables;
    private final List<Unit> units = new ArrayList<>();
    private final SortedMap<String, Integer> formationMorale;

    Roster(Saved saved, Tables tables) {
        this.tables = tables;
        saved.units().forEach(unit -> units.add(new Unit(unit, tables)));
        formationMorale = new TreeMap<>(saved.formationMorale());
    }

    Saved save() {
        return new Saved(units.stream().map(Unit::save).toList(), new TreeMap<>(formationMorale));
    }

    public Unit add(Unit.Saved saved) {
        Unit unit = new Unit(saved, tables);
        units.add(unit);
        return unit;
    }

    public void remove(Unit unit) {
        units.remove(unit);
    }

    public List<Unit> all() {
        return Collections.unmodifiableList(units);
    }

    public List<Unit> where(Predicate<Unit> test) {
        List<Unit> found = new ArrayList<>();
        for (Unit unit : units) {
            if (test.test(unit)) {
                found.add(unit);
            }
        }
        return found;
    }

    public List<Unit> onMap() {
        return where(Unit::isOnMap);
    }

    /** On the map or still to come. */
    public List<Unit> living() {
        return where(unit -> !unit.isLost());
    }

    public List<Unit> at(Hex hex) {
        return where(unit -> unit.isAt(hex));
    }

    public Optional<Unit> find(String id) {
        return units.stream().filter(unit -> unit.id().equals(id)).findFirst();
    }

    /** The unit with this id, or else the units of the company; lost ones too. */
    public List<Unit> named(String who) {
        String key = Names.key(who);
        List<Unit> unit = where(each -> Names.key(each.id()).equals(key));
        return unit.isEmpty() ? where(each -> Names.key(each.company()).equals(key)) : unit;
    }

    /** A formation's units in no company count as one. */
    public List<Unit> companyOf(Unit unit) {
        return where(other -> !other.isLost()
                && other.formation().equals(unit.formation())
                && other.company().equals(unit.company()));
    }

    public int stepsAt(Hex hex) {
        return Unit.steps(at(hex));
    }

    public boolean hasRoom(Hex hex, int steps) {
        return stepsAt(hex) + steps <= tables.get(Figure.STACKING);
    }

    /** 0 at best. */
    public int moraleOf(String formation) {
        return formationMorale.getOrDefault(formation, 0);
    }

    public void setMorale(String formation, int morale) {
        formationMorale.put(formation, morale);
    }
}

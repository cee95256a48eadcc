package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.staff.KnownMines;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One side's forces as the scenario gives them.
 *
 * @param variants by formation, the ways in which it may be set up instead, of which the seed picks one
 */
public record OrderOfBattle(
        SideSetup side,
        List<SavedUnit> units,
        List<Battery> batteries,
        KnownMines.Saved mines,
        Map<String, List<Variant>> variants) {
    /** Other hexes and arrival turns for some units, by their ids. */
    public record Variant(String name, Map<String, Hex> hexes, Map<String, Integer> arrivals) {
        SavedUnit applyTo(SavedUnit unit, HexMap map) {
            Hex hex = hexes.getOrDefault(unit.badge().id(), unit.hex());
            int arrives = arrivals.getOrDefault(unit.badge().id(), unit.arrives());
            return SavedUnit.fresh(
                    unit.badge(),
                    unit.formation(),
                    arrives,
                    hex,
                    unit.steps(),
                    unit.mode(),
                    unit.hidden() && map.terrain(hex).is(Terrain.Trait.BUILT_UP),
                    map.hasRoad(hex));
        }
    }

    /** By formation, the variant that the dice pick. */
    public Map<String, Variant> draw(Dice dice) {
        Map<String, Variant> drawn = new TreeMap<>();
        variants.forEach((formation, ways) -> drawn.put(
                formation, ways.get(dice.roll(new RollKey("variant", side.id(), formation, ""), ways.size()) - 1)));
        return drawn;
    }

    public List<SavedUnit> deploy(HexMap map, Dice dice) {
        Map<String, Variant> drawn = draw(dice);
        return units.stream()
                .map(unit -> drawn.containsKey(unit.formation())
                        ? drawn.get(unit.formation()).applyTo(unit, map)
                        : unit)
                .toList();
    }
}

package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.Optional;

/**
 * Where a barrage or suppression fire falls. The low faces of its die are on the aim hex, and the last six are the
 * neighbours, clockwise.
 */
public record FireTemplate(Grid grid, int onAim) {

    public static FireTemplate of(Theatre theatre) {
        return new FireTemplate(theatre.grid(), theatre.number(PlatoonNumber.TEMPLATE_ON_AIM));
    }

    public int faces() {
        return onAim + Hex.DIRECTIONS;
    }

    /** Empty if it falls off the map. */
    public Optional<Hex> fall(Hex aim, int face) {
        return Optional.of(face <= onAim ? aim : aim.neighbour(grid.direction(face - onAim - 1)))
                .filter(grid::contains);
    }

    public Area over(Hex aim) {
        return Area.of(grid.within(aim, 1));
    }
}

package fieldpost.engine.wording;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.map.Terrain;

/** Names a hex as a staff would, by the nearest place and with its number after it. */
public final class Gazetteer {
    private record InPlace(String place, String hex, boolean isWhere) implements Fact {}

    private record NearPlace(Feature feature, Bearing bearing, String place, String hex, boolean isWhere)
            implements Fact {}

    private record BareHex(String hex, boolean isWhere) implements Fact {}

    private enum Feature {
        WOOD,
        HOUSES,
        SLOPE,
        ROAD,
        OPEN
    }

    /** Clockwise. */
    public enum Bearing implements Fact {
        NORTH,
        NORTH_EAST,
        EAST,
        SOUTH_EAST,
        SOUTH,
        SOUTH_WEST,
        WEST,
        NORTH_WEST;

        /** The top of the map is north. */
        public static Bearing of(Grid grid, Hex from, Hex to) {
            double angle = StrictMath.atan2(grid.x(to) - grid.x(from), grid.y(from) - grid.y(to));
            return values()[Math.floorMod(Math.round(angle / (Math.PI / 4)), 8)];
        }
    }

    private Gazetteer() {}

    /** "the wood north of Stonne (2420)". */
    public static Fact name(HexMap map, Hex hex) {
        return describe(map, hex, false);
    }

    /** "in the wood north of Stonne (2420)". */
    public static Fact where(HexMap map, Hex hex) {
        return describe(map, hex, true);
    }

    private static Fact describe(HexMap map, Hex hex, boolean isWhere) {
        String label = map.label(hex);
        Place place = map.placeBy(hex).orElse(null);
        if (place == null) {
            return new BareHex(label, isWhere);
        } else if (place.area().contains(hex)) {
            return new InPlace(place.name(), label, isWhere);
        }
        Bearing bearing = Bearing.of(map.grid(), place.area().nearestTo(hex), hex);
        return new NearPlace(featureAt(map, hex), bearing, place.name(), label, isWhere);
    }

    private static Feature featureAt(HexMap map, Hex hex) {
        Terrain terrain = map.terrain(hex);
        if (terrain.is(Terrain.Trait.WOODED)) {
            return Feature.WOOD;
        } else if (terrain.is(Terrain.Trait.BUILT_UP)) {
            return Feature.HOUSES;
        } else if (terrain.is(Terrain.Trait.STEEP)) {
            return Feature.SLOPE;
        }
        return map.hasRoad(hex) ? Feature.ROAD : Feature.OPEN;
    }
}

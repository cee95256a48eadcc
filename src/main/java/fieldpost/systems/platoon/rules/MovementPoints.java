package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.MapFeatures;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.rules.Rule;

/** The base game's movement: each step is paid for by the terrain table. */
record MovementPoints(Tables tables, int extraForFootInWoods, Terrain open, Terrain water, StepCosts known)
        implements Movement {
    /** Dismounted, motorcyclists have the MP of other infantry. */
    private static final int WALKING_MP = 6;

    MovementPoints(Tables tables, int extraForFootInWoods) {
        this(
                tables,
                extraForFootInWoods,
                tables.ground().kinds().open(),
                tables.ground().kinds().water(),
                new StepCosts());
    }

    @Override
    public Rule rule() {
        return BaseRule.MOVEMENT;
    }

    @Override
    public int allowance(UnitType type) {
        return 2 * type.mp();
    }

    @Override
    public int halfMove(UnitType type) {
        return type.mp();
    }

    @Override
    public int cost(HexMap map, UnitType type, boolean afoot, Hex from, Hex to) {
        Mobility mobility = afoot ? Mobility.FOOT : type.moves();
        int cost = known.get(map, mobility, from, to);
        if (cost == StepCosts.UNKNOWN) {
            cost = cost(map, mobility, from, to);
            known.put(map, mobility, from, to, cost);
        }
        return afoot && cost != PathFinder.BARRED ? Math.max(Theatre.ROAD_STEP, cost * type.mp() / WALKING_MP) : cost;
    }

    private int cost(HexMap map, Mobility mobility, Hex from, Hex to) {
        int crossing = tables.ground().toCross(map, mobility, from, to);
        if (crossing == PathFinder.BARRED) {
            return crossing;
        }
        MapFeatures features = map.features();
        int obstacles = crossing
                + (features.wire().contains(to) ? tables.get(PlatoonNumber.WIRE) : 0)
                + (features.isFord(to) ? tables.get(PlatoonNumber.FORD) : 0);
        if (map.isAlongRoad(from, to)) {
            return Theatre.ROAD_STEP + 2 * obstacles;
        }
        int cost = entryCost(map, mobility, to);
        if (takesPaths(mobility) && features.isAlongPath(from, to) && !map.isWater(to)) {
            cost = cost == Going.ROAD_ONLY
                    ? tables.get(PlatoonNumber.PATH)
                    : Math.min(cost, tables.get(PlatoonNumber.PATH));
        }
        return cost == Going.ROAD_ONLY
                ? PathFinder.BARRED
                : 2
                        * (cost
                                + obstacles
                                + tables.get(PlatoonNumber.CLIMB) * Math.max(0, map.height(to) - map.height(from)));
    }

    private static boolean takesPaths(Mobility mobility) {
        return mobility != Mobility.TRACKED && mobility != Mobility.WHEELED;
    }

    private int entryCost(HexMap map, Mobility mobility, Hex hex) {
        MapFeatures features = map.features();
        if (features.isBridge(hex) || features.isFord(hex)) {
            return terrainCost(open, mobility);
        }
        return terrainCost(features.isRiver(hex) ? water : map.terrain(hex), mobility);
    }

    int terrainCost(Terrain terrain, Mobility mobility) {
        int cost = tables.ground().of(terrain).cost(mobility);
        boolean slowed = mobility == Mobility.FOOT && terrain.is(Terrain.Trait.WOODED) && cost != Going.ROAD_ONLY;
        return slowed ? cost + extraForFootInWoods : cost;
    }

    @Override
    public boolean canStand(HexMap map, UnitType type, Hex hex) {
        return map.hasRoad(hex)
                || entryCost(map, type.moves(), hex) != Going.ROAD_ONLY
                || (takesPaths(type.moves()) && map.features().hasPath(hex) && !map.isWater(hex));
    }

    @Override
    public boolean hasStops() {
        return false;
    }

    @Override
    public int limit(HexMap map, UnitType type, Footing footing, Hex from, Hex to) {
        return allowance(type);
    }

    @Override
    public Footing after(Footing footing, Step step) {
        return footing;
    }

    @Override
    public int effort(UnitType type, int cost, Step step) {
        return cost;
    }

    @Override
    public boolean isWading(HexMap map, Hex hex) {
        return false;
    }
}

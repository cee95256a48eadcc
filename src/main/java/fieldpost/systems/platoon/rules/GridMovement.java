package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;

/** Bob Cordery's movement by hexes, in place of movement points. */
public record GridMovement(Tables tables) implements Movement {
    private static final ChapterBuilder GRID = new ChapterBuilder("platoon", "grid", "cordery");
    public static final Rule RULE = GRID.add("grid-movement", OPTIONAL);

    static final RuleCatalogue.Chapter CHAPTER = GRID.build();

    private static final int HEX = 2;
    /** In MP: a hex that costs so much counts as two. */
    private static final int HEAVY_GOING = 3;

    private static final String GENERALS = "headquarters";

    @Override
    public Rule rule() {
        return RULE;
    }

    private static PlatoonNumber paceOf(UnitType type) {
        if (type.key().equals(GENERALS)) {
            return PlatoonNumber.GENERALS_HEXES;
        } else if (type.kind() == UnitKind.GUN || type.kind() == UnitKind.AT_GUN) {
            return PlatoonNumber.GUNS_HEXES;
        } else if (type.kind() == UnitKind.VEHICLE) {
            return PlatoonNumber.VEHICLES_HEXES;
        }
        return switch (type.moves()) {
            case FOOT -> PlatoonNumber.FOOT_HEXES;
            case HORSE -> PlatoonNumber.HORSE_HEXES;

            case TRACKED, WHEELED -> PlatoonNumber.VEHICLES_HEXES;
        };
    }

    int hexes(UnitType type) {
        return tables.get(paceOf(type));
    }

    @Override
    public int allowance(UnitType type) {
        return HEX * hexes(type);
    }

    /** Never nothing, or a unit that had changed mode would count as fresh. */
    @Override
    public int halfMove(UnitType type) {
        return Math.max(1, HEX * (hexes(type) / 2));
    }

    @Override
    public int cost(HexMap map, UnitType type, boolean afoot, Hex from, Hex to) {
        Mobility mobility = afoot ? Mobility.FOOT : type.moves();
        int crossing = tables.ground().toCross(map, mobility, from, to);
        int going = map.isAlongRoad(from, to) ? 1 : going(map, mobility, to);
        if (crossing == PathFinder.BARRED
                || going == Going.ROAD_ONLY
                || (!map.isAlongRoad(from, to)
                        && isBarredOffRoad(map, afoot ? PlatoonNumber.FOOT_HEXES : paceOf(type), from, to))) {
            return PathFinder.BARRED;
        }
        int cost = HEX
                * ((going >= HEAVY_GOING ? 2 : 1)
                        + Integer.signum(crossing)
                        + Math.max(0, map.height(to) - map.height(from)));
        return afoot ? Math.max(HEX, cost * hexes(type) / tables.get(PlatoonNumber.FOOT_HEXES)) : cost;
    }

    /** The rule knows kinds by their traits. One that has none goes by its MP. */
    private int going(HexMap map, Mobility mobility, Hex hex) {
        Terrain terrain = map.terrain(hex);
        return terrain.traits().isEmpty() && !map.isWet(hex)
                ? tables.ground().of(terrain).cost(mobility)
                : 1;
    }

    private static boolean isBarredOffRoad(HexMap map, PlatoonNumber pace, Hex from, Hex to) {
        // One that was set up on a trackless mountain may still come down.
        boolean mountainous = map.terrain(to).is(Terrain.Trait.STEEP)
                || (map.terrain(from).is(Terrain.Trait.STEEP) && !map.isBarred(from));
        return (mountainous && !map.features().isAlongPath(from, to)) || isClosed(map, pace, to);
    }

    /** Whether only a road would lead into a hex. */
    private static boolean isClosed(HexMap map, PlatoonNumber pace, Hex hex) {
        if (map.isWet(hex)) {
            return !map.features().isBridge(hex) && !map.features().isFord(hex);
        }
        return map.terrain(hex).is(Terrain.Trait.BROKEN)
                && (pace == PlatoonNumber.GUNS_HEXES || pace == PlatoonNumber.VEHICLES_HEXES);
    }

    @Override
    public boolean canStand(HexMap map, UnitType type, Hex hex) {
        return map.hasRoad(hex)
                || !(map.isBarred(hex)
                        || isClosed(map, paceOf(type), hex)
                        || going(map, type.moves(), hex) == Going.ROAD_ONLY);
    }

    @Override
    public boolean hasStops() {
        return true;
    }

    @Override
    public int limit(HexMap map, UnitType type, Footing footing, Hex from, Hex to) {
        boolean byRoad = map.isAlongRoad(from, to);
        boolean turnsOffInVillage =
                footing != Footing.UNMOVED && !byRoad && map.terrain(from).is(Terrain.Trait.BUILT_UP);
        if (footing == Footing.HALTED || turnsOffInVillage) {
            return NOT_NOW;
        }
        return allowance(type) + (byRoad && footing != Footing.OFF_ROAD ? HEX : 0);
    }

    @Override
    public Footing after(Footing footing, Step step) {
        if (isSlow(step.map(), step.from()) || stops(step)) {
            return Footing.HALTED;
        }
        return footing != Footing.OFF_ROAD && step.map().isAlongRoad(step.from(), step.to())
                ? Footing.ON_ROAD
                : Footing.OFF_ROAD;
    }

    /** Whether a move that begins in a hex is of one step. */
    private boolean isSlow(HexMap map, Hex hex) {
        return map.terrain(hex).is(Terrain.Trait.WOODED) || isWading(map, hex);
    }

    private boolean stops(Step step) {
        Terrain terrain = step.map().terrain(step.to());
        return step.wired()
                || isSlow(step.map(), step.to())
                || terrain.is(Terrain.Trait.FORTIFIED)
                || (terrain.is(Terrain.Trait.BUILT_UP)
                        && (step.occupied() || !step.map().isAlongRoad(step.from(), step.to())));
    }

    /** In quarters of a hex, so that a road can count for a little less. A stop wastes half a move, by and large. */
    @Override
    public int effort(UnitType type, int cost, Step step) {
        int turn = 2 * allowance(type);
        int plain = 2 * cost - (step.map().isAlongRoad(step.from(), step.to()) ? 1 : 0);
        int time = isSlow(step.map(), step.from()) ? turn : stops(step) ? plain + (turn - 2 * HEX) / 2 : plain;
        return Math.max(plain, time) + (step.wired() ? turn : 0);
    }

    @Override
    public boolean isWading(HexMap map, Hex hex) {
        return map.features().isFord(hex);
    }
}

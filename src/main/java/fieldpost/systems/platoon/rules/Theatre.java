package fieldpost.systems.platoon.rules;

import fieldpost.engine.Scenario;
import fieldpost.engine.Timetable;
import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Paths;
import fieldpost.map.Sight;
import fieldpost.map.Terrain;

/** What both sides know: the ground, the clock, the tables and the rules in force. */
public record Theatre(String title, HexMap map, Sight daylight, Timetable timetable, Tables tables, InForce rules) {
    /** In half movement points, as all costs are. */
    public static final int ROAD_STEP = 1;

    public static final int MINUTES_PER_TURN = 20;

    private static final int NIGHT_SIGHT = 2;

    public static Theatre of(Scenario scenario) {
        Tables tables = Tables.read(scenario.source());
        return new Theatre(
                scenario.title(),
                scenario.map(),
                Sight.over(scenario.map()),
                scenario.timetable(),
                tables,
                InForce.assemble(scenario.rules(), tables));
    }

    public Grid grid() {
        return map.grid();
    }

    public int figure(Figure figure) {
        return tables.get(figure);
    }

    public Sight sight(int turn, Area smoke) {
        Sight sight = daylight.through(smoke.stream().toList());
        return timetable.isNight(turn) ? sight.limitedTo(NIGHT_SIGHT) : sight;
    }

    public Cover cover(Hex hex) {
        return tables.going(map.terrain(hex)).cover();
    }

    public boolean isVillage(Hex hex) {
        return map.terrain(hex) == Terrain.VILLAGE;
    }

    int terrainCost(Terrain terrain, Mobility mobility) {
        int cost = tables.going(terrain).cost(mobility);
        boolean slowed = terrain == Terrain.WOODS && mobility == Mobility.FOOT && cost != Going.ROAD_ONLY;
        return slowed ? cost + rules.marching().extraForFootInWoods() : cost;
    }

    /** In half movement points, or {@link Paths#BARRED}. */
    public int stepCost(Mobility mobility, Hex from, Hex to) {
        if (map.isAlongRoad(from, to)) {
            return ROAD_STEP;
        }
        int cost = terrainCost(map.terrain(to), mobility);
        return cost == Going.ROAD_ONLY
                ? Paths.BARRED
                : 2 * (cost + figure(Figure.CLIMB) * Math.max(0, map.height(to) - map.height(from)));
    }

    public boolean canStand(Mobility mobility, Hex hex) {
        return map.hasRoad(hex) || terrainCost(map.terrain(hex), mobility) != Going.ROAD_ONLY;
    }
}

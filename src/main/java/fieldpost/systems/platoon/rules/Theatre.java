package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioClock;
import java.util.List;

/** What both sides know: the ground, the clock, the objectives, the tables and the rules in force. */
public record Theatre(
        String title,
        HexMap map,
        LineOfSight daylight,
        ScenarioClock timetable,
        Tables tables,
        RulesInForce rules,
        List<Objective> objectives,
        MarchDistances distances) {
    /** In half movement points, as all costs are. */
    public static final int ROAD_STEP = 1;

    public static final int MINUTES_PER_TURN = 20;

    private static final int NIGHT_SIGHT = 2;

    public static Theatre of(Scenario scenario) {
        Tables tables = Tables.read(scenario.source());
        RulesInForce rules = RulesInForce.assemble(
                scenario.rules(),
                tables,
                new ClubRules(scenario.source())
                        .all().stream().map(ClubRules.ClubRule::effect).toList());
        return new Theatre(
                scenario.title(),
                scenario.map(),
                LineOfSight.over(scenario.map()),
                scenario.timetable(),
                tables,
                rules,
                scenario.objectives(),
                new MarchDistances(scenario.map(), rules.marching().movement()));
    }

    public Grid grid() {
        return map.grid();
    }

    public int number(PlatoonNumber number) {
        return tables.get(number);
    }

    public LineOfSight sight(int turn, Area smoke) {
        LineOfSight sight = daylight.through(smoke.stream().toList());
        return timetable.isNight(turn) ? sight.limitedTo(NIGHT_SIGHT) : sight;
    }

    public Cover cover(Hex hex) {
        return tables.going(map.terrain(hex)).cover();
    }

    public boolean isVillage(Hex hex) {
        return map.terrain(hex) == Terrain.VILLAGE;
    }

    public Movement movement() {
        return rules.marching().movement();
    }

    public boolean canStand(UnitType type, Hex hex) {
        return movement().canStand(map, type, hex);
    }

    /** What a hex is that some unit cannot stand in: {@code woods with no road}. */
    public String barrier(Hex hex) {
        if (map.features().isRiver(hex)) {
            return "a river with no bridge or ford";
        }
        return Names.of(map.terrain(hex))
                + (map.terrain(hex) == Terrain.MOUNTAIN && map.isBarred(hex) ? " with no path" : " with no road");
    }

    /** Whether a unit in a hex is in the river, and so cannot fight. */
    public boolean isWading(Hex hex) {
        return movement().isWading(map, hex);
    }
}

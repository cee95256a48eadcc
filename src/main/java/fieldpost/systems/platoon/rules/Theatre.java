package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What both sides know: the ground, the clock, what scores, the tables and the rules in force. */
public record Theatre(
        String title,
        HexMap map,
        LineOfSight daylight,
        ScenarioClock timetable,
        Tables tables,
        RulesInForce rules,
        List<Objective> objectives,
        List<Exit> exits,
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
                Exit.of(scenario),
                new MarchDistances(scenario.map(), rules.marching().movement(), tables.ground()));
    }

    public Grid grid() {
        return map.grid();
    }

    public int number(PlatoonNumber number) {
        return tables.get(number);
    }

    /** How many hexes anyone sees in a turn, by its weather and hour. */
    public int seenWithin(int turn) {
        return Math.min(timetable.visibility(turn), timetable.isNight(turn) ? NIGHT_SIGHT : ScenarioClock.ANY_RANGE);
    }

    /** The same in the clearest of some turns, for ground that is lit in those that pass a test. */
    public int seenWithin(int first, int last, IntPredicate isLit) {
        return IntStream.rangeClosed(first, Math.max(first, Math.min(last, timetable.turns())))
                .map(turn -> isLit.test(turn) ? timetable.visibility(turn) : seenWithin(turn))
                .max()
                .orElseThrow();
    }

    /** Light lifts the night, but not the mist. */
    public LineOfSight sight(int turn, Area smoke, Area lit) {
        return daylight.through(smoke.stream().toList())
                .limitedTo(seenWithin(turn))
                .lighting(lit, timetable.visibility(turn));
    }

    /** What a star shell over a hex lights. */
    public Area litFrom(Hex aim) {
        return Area.of(grid().within(aim, Math.min(number(PlatoonNumber.ILLUM_RADIUS), 2 * Grid.LONGEST_SIDE)));
    }

    public Cover cover(Hex hex) {
        return tables.ground().of(map.terrain(hex)).cover();
    }

    /** Against an enemy in another hex: its own, or that of the hexside toward him if that is better. */
    public Cover cover(Hex hex, Hex enemy) {
        Cover own = cover(hex);
        return hexsideCover(hex, enemy).map(own::orBetter).orElse(own);
    }

    public Optional<Cover> hexsideCover(Hex hex, Hex enemy) {
        return tables.ground().hexsideCover(map, hex, enemy);
    }

    /** From how far an enemy in some hex spots a unit, if he has a line of sight. */
    public int spottedWithin(Unit unit, Hex enemy) {
        SpottingTable table = rules.sighting().table();
        return Math.min(table.range(unit, cover(unit.hex())), table.range(unit, cover(unit.hex(), enemy)));
    }

    /** How far each hex is from a place for a unit, round the hexsides that it cannot cross. */
    public Detours.From detours(Area place, Unit unit) {
        return distances.detours().from(place, unit.type().moves());
    }

    public boolean isVillage(Hex hex) {
        return map.terrain(hex).is(Terrain.Trait.BUILT_UP);
    }

    /** The hexes by which a side may leave the map. */
    public Area exitsOf(SideSetup side) {
        return exits.stream()
                .filter(exit -> exit.side() == side.number())
                .map(Exit::hexes)
                .reduce(Area.NONE, Area::plus);
    }

    public Movement movement() {
        return rules.marching().movement();
    }

    public boolean canStand(UnitType type, Hex hex) {
        return movement().canStand(map, type, hex);
    }

    /** What a hex is that some unit cannot stand in: {@code woods with no road}. */
    public Words barrier(Hex hex) {
        if (map.features().isRiver(hex)) {
            return say("barrier.river");
        }
        return say(
                "barrier.ground",
                Words.term(map.terrain(hex).key()),
                map.terrain(hex).is(Terrain.Trait.STEEP) && map.isBarred(hex));
    }

    /** Whether a unit in a hex is in the river, and so cannot fight. */
    public boolean isWading(Hex hex) {
        return movement().isWading(map, hex);
    }
}

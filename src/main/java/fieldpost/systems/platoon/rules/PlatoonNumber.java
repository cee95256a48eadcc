package fieldpost.systems.platoon.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;
import java.util.stream.Stream;

/** The single numbers of the tables, each under its rule in {@code tables}. */
public enum PlatoonNumber {
    CLIMB(BaseRule.MOVEMENT, "climb", "MP more for each contour climbed off the road"),
    PATH(BaseRule.MOVEMENT, "path", "most MP that foot and horse pay for a step along a path"),
    FORD(BaseRule.MOVEMENT, "ford", "MP more to enter a ford"),
    WIRE(BaseRule.MOVEMENT, "wire", "MP more to enter wire"),
    STACKING(BaseRule.MOVEMENT, "stacking", "most steps of one side in a hex"),
    TURNS_TO_DIG_IN(BaseRule.MOVEMENT, "turns-to-dig-in", "quiet turns to dig in"),

    FOOT_HEXES(GridMovement.RULE, "foot", "hexes a turn for foot"),
    HORSE_HEXES(GridMovement.RULE, "horse", "hexes a turn for horse"),
    GUNS_HEXES(GridMovement.RULE, "guns", "hexes a turn for guns"),
    VEHICLES_HEXES(GridMovement.RULE, "vehicles", "hexes a turn for vehicles and motorcycles"),
    GENERALS_HEXES(GridMovement.RULE, "generals", "hexes a turn for generals: units of the type headquarters"),
    GAP_SEEN_WITHIN(GridMovement.RULE, "gap-seen-within", "hexes within which a gap in wire can be seen"),

    AREA_MOVING_TARGET(BaseRule.AREA_FIRE, "moving-target", "target in move mode"),
    AREA_DUG_IN(BaseRule.AREA_FIRE, "dug-in", "target dug in"),
    CROWDED_ABOVE(BaseRule.AREA_FIRE, "crowded-above", "steps above which a hex is crowded"),
    CROWDED(BaseRule.AREA_FIRE, "crowded", "crowded hex"),
    AREA_SMOKE(BaseRule.AREA_FIRE, "smoke", "firer or target in smoke"),
    AREA_NIGHT(BaseRule.AREA_FIRE, "night", "night"),
    AREA_SUPPRESSED(BaseRule.AREA_FIRE, "suppressed-firer", "firer suppressed"),
    AREA_MOVING_FIRER(BaseRule.AREA_FIRE, "moving-firer", "firer in move mode"),

    KILL(BaseRule.POINT_FIRE, "kill", "least total that kills"),
    POINT_MOVING_TARGET(BaseRule.POINT_FIRE, "moving-target", "target in move mode"),
    POINT_DUG_IN(BaseRule.POINT_FIRE, "dug-in", "target dug in"),
    POINT_SMOKE(BaseRule.POINT_FIRE, "smoke", "firer or target in smoke"),
    POINT_NIGHT(BaseRule.POINT_FIRE, "night", "night"),
    POINT_SUPPRESSED(BaseRule.POINT_FIRE, "suppressed-firer", "firer suppressed"),
    POINT_MOVING_FIRER(BaseRule.POINT_FIRE, "moving-firer", "firer in move mode"),

    MORALE_COVER(BaseRule.MORALE, "protective-cover", "in protective cover"),
    MORALE_DUG_IN(BaseRule.MORALE, "dug-in", "dug in"),
    ALREADY_SHAKEN(BaseRule.MORALE, "already-shaken", "already shaken"),
    ROUT_DISTANCE(BaseRule.MORALE, "rout-distance", "hexes of a rout"),
    HEAVY_LOSSES(BaseRule.MORALE, "heavy-losses", "steps lost in a turn that worsen formation morale by 1"),
    WORST_FORMATION_MORALE(BaseRule.MORALE, "worst-formation-morale", "worst formation morale"),
    FORMATION_RECOVERY(BaseRule.MORALE, "formation-recovery", "least roll of one die by which it recovers 1"),

    ROUNDS(BaseRule.ASSAULT, "rounds", "most rounds"),
    ANTI_TANK_KILL(BaseRule.ASSAULT, "anti-tank-kill", "least total of an anti-tank roll that kills"),
    CLOSE_COUNTRY(BaseRule.ASSAULT, "close-country", "anti-tank roll in cover"),
    HEAVY_ARMOUR(BaseRule.ASSAULT, "heavy-armour", "anti-tank roll against armour 4 or more"),
    SUPPRESSED_STALKER(BaseRule.ASSAULT, "suppressed-stalker", "anti-tank roll while suppressed"),

    OVERWATCH_FOOT(BaseRule.OVERWATCH, "against-foot", "longest range against men and guns"),
    OVERWATCH_VEHICLES(BaseRule.OVERWATCH, "against-vehicles", "longest range against vehicles"),

    UNITS_PER_POINT(BaseRule.OPSHEET_DELAY, "units-per-point", "units for each of which it needs 1 more"),

    SCATTERED(BaseRule.ARTILLERY, "scattered", "least total for a scattered shoot"),
    POOR(BaseRule.ARTILLERY, "poor", "least total for a poor shoot"),
    GOOD(BaseRule.ARTILLERY, "good", "least total for a good shoot"),
    POOR_SHOOT(BaseRule.ARTILLERY, "poor-shoot", "columns for a poor or scattered shoot"),
    DISTANT_BEYOND(BaseRule.ARTILLERY, "distant-beyond", "hexes beyond which an observer is distant"),
    DISTANT_OBSERVER(BaseRule.ARTILLERY, "distant-observer", "distant observer"),
    SHAKEN_OBSERVER(BaseRule.ARTILLERY, "shaken-observer", "observer suppressed"),
    HIGH_EXPLOSIVE(BaseRule.ARTILLERY, "high-explosive", "missions of high explosive in a battery"),
    SMOKE_SHELLS(BaseRule.ARTILLERY, "smoke", "missions of smoke in a battery"),

    HIGHER_GROUND(HouseRule.FORWARD_OBSERVERS, "higher-ground", "observer above the target"),
    INFANTRY_CALLING(HouseRule.FORWARD_OBSERVERS, "infantry-calling", "called by an infantry platoon"),

    INCHES_PER_HEX(CommandRule.ORDER_CARDS, "inches-per-hex", "inches of the table to a hex"),
    DEFEND_WITHIN(CommandRule.ORDER_CARDS, "defend-within", "hexes from a unit within which its defence needs no card"),
    FLARE_SEEN_WITHIN(CommandRule.SIGNAL_FLARES, "seen-within", "hexes within which the enemy sees a flare"),
    FLARE_PLACED_WITHIN(
            CommandRule.SIGNAL_FLARES, "placed-within", "side, in hexes, of the block in which he can place it"),
    AIR_FIREPOWER(BaseRule.AIR, "firepower", "firepower of an area attack"),
    AIR_GUN(BaseRule.AIR, "gun", "gun value of a point attack"),

    FRIENDLY_FIRE(HouseRule.BOUNDARIES, "friendly-fire", "least roll of one die by which friends fire on a stray unit"),

    BARRAGE_NOTICE(SupplementRule.PLANNED_BARRAGE, "notice", "turns of notice for one planned after turn 0"),
    BATTERY_GUNS(SupplementRule.PLANNED_BARRAGE, "guns", "guns in a battery"),
    TEMPLATE_ON_AIM(SupplementRule.SUPPRESSION_FIRE, "on-aim", "results of the template on the aim hex"),
    FIGURES_A_STEP(SupplementRule.POINTS_CLOSE_COMBAT, "figures-a-step", "figures that a step counts as"),
    STEP_LOST(BaseRule.VICTORY, "step-lost", "points for each enemy step destroyed (a vehicle counts as 3)");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Rule rule;

    private final String key;
    private final String meaning;

    PlatoonNumber(Rule rule, String key, String meaning) {
        this.rule = rule;
        this.key = key;
        this.meaning = meaning;
    }

    public String rule() {
        return rule.key();
    }

    String key() {
        return key;
    }

    String meaning() {
        return meaning;
    }

    /** Counts and distances cannot be zero or less; shifts can. */
    int least() {
        return switch (this) {
            case STACKING, TURNS_TO_DIG_IN, ROUT_DISTANCE, HEAVY_LOSSES, ROUNDS, UNITS_PER_POINT -> 1;
            case INCHES_PER_HEX, FLARE_PLACED_WITHIN, BARRAGE_NOTICE, BATTERY_GUNS, FIGURES_A_STEP -> 1;
            case DEFEND_WITHIN, FLARE_SEEN_WITHIN, TEMPLATE_ON_AIM -> 0;
            case CLIMB, WORST_FORMATION_MORALE, HIGH_EXPLOSIVE, SMOKE_SHELLS, AIR_FIREPOWER -> 0;
            case PATH, FOOT_HEXES, HORSE_HEXES, GUNS_HEXES, VEHICLES_HEXES, GENERALS_HEXES, GAP_SEEN_WITHIN -> 1;
            case FORD, WIRE -> 0;
            default -> -99;
        };
    }

    /** The figures of each table, with their meanings. */
    public static List<ScenarioKey> keys() {
        return Stream.of(values())
                .map(figure -> figure.rule)
                .distinct()
                .map(table -> ScenarioKey.of(table.key(), table.title(), ScenarioKey.Kind.FREE)
                        .eachWith(Stream.of(values())
                                .filter(figure -> figure.rule.equals(table))
                                .map(figure -> ScenarioKey.of(figure.key, figure.key, ScenarioKey.Kind.NUMBER)
                                        .hinted(figure.meaning))
                                .toList()))
                .toList();
    }
}

package fieldpost.systems.platoon.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.List;

/** The single numbers of the tables, each under its rule in {@code tables}. */
public enum PlatoonNumber implements TableNumber {
    CLIMB(BaseRule.MOVEMENT, "climb", 0, "MP more for each contour climbed off the road"),
    PATH(BaseRule.MOVEMENT, "path", 1, "most MP that foot and horse pay for a step along a path"),
    FORD(BaseRule.MOVEMENT, "ford", 0, "MP more to enter a ford"),
    WIRE(BaseRule.MOVEMENT, "wire", 0, "MP more to enter wire"),
    STACKING(BaseRule.MOVEMENT, "stacking", 1, "most steps of one side in a hex"),
    TURNS_TO_DIG_IN(BaseRule.MOVEMENT, "turns-to-dig-in", 1, "quiet turns to dig in"),

    FOOT_HEXES(GridMovement.RULE, "foot", 1, "hexes a turn for foot"),
    HORSE_HEXES(GridMovement.RULE, "horse", 1, "hexes a turn for horse"),
    GUNS_HEXES(GridMovement.RULE, "guns", 1, "hexes a turn for guns"),
    VEHICLES_HEXES(GridMovement.RULE, "vehicles", 1, "hexes a turn for vehicles and motorcycles"),
    GENERALS_HEXES(GridMovement.RULE, "generals", 1, "hexes a turn for generals: units of the type headquarters"),
    GAP_SEEN_WITHIN(GridMovement.RULE, "gap-seen-within", 1, "hexes within which a gap in wire can be seen"),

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
    ROUT_DISTANCE(BaseRule.MORALE, "rout-distance", 1, "hexes of a rout"),
    HEAVY_LOSSES(BaseRule.MORALE, "heavy-losses", 1, "steps lost in a turn that worsen formation morale by 1"),
    WORST_FORMATION_MORALE(BaseRule.MORALE, "worst-formation-morale", 0, "worst formation morale"),
    FORMATION_RECOVERY(BaseRule.MORALE, "formation-recovery", "least roll of one die by which it recovers 1"),

    ROUNDS(BaseRule.ASSAULT, "rounds", 1, "most rounds"),
    ANTI_TANK_KILL(BaseRule.ASSAULT, "anti-tank-kill", "least total of an anti-tank roll that kills"),
    CLOSE_COUNTRY(BaseRule.ASSAULT, "close-country", "anti-tank roll in cover"),
    HEAVY_ARMOUR(BaseRule.ASSAULT, "heavy-armour", "anti-tank roll against armour 4 or more"),
    SUPPRESSED_STALKER(BaseRule.ASSAULT, "suppressed-stalker", "anti-tank roll while suppressed"),

    OVERWATCH_FOOT(BaseRule.OVERWATCH, "against-foot", "longest range against men and guns"),
    OVERWATCH_VEHICLES(BaseRule.OVERWATCH, "against-vehicles", "longest range against vehicles"),

    UNITS_PER_POINT(BaseRule.OPSHEET_DELAY, "units-per-point", 1, "units for each of which it needs 1 more"),

    SCATTERED(BaseRule.ARTILLERY, "scattered", "least total for a scattered shoot"),
    POOR(BaseRule.ARTILLERY, "poor", "least total for a poor shoot"),
    GOOD(BaseRule.ARTILLERY, "good", "least total for a good shoot"),
    POOR_SHOOT(BaseRule.ARTILLERY, "poor-shoot", "columns for a poor or scattered shoot"),
    DISTANT_BEYOND(BaseRule.ARTILLERY, "distant-beyond", "hexes beyond which an observer is distant"),
    DISTANT_OBSERVER(BaseRule.ARTILLERY, "distant-observer", "distant observer"),
    SHAKEN_OBSERVER(BaseRule.ARTILLERY, "shaken-observer", "observer suppressed"),
    HIGH_EXPLOSIVE(BaseRule.ARTILLERY, "high-explosive", 0, "missions of high explosive in a battery"),
    SMOKE_SHELLS(BaseRule.ARTILLERY, "smoke", 0, "missions of smoke in a battery"),

    HIGHER_GROUND(HouseRule.FORWARD_OBSERVERS, "higher-ground", "observer above the target"),
    INFANTRY_CALLING(HouseRule.FORWARD_OBSERVERS, "infantry-calling", "called by an infantry platoon"),

    INCHES_PER_HEX(CommandRule.ORDER_CARDS, "inches-per-hex", 1, "inches of the table to a hex"),
    DEFEND_WITHIN(
            CommandRule.ORDER_CARDS, "defend-within", 0, "hexes from a unit within which its defence needs no card"),
    FLARE_SEEN_WITHIN(CommandRule.SIGNAL_FLARES, "seen-within", 0, "hexes within which the enemy sees a flare"),
    FLARE_PLACED_WITHIN(
            CommandRule.SIGNAL_FLARES, "placed-within", 1, "side, in hexes, of the block in which he can place it"),
    AIR_FIREPOWER(BaseRule.AIR, "firepower", 0, "firepower of an area attack"),
    AIR_GUN(BaseRule.AIR, "gun", "gun value of a point attack"),

    FRIENDLY_FIRE(HouseRule.BOUNDARIES, "friendly-fire", "least roll of one die by which friends fire on a stray unit"),

    BARRAGE_NOTICE(SupplementRule.PLANNED_BARRAGE, "notice", 1, "turns of notice for one planned after turn 0"),
    BATTERY_GUNS(SupplementRule.PLANNED_BARRAGE, "guns", 1, "guns in a battery"),
    TEMPLATE_ON_AIM(SupplementRule.SUPPRESSION_FIRE, "on-aim", 0, "results of the template on the aim hex"),
    FIGURES_A_STEP(SupplementRule.POINTS_CLOSE_COMBAT, "figures-a-step", 1, "figures that a step counts as"),
    STEP_LOST(BaseRule.VICTORY, "step-lost", "points for each enemy step destroyed (a vehicle counts as 3)");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    /** A shift, or a total, which may be less than zero. */
    PlatoonNumber(Rule rule, String key, String meaning) {
        this(rule, key, -99, meaning);
    }

    PlatoonNumber(Rule rule, String key, int least, String meaning) {
        definition = new Definition(rule, rule.key(), key, least, 999, meaning);
    }

    @Override
    public Definition definition() {
        return definition;
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), number -> number.rule().title());
    }
}

package fieldpost.systems.platoon.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.wording.Texts;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.List;

/** The single numbers of the tables, each under its rule in {@code tables}. */
public enum PlatoonNumber implements TableNumber {
    CLIMB(BaseRule.MOVEMENT, "climb", 0),
    PATH(BaseRule.MOVEMENT, "path", 1),
    FORD(BaseRule.MOVEMENT, "ford", 0),
    WIRE(BaseRule.MOVEMENT, "wire", 0),
    STACKING(BaseRule.MOVEMENT, "stacking", 1),
    TURNS_TO_DIG_IN(BaseRule.MOVEMENT, "turns-to-dig-in", 1),

    FOOT_HEXES(GridMovement.RULE, "foot", 1),
    HORSE_HEXES(GridMovement.RULE, "horse", 1),
    GUNS_HEXES(GridMovement.RULE, "guns", 1),
    VEHICLES_HEXES(GridMovement.RULE, "vehicles", 1),
    GENERALS_HEXES(GridMovement.RULE, "generals", 1),
    GAP_SEEN_WITHIN(GridMovement.RULE, "gap-seen-within", 1),

    AREA_MOVING_TARGET(BaseRule.AREA_FIRE, "moving-target"),
    AREA_SURPRISE(BaseRule.AREA_FIRE, "surprise"),
    AREA_DUG_IN(BaseRule.AREA_FIRE, "dug-in"),
    CROWDED_ABOVE(BaseRule.AREA_FIRE, "crowded-above"),
    CROWDED(BaseRule.AREA_FIRE, "crowded"),
    VEHICLE_ROOM(BaseRule.AREA_FIRE, "vehicle-room", 1),
    GUN_ROOM(BaseRule.AREA_FIRE, "gun-room", 1),
    AREA_SMOKE(BaseRule.AREA_FIRE, "smoke"),
    AREA_NIGHT(BaseRule.AREA_FIRE, "night"),
    AREA_SUPPRESSED(BaseRule.AREA_FIRE, "suppressed-firer"),
    AREA_MOVING_FIRER(BaseRule.AREA_FIRE, "moving-firer"),

    KILL(BaseRule.POINT_FIRE, "kill"),
    POINT_MOVING_TARGET(BaseRule.POINT_FIRE, "moving-target"),
    POINT_SURPRISE(BaseRule.POINT_FIRE, "surprise"),
    POINT_DUG_IN(BaseRule.POINT_FIRE, "dug-in"),
    POINT_SMOKE(BaseRule.POINT_FIRE, "smoke"),
    POINT_NIGHT(BaseRule.POINT_FIRE, "night"),
    POINT_SUPPRESSED(BaseRule.POINT_FIRE, "suppressed-firer"),
    POINT_MOVING_FIRER(BaseRule.POINT_FIRE, "moving-firer"),

    MORALE_COVER(BaseRule.MORALE, "protective-cover"),
    MORALE_DUG_IN(BaseRule.MORALE, "dug-in"),
    ALREADY_SHAKEN(BaseRule.MORALE, "already-shaken"),
    ROUT_DISTANCE(BaseRule.MORALE, "rout-distance", 1),
    HEAVY_LOSSES(BaseRule.MORALE, "heavy-losses", 1),
    WORST_FORMATION_MORALE(BaseRule.MORALE, "worst-formation-morale", 0),
    FORMATION_RECOVERY(BaseRule.MORALE, "formation-recovery"),

    ROUNDS(BaseRule.ASSAULT, "rounds", 1),
    ANTI_TANK_KILL(BaseRule.ASSAULT, "anti-tank-kill"),
    CLOSE_COUNTRY(BaseRule.ASSAULT, "close-country"),
    HEAVY_ARMOUR(BaseRule.ASSAULT, "heavy-armour"),
    SUPPRESSED_STALKER(BaseRule.ASSAULT, "suppressed-stalker"),
    MINES_SUPPRESS(BaseRule.MINES, "suppress"),
    MINES_COST_A_STEP(BaseRule.MINES, "cost-a-step"),
    MINES_WRECK(BaseRule.MINES, "wreck"),
    KNOWN_FIELD(BaseRule.MINES, "known-field"),
    PIONEERS_IN_MINES(BaseRule.MINES, "pioneers"),
    TURNS_TO_LAY(BaseRule.MINES, "turns-to-lay", 1),
    TURNS_TO_CLEAR(BaseRule.MINES, "turns-to-clear", 1),
    MINES_DETOUR(BaseRule.MINES, "detour", 0),
    DISMOUNT_WITHIN(BaseRule.TRANSPORT, "dismount-within", 0),

    OVERWATCH_FOOT(BaseRule.OVERWATCH, "against-foot"),
    OVERWATCH_VEHICLES(BaseRule.OVERWATCH, "against-vehicles"),

    UNITS_PER_POINT(BaseRule.OPSHEET_DELAY, "units-per-point", 1),
    SPAN(BaseRule.SPAN_OF_COMMAND, "span", 1),
    UNITS_PER_STRETCH(BaseRule.SPAN_OF_COMMAND, "units-per-point", 1),
    MOST_STRETCH(BaseRule.SPAN_OF_COMMAND, "most-points", 0),
    NEED_PER_STRETCH(BaseRule.SPAN_OF_COMMAND, "need-per-point", 0),

    SCATTERED(BaseRule.ARTILLERY, "scattered"),
    POOR(BaseRule.ARTILLERY, "poor"),
    GOOD(BaseRule.ARTILLERY, "good"),
    POOR_SHOOT(BaseRule.ARTILLERY, "poor-shoot"),
    FIREPOWER_A_POINT(BaseRule.ARTILLERY, "firepower-a-point", 1),
    STOPS_VEHICLE(BaseRule.ARTILLERY, "stops-vehicle"),
    KILLS_VEHICLE(BaseRule.ARTILLERY, "kills-vehicle"),
    DISTANT_BEYOND(BaseRule.ARTILLERY, "distant-beyond"),
    DISTANT_OBSERVER(BaseRule.ARTILLERY, "distant-observer"),
    SHAKEN_OBSERVER(BaseRule.ARTILLERY, "shaken-observer"),
    HIGH_EXPLOSIVE(BaseRule.ARTILLERY, "high-explosive", 0),
    SMOKE_SHELLS(BaseRule.ARTILLERY, "smoke", 0),
    ILLUM_RADIUS(BaseRule.LIGHT, "illum-radius", 0),

    HIGHER_GROUND(HouseRule.FORWARD_OBSERVERS, "higher-ground"),
    INFANTRY_CALLING(HouseRule.FORWARD_OBSERVERS, "infantry-calling"),

    INCHES_PER_HEX(CommandRule.ORDER_CARDS, "inches-per-hex", 1),
    DEFEND_WITHIN(CommandRule.ORDER_CARDS, "defend-within", 0),
    FLARE_SEEN_WITHIN(CommandRule.SIGNAL_FLARES, "seen-within", 0),
    FLARE_PLACED_WITHIN(CommandRule.SIGNAL_FLARES, "placed-within", 1),
    AIR_FIREPOWER(BaseRule.AIR, "firepower", 0),
    AIR_GUN(BaseRule.AIR, "gun"),

    FRIENDLY_FIRE(HouseRule.BOUNDARIES, "friendly-fire"),

    BARRAGE_NOTICE(SupplementRule.PLANNED_BARRAGE, "notice", 1),
    BATTERY_GUNS(SupplementRule.PLANNED_BARRAGE, "guns", 1),
    TEMPLATE_ON_AIM(SupplementRule.SUPPRESSION_FIRE, "on-aim", 0),
    FIGURES_A_STEP(SupplementRule.POINTS_CLOSE_COMBAT, "figures-a-step", 1),
    STEP_LOST(BaseRule.VICTORY, "step-lost");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    /** A shift, or a total, which may be less than zero. */
    PlatoonNumber(Rule rule, String key) {
        this(rule, key, -99);
    }

    PlatoonNumber(Rule rule, String key, int least) {
        definition = new Definition(
                rule, rule.key(), key, least, 999, new Texts("systems.platoon.rules").say("number." + name()));
    }

    @Override
    public Definition definition() {
        return definition;
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), number -> number.rule().title().toString());
    }
}

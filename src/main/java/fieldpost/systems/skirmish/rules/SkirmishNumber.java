package fieldpost.systems.skirmish.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.List;

/** The single numbers of the tables. */
public enum SkirmishNumber implements TableNumber {
    CM_PER_HEX(SkirmishRule.MOVEMENT, "scale", "cm-per-hex", 1, "centimetres to a hex"),
    ABREAST(SkirmishRule.MOVEMENT, "scale", "abreast", 1, "men side by side in a hex"),
    FOOT(SkirmishRule.MOVEMENT, "movement", "foot", 1, "cm in an action on foot"),
    HORSE(SkirmishRule.MOVEMENT, "movement", "horse", 1, "cm in an action on horseback"),
    GUN(SkirmishRule.MOVEMENT, "movement", "gun", 1, "cm in an action with a machine gun"),
    BAD_GROUND(SkirmishRule.MOVEMENT, "movement", "bad-ground", 1, "hexes that one of bad ground counts as"),
    FOOT_IN_LINE(SkirmishRule.LINE, "movement", "foot-in-line", 1, "cm in an action on foot, in line"),
    HORSE_IN_LINE(SkirmishRule.LINE, "movement", "horse-in-line", 1, "cm in an action on horseback, in line"),
    HORSE_POINTS(SkirmishRule.POINTS, "points", "horse", 0, "points for a horse"),
    COMMANDER_POINTS(SkirmishRule.POINTS, "points", "commander", 0, "points more for a commander"),
    SEEN_IN_COVER(SkirmishRule.SPOTTING, "spotting", "in-cover", 1, "cm within which men in cover are seen"),
    SEEN_HIDDEN(SkirmishRule.SPOTTING, "spotting", "hidden", 1, "cm within which hidden men are seen"),
    SEEN_AT_NIGHT(SkirmishRule.SPOTTING, "spotting", "night", 1, "cm that anyone can see at night"),
    COMMAND_REACH(SkirmishRule.COMMAND, "command", "reach", 1, "cm within which a man is in command"),
    HANDICAP(SkirmishRule.COMMAND, "command", "handicap", 0, "off his die when a man out of command shoots or fights"),
    JAM_DIE(SkirmishRule.JAMS, "shooting", "jam-die", 2, "faces of the die whose highest is a jam"),
    CHARGING(SkirmishRule.MELEE, "melee", "charging", -99, "charging, in the first round"),
    MOUNTED(SkirmishRule.MELEE, "melee", "mounted", -99, "mounted against a man on foot"),
    MELEE_COVER(SkirmishRule.MELEE, "melee", "cover", -99, "charged in cover"),
    WOUNDED(SkirmishRule.MELEE, "melee", "wounded", -99, "wounded"),
    OUTNUMBERED(SkirmishRule.MELEE, "melee", "outnumbered", -99, "for each opponent already fought in this phase"),
    MELEE_LINE(SkirmishRule.LINE, "melee", "line", -99, "in melee, in line"),
    STEADY(SkirmishRule.MORALE, "morale", "steady", -99, "least total that is steady"),
    SHAKEN(SkirmishRule.MORALE, "morale", "shaken", -99, "least total that is only shaken"),
    FALLING_BACK(
            SkirmishRule.MORALE, "morale", "falling-back", -99, "least total that only falls back; any less routs"),
    QUARTER_LOST(SkirmishRule.MORALE, "morale", "quarter-lost", -99, "for each quarter of the section lost"),
    MORALE_COVER(SkirmishRule.MORALE, "morale", "cover", -99, "most of its men in cover"),
    LEADERLESS(SkirmishRule.COMMAND, "morale", "leaderless", -99, "to morale, with the commander lost"),
    MORALE_LINE(SkirmishRule.LINE, "morale", "line", -99, "to morale, in line"),
    HERO_IN_SIGHT(SkirmishRule.HEROES, "morale", "hero-in-sight", -99, "to morale, in sight of the hero"),
    HERO_JUST_KILLED(
            SkirmishRule.HEROES, "morale", "hero-just-killed", -99, "to morale, in the morale phase after his death"),
    HERO_DEAD(SkirmishRule.HEROES, "morale", "hero-dead", -99, "to morale, from then on"),
    MAN_LOST(SkirmishRule.VICTORY, "victory", "man-lost", 0, "points for each enemy killed, disabled or routed");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    SkirmishNumber(Rule rule, String table, String key, int least, String meaning) {
        definition = new Definition(rule, table, key, least, 999, meaning);
    }

    @Override
    public Definition definition() {
        return definition;
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), Definition::table);
    }
}

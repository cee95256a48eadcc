package fieldpost.systems.skirmish.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.wording.Texts;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.List;

/** The single numbers of the tables. */
public enum SkirmishNumber implements TableNumber {
    CM_PER_HEX(SkirmishRule.MOVEMENT, "scale", "cm-per-hex", 1),
    ABREAST(SkirmishRule.MOVEMENT, "scale", "abreast", 1),
    FOOT(SkirmishRule.MOVEMENT, "movement", "foot", 1),
    HORSE(SkirmishRule.MOVEMENT, "movement", "horse", 1),
    GUN(SkirmishRule.MOVEMENT, "movement", "gun", 1),
    BAD_GROUND(SkirmishRule.MOVEMENT, "movement", "bad-ground", 1),
    FOOT_IN_LINE(SkirmishRule.LINE, "movement", "foot-in-line", 1),
    HORSE_IN_LINE(SkirmishRule.LINE, "movement", "horse-in-line", 1),
    HORSE_POINTS(SkirmishRule.POINTS, "points", "horse", 0),
    COMMANDER_POINTS(SkirmishRule.POINTS, "points", "commander", 0),
    SEEN_IN_COVER(SkirmishRule.SPOTTING, "spotting", "in-cover", 1),
    SEEN_HIDDEN(SkirmishRule.SPOTTING, "spotting", "hidden", 1),
    SEEN_AT_NIGHT(SkirmishRule.SPOTTING, "spotting", "night", 1),
    COMMAND_REACH(SkirmishRule.COMMAND, "command", "reach", 1),
    HANDICAP(SkirmishRule.COMMAND, "command", "handicap", 0),
    JAM_DIE(SkirmishRule.JAMS, "shooting", "jam-die", 2),
    CHARGING(SkirmishRule.MELEE, "melee", "charging", -99),
    MOUNTED(SkirmishRule.MELEE, "melee", "mounted", -99),
    MELEE_COVER(SkirmishRule.MELEE, "melee", "cover", -99),
    WOUNDED(SkirmishRule.MELEE, "melee", "wounded", -99),
    OUTNUMBERED(SkirmishRule.MELEE, "melee", "outnumbered", -99),
    MELEE_LINE(SkirmishRule.LINE, "melee", "line", -99),
    STEADY(SkirmishRule.MORALE, "morale", "steady", -99),
    SHAKEN(SkirmishRule.MORALE, "morale", "shaken", -99),
    FALLING_BACK(SkirmishRule.MORALE, "morale", "falling-back", -99),
    QUARTER_LOST(SkirmishRule.MORALE, "morale", "quarter-lost", -99),
    MORALE_COVER(SkirmishRule.MORALE, "morale", "cover", -99),
    LEADERLESS(SkirmishRule.COMMAND, "morale", "leaderless", -99),
    MORALE_LINE(SkirmishRule.LINE, "morale", "line", -99),
    HERO_IN_SIGHT(SkirmishRule.HEROES, "morale", "hero-in-sight", -99),
    HERO_JUST_KILLED(SkirmishRule.HEROES, "morale", "hero-just-killed", -99),
    HERO_DEAD(SkirmishRule.HEROES, "morale", "hero-dead", -99),
    MAN_LOST(SkirmishRule.VICTORY, "victory", "man-lost", 0);

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    SkirmishNumber(Rule rule, String table, String key, int least) {
        definition = new Definition(
                rule, table, key, least, 999, new Texts("systems.skirmish.rules").say("number." + name()));
    }

    @Override
    public Definition definition() {
        return definition;
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), Definition::table);
    }
}

package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FIXED;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;

/** Fieldpost's own base game. */
public final class BaseRule {
    private static final ChapterBuilder BASE = new ChapterBuilder("platoon", "base", "fieldpost");
    public static final Rule TURN = BASE.add("turn", FIXED);
    public static final Rule MOVEMENT = BASE.add("movement", FIXED);
    public static final Rule LINE_OF_SIGHT = BASE.add("line-of-sight", FIXED);
    public static final Rule HEXSIDES = BASE.add("hexsides", FIXED);
    public static final Rule LIGHT = BASE.add("light", FIXED);
    public static final Rule AREA_FIRE = BASE.add("area-fire", FIXED);
    public static final Rule POINT_FIRE = BASE.add("point-fire", FIXED);
    public static final Rule MORALE = BASE.add("morale", FIXED);
    public static final Rule OVERWATCH = BASE.add("overwatch", FIXED);
    public static final Rule ASSAULT = BASE.add("assault", FIXED);
    public static final Rule MINES = BASE.add("mines", FIXED);
    public static final Rule TRANSPORT = BASE.add("transport", FIXED);
    public static final Rule OPSHEET = BASE.add("opsheet", FIXED);
    public static final Rule CONDITIONS = BASE.add("conditions", FIXED);
    public static final Rule OPSHEET_DELAY = BASE.add("opsheet-delay", ESSENTIAL);
    public static final Rule OPSHEET_DISCIPLINE = BASE.add("opsheet-discipline", ESSENTIAL);
    public static final Rule STAFF = BASE.add("staff", FIXED);
    public static final Rule MISSION = BASE.add("mission", FIXED);
    public static final Rule ATTACHMENT = BASE.add("attachment", FIXED);
    public static final Rule SPAN_OF_COMMAND = BASE.add("span-of-command", FIXED);
    public static final Rule DEPLOYMENT = BASE.add("deployment", FIXED);
    public static final Rule REINFORCEMENTS = BASE.add("reinforcements", FIXED);
    public static final Rule WITHOUT_ORDERS = BASE.add("without-orders", FIXED);
    public static final Rule CONTACT = BASE.add("contact", FIXED);
    public static final Rule ARTILLERY = BASE.add("artillery", FIXED);
    public static final Rule AIR = BASE.add("air", FIXED);
    public static final Rule OWN_RULES = BASE.add("own-rules", FIXED);
    public static final Rule VICTORY = BASE.add("victory", FIXED);

    static final RuleCatalogue.Chapter CHAPTER = BASE.build();

    private BaseRule() {}
}

package fieldpost.systems.skirmish.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FIXED;
import static fieldpost.engine.rules.Rule.Standing.FULL;
import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;
import java.util.List;

/** The rules as players read them. The figures in force stand in the tables under each. */
public final class SkirmishRule {
    private static final ChapterBuilder SKIRMISH = new ChapterBuilder("skirmish", "skirmish", "colony");
    public static final Rule TURN = SKIRMISH.add("action-phases", FIXED);
    public static final Rule POINTS = SKIRMISH.add("points-budget", FIXED);
    public static final Rule ORDERS = SKIRMISH.add("section-orders", FIXED);
    public static final Rule CONDITIONS = SKIRMISH.add("section-conditions", FIXED);
    public static final Rule SET_UP = SKIRMISH.add("section-set-up", FIXED);
    public static final Rule MOVEMENT = SKIRMISH.add("figure-movement", FIXED);
    public static final Rule SPOTTING = SKIRMISH.add("figure-spotting", FIXED);
    public static final Rule SHOOTING = SKIRMISH.add("opposed-shooting", FIXED);
    public static final Rule OPPORTUNITY = SKIRMISH.add("opportunity-fire", FIXED);
    public static final Rule MELEE = SKIRMISH.add("melee", FIXED);
    public static final Rule MORALE = SKIRMISH.add("section-morale", FIXED);
    public static final Rule VICTORY = SKIRMISH.add("skirmish-victory", FIXED);

    private static final ChapterBuilder MEN = new ChapterBuilder("skirmish", "men", "colony");
    public static final Rule QUALITY = MEN.add("troop-quality", ESSENTIAL);
    public static final Rule COMMAND = MEN.add("section-command", ESSENTIAL);
    public static final Rule LINE = MEN.add("line-formation", FULL);
    public static final Rule JAMS = MEN.add("jams", FULL);
    public static final Rule HIGHER_DIE = MEN.add("higher-die", OPTIONAL);

    private static final ChapterBuilder CAMPAIGN = new ChapterBuilder("skirmish", "campaign", "colony");
    public static final Rule HEROES = CAMPAIGN.add("heroes", ESSENTIAL);
    public static final Rule EVENTS = CAMPAIGN.add("campaign-events", ESSENTIAL);

    public static final RuleCatalogue CATALOGUE =
            new RuleCatalogue(List.of(SKIRMISH.build(), MEN.build(), CAMPAIGN.build()));

    private SkirmishRule() {}
}

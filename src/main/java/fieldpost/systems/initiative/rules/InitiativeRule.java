package fieldpost.systems.initiative.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FIXED;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;
import java.util.List;

/** The rules as players read them. Their figures are in the tables. */
public final class InitiativeRule {
    private static final ChapterBuilder GAME = new ChapterBuilder("initiative", "game", "simon");
    public static final Rule BATTALIONS = GAME.add("battalions", FIXED);
    public static final Rule STANDING_ORDERS = GAME.add("standing-orders", FIXED);
    public static final Rule CYCLES = GAME.add("cycles", FIXED);
    public static final Rule MOVEMENT = GAME.add("battalion-movement", FIXED);
    public static final Rule CLOSE_COMBAT = GAME.add("battalion-combat", FIXED);
    public static final Rule SUPPORT = GAME.add("support-unit", ESSENTIAL);
    public static final Rule FIRE = GAME.add("initiative-fire", FIXED);
    public static final Rule DAMAGE = GAME.add("damage-markers", FIXED);
    public static final Rule RALLY = GAME.add("rally-zone", ESSENTIAL);
    public static final Rule POINTS = GAME.add("victory-points", ESSENTIAL);
    public static final Rule HIDDEN = GAME.add("hidden-defenders", ESSENTIAL);

    public static final RuleCatalogue CATALOGUE = new RuleCatalogue(List.of(GAME.build()));

    private InitiativeRule() {}
}

package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;

/** The options for fire and close combat from the Rapid Fire players' supplement. */
public final class SupplementRule {

    private static final ChapterBuilder SUPPLEMENT = new ChapterBuilder("platoon", "supplement", "supplement");
    public static final Rule PLANNED_BARRAGE = SUPPLEMENT.add("planned-barrage", OPTIONAL);
    public static final Rule SUPPRESSION_FIRE = SUPPLEMENT.add("suppression-fire", OPTIONAL);
    public static final Rule POINTS_CLOSE_COMBAT = SUPPLEMENT.add("points-close-combat", OPTIONAL);

    static final RuleCatalogue.Chapter CHAPTER = SUPPLEMENT.build();

    private SupplementRule() {}
}

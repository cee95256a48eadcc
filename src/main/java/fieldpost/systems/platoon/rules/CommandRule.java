package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;

/** The options by which headquarters command. */
public final class CommandRule {

    private static final ChapterBuilder CARDS = new ChapterBuilder("platoon", "cards", "supplement-options");
    public static final Rule ORDER_CARDS = CARDS.add("order-cards", OPTIONAL, BaseRule.OPSHEET_DELAY);
    public static final Rule SIGNAL_FLARES = CARDS.add("signal-flares", OPTIONAL);

    static final RuleCatalogue.Chapter CHAPTER = CARDS.build();

    private CommandRule() {}
}

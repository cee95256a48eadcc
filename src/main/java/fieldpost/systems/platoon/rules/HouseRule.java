package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FULL;
import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.systems.common.rules.ChapterBuilder;
import java.util.List;

/** The house rules. {@link RulesInForce} says what each one does. */
public final class HouseRule {
    private static final ChapterBuilder ORDERS = new ChapterBuilder("platoon", "orders", "lee");
    public static final Rule BOUNDARIES = ORDERS.add("boundaries", ESSENTIAL);
    public static final Rule PASS_THROUGH = ORDERS.add("pass-through", ESSENTIAL);
    public static final Rule CROSS_BOUNDARY_FIRE = ORDERS.add("cross-boundary-fire", ESSENTIAL);
    public static final Rule NO_PRELIMINARY_IN_CONTACT = ORDERS.add("no-preliminary-in-contact", ESSENTIAL);
    public static final Rule FAILURE_FIRST = ORDERS.add("failure-first", ESSENTIAL);
    public static final Rule CONTACT_RETREAT = ORDERS.add("contact-retreat", ESSENTIAL);
    public static final Rule MOVE_UNDER_CONTACT = ORDERS.add("move-under-contact", ESSENTIAL);

    private static final ChapterBuilder SIGHTING = new ChapterBuilder("platoon", "sighting", "lee");
    public static final Rule SPOTTING = SIGHTING.add("spotting", ESSENTIAL);
    public static final Rule UNSPOTTED_FIRE = SIGHTING.add("unspotted-fire", ESSENTIAL);
    public static final Rule HIDDEN_TOWN = SIGHTING.add("hidden-town", ESSENTIAL);
    public static final Rule AMBUSH = SIGHTING.add("ambush", ESSENTIAL);
    public static final Rule CAUTIOUS_MOVEMENT = SIGHTING.add("cautious-movement", ESSENTIAL);
    public static final Rule INTELLIGENCE_ESTIMATES = SIGHTING.add("intelligence-estimates", ESSENTIAL);

    private static final ChapterBuilder FIRE = new ChapterBuilder("platoon", "fire", "lee");
    public static final Rule CROSS_FIRE = FIRE.add("cross-fire", FULL);
    public static final Rule HEIGHT_ADVANTAGE = FIRE.add("height-advantage", FULL);
    public static final Rule COMPANY_FIRES = FIRE.add("company-fires", FULL);
    public static final Rule FRIENDLY_MASK = FIRE.add("friendly-mask", FULL);
    public static final Rule LAST_STEP = FIRE.add("last-step", FULL);
    public static final Rule SMALL_TARGET = FIRE.add("small-target", FULL);
    public static final Rule MOTORCYCLES = FIRE.add("motorcycles", FULL);
    public static final Rule LIGHT_ARMOUR = FIRE.add("light-armour", FULL);
    public static final Rule PIONEERS = FIRE.add("pioneers", FULL);
    public static final Rule NO_RIDERS = FIRE.add("no-riders", FULL);
    public static final Rule LIGHT_WOODS = FIRE.add("light-woods", FULL);
    public static final Rule DOUBLE_MACHINE_GUNS = FIRE.add("double-machine-guns", OPTIONAL);

    private static final ChapterBuilder SUPPORT = new ChapterBuilder("platoon", "support", "lee");
    public static final Rule ARTILLERY_ALLOTMENT = SUPPORT.add("artillery-allotment", ESSENTIAL);
    public static final Rule FORWARD_OBSERVERS = SUPPORT.add("forward-observers", ESSENTIAL);
    public static final Rule AIR_SUPPORT = SUPPORT.add("air-support", ESSENTIAL);
    public static final Rule AIR_SAFETY = SUPPORT.add("air-safety", ESSENTIAL);
    public static final Rule INTERDICTION = SUPPORT.add("interdiction", ESSENTIAL);
    public static final Rule SECRET_REINFORCEMENTS = SUPPORT.add("secret-reinforcements", ESSENTIAL);

    public static final RuleCatalogue CATALOGUE = new RuleCatalogue(List.of(
            BaseRule.CHAPTER,
            ORDERS.build(),
            SIGHTING.build(),
            FIRE.build(),
            SUPPORT.build(),
            CommandRule.CHAPTER,
            SupplementRule.CHAPTER,
            GridMovement.CHAPTER));

    private HouseRule() {}
}

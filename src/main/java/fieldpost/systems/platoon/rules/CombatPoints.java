package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.TablePrinter;
import java.util.List;

/** What a figure counts for in close combat by points. */
public enum CombatPoints {
    NO_SWORD(1, "every figure without a blade"),
    SWORD(2, "on horse or on foot"),
    LANCE(3, "on horse or on foot"),
    COMMANDER(2, "one figure of an HQ, or of a type that has a commander"),
    HORSE_AGAINST_FOOT(1, "mounted, and most enemy figures are not"),
    PREPARED_POSITION(1, "defending, and dug in or in a fortification"),
    PINNED(-2, "suppressed or paralysed"),
    RETREATING(-2, "routed, on a failure route, or retreating from contact"),
    ELITE(1, "its type is elite"),
    UPHILL(-1, "came in from lower ground"),
    CHARGING_DOWNHILL(2, "came in from higher ground"),
    MOVING_AGAINST_STATIONARY(1, "came in, and most enemy figures have not moved this turn"),
    CAVALRY_CHARGE(2, "ordered to charge; in place of moving against stationary"),
    BEHIND_COVER(2, "defending a hex with cover"),
    ATTACKING_THE_REAR(1, "came in 120° or more from the first attackers, whom the defenders face"),
    DEFENDING_A_TRAIN(1, "the crew of an armoured train, in place of cover and position");

    private final int value;
    private final String when;

    CombatPoints(int value, String when) {
        this.value = value;
        this.when = when;
    }

    public static CombatPoints of(SupplementTraits.Blade blade) {
        return switch (blade) {
            case NONE -> NO_SWORD;
            case SWORD -> SWORD;
            case LANCE -> LANCE;
        };
    }

    public Modifier times(int figures) {
        return new Modifier(SupplementRule.POINTS_CLOSE_COMBAT.key(), value * figures, words());
    }

    /** Such points are not shown to the side that has them. */
    public boolean dependsOnEnemy() {
        return this == HORSE_AGAINST_FOOT || this == MOVING_AGAINST_STATIONARY;
    }

    private Words words() {
        return Names.term(this);
    }

    static RuleTable table() {
        return TablePrinter.table(
                        SupplementRule.POINTS_CLOSE_COMBAT, "Points for each figure", "for", "points", "† when")
                .rows(List.of(values()), points -> TablePrinter.row(points.words(), points.value, points.when));
    }
}

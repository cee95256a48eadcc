package fieldpost.systems.initiative.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.wording.Texts;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.EnumSet;
import java.util.List;

/** A number in the {@code tables}. */
public enum InitiativeNumber implements TableNumber {
    CYCLES(InitiativeRule.CYCLES, "turn", "cycles", 1, 20),
    MEMORY(InitiativeRule.HIDDEN, "turn", "memory", 1, 20),
    HEX(InitiativeRule.MOVEMENT, "inches", "hex", 1, 200),
    MOVE(InitiativeRule.MOVEMENT, "inches", "move", 1, 200),
    SUPPORT_DISTANCE(InitiativeRule.SUPPORT, "inches", "support", 1, 200),
    RANGE(InitiativeRule.FIRE, "inches", "range", 1, 200),
    REVEAL(InitiativeRule.HIDDEN, "inches", "reveal", 1, 200),
    SIGHT(InitiativeRule.HIDDEN, "inches", "sight", 1, 200),
    TWO(InitiativeRule.FIRE, "must-hit", "two"),
    THREE(InitiativeRule.FIRE, "must-hit", "three"),
    INFANTRY(InitiativeRule.FIRE, "chances", "infantry"),
    HEAVY_WEAPONS(InitiativeRule.FIRE, "chances", "heavy-weapons"),
    ANTI_TANK(InitiativeRule.FIRE, "chances", "anti-tank"),
    TANKS(InitiativeRule.FIRE, "chances", "tanks"),
    MISSING_STAND(InitiativeRule.FIRE, "chances", "missing-stand"),
    SUPPORT(InitiativeRule.SUPPORT, "chances", "support"),
    DAMAGE(InitiativeRule.DAMAGE, "chances", "damage"),
    RALLY(InitiativeRule.RALLY, "chances", "rally"),
    UNANSWERED_HIT(InitiativeRule.POINTS, "points", "unanswered-hit"),
    COMBAT_WON(InitiativeRule.POINTS, "points", "close-combat"),
    FAILED_RALLY(InitiativeRule.POINTS, "points", "failed-rally"),
    BREAKTHROUGH(InitiativeRule.POINTS, "points", "breakthrough");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    /** A percentage, or points. */
    InitiativeNumber(Rule rule, String table, String key) {
        this(rule, table, key, 0, 100);
    }

    InitiativeNumber(Rule rule, String table, String key, int least, int most) {
        definition = new Definition(
                rule, table, key, least, most, new Texts("systems.initiative.rules").say("number." + name()));
    }

    @Override
    public Definition definition() {
        return definition;
    }

    /** Whether its usual value is Fieldpost's, since the rules' author gives none. */
    boolean isOwnChoice() {
        return EnumSet.of(CYCLES, MEMORY, HEX, RANGE, SIGHT, BREAKTHROUGH).contains(this);
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), Definition::table);
    }
}

package fieldpost.systems.initiative.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.TableNumber;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.List;

/** A number in the {@code tables}. In its meaning, † marks Fieldpost's own choice. */
public enum InitiativeNumber implements TableNumber {
    CYCLES(InitiativeRule.CYCLES, "turn", "cycles", 1, 20, "Cycles in one turn †"),
    MEMORY(InitiativeRule.HIDDEN, "turn", "memory", 1, 20, "Turns for which a lost contact stays on the map †"),
    HEX(InitiativeRule.MOVEMENT, "inches", "hex", 1, 200, "The width of a hex †"),
    MOVE(InitiativeRule.MOVEMENT, "inches", "move", 1, 200, "One move"),
    SUPPORT_DISTANCE(InitiativeRule.SUPPORT, "inches", "support", 1, 200, "Support distance"),
    RANGE(InitiativeRule.FIRE, "inches", "range", 1, 200, "Range †"),
    REVEAL(InitiativeRule.HIDDEN, "inches", "reveal", 1, 200, "Revealing distance"),
    SIGHT(InitiativeRule.HIDDEN, "inches", "sight", 1, 200, "Sighting distance †"),
    TWO(InitiativeRule.FIRE, "must-hit", "two", "Highest roll for which two must hit"),
    THREE(InitiativeRule.FIRE, "must-hit", "three", "Highest roll for which three must hit; above it, four"),
    INFANTRY(InitiativeRule.FIRE, "chances", "infantry", "An infantry company hits"),
    HEAVY_WEAPONS(InitiativeRule.FIRE, "chances", "heavy-weapons", "A heavy weapons company hits"),
    ANTI_TANK(InitiativeRule.FIRE, "chances", "anti-tank", "An anti-tank company hits"),
    TANKS(InitiativeRule.FIRE, "chances", "tanks", "A tank company hits"),
    MISSING_STAND(InitiativeRule.FIRE, "chances", "missing-stand", "Less for each missing stand"),
    SUPPORT(InitiativeRule.SUPPORT, "chances", "support", "A friend comes in"),
    DAMAGE(InitiativeRule.DAMAGE, "chances", "damage", "A marker takes a stand"),
    RALLY(InitiativeRule.RALLY, "chances", "rally", "A stand comes back"),
    UNANSWERED_HIT(InitiativeRule.POINTS, "points", "unanswered-hit", "A hit whose return fire misses"),
    COMBAT_WON(InitiativeRule.POINTS, "points", "close-combat", "A close combat won"),
    FAILED_RALLY(InitiativeRule.POINTS, "points", "failed-rally", "A rally that the enemy fails"),
    BREAKTHROUGH(
            InitiativeRule.POINTS,
            "points",
            "breakthrough",
            "A battalion in its side's breakthrough area at the end †");

    @SuppressWarnings("ImmutableEnumChecker") // A rule's list of conflicts cannot be changed.
    private final Definition definition;

    /** A percentage, or points. */
    InitiativeNumber(Rule rule, String table, String key, String meaning) {
        this(rule, table, key, 0, 100, meaning);
    }

    InitiativeNumber(Rule rule, String table, String key, int least, int most, String meaning) {
        definition = new Definition(rule, table, key, least, most, meaning);
    }

    @Override
    public Definition definition() {
        return definition;
    }

    public static List<ScenarioKey> keys() {
        return TableNumbers.keys(values(), Definition::table);
    }
}

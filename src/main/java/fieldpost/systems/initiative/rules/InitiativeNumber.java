package fieldpost.systems.initiative.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;
import java.util.stream.Stream;

/** A number in the {@code tables}. In its meaning, † marks Fieldpost's own choice. */
public enum InitiativeNumber {
    CYCLES(Table.TURN, "cycles", InitiativeRule.CYCLES, "Cycles in one turn †"),
    MEMORY(Table.TURN, "memory", InitiativeRule.HIDDEN, "Turns for which a lost contact stays on the map †"),
    HEX(Table.INCHES, "hex", InitiativeRule.MOVEMENT, "The width of a hex †"),
    MOVE(Table.INCHES, "move", InitiativeRule.MOVEMENT, "One move"),
    SUPPORT_DISTANCE(Table.INCHES, "support", InitiativeRule.SUPPORT, "Support distance"),
    RANGE(Table.INCHES, "range", InitiativeRule.FIRE, "Range †"),
    REVEAL(Table.INCHES, "reveal", InitiativeRule.HIDDEN, "Revealing distance"),
    SIGHT(Table.INCHES, "sight", InitiativeRule.HIDDEN, "Sighting distance †"),
    TWO(Table.MUST_HIT, "two", InitiativeRule.FIRE, "Highest roll for which two must hit"),
    THREE(Table.MUST_HIT, "three", InitiativeRule.FIRE, "Highest roll for which three must hit; above it, four"),
    INFANTRY(Table.CHANCES, "infantry", InitiativeRule.FIRE, "An infantry company hits"),
    HEAVY_WEAPONS(Table.CHANCES, "heavy-weapons", InitiativeRule.FIRE, "A heavy weapons company hits"),
    ANTI_TANK(Table.CHANCES, "anti-tank", InitiativeRule.FIRE, "An anti-tank company hits"),
    TANKS(Table.CHANCES, "tanks", InitiativeRule.FIRE, "A tank company hits"),
    MISSING_STAND(Table.CHANCES, "missing-stand", InitiativeRule.FIRE, "Less for each missing stand"),
    SUPPORT(Table.CHANCES, "support", InitiativeRule.SUPPORT, "A friend comes in"),
    DAMAGE(Table.CHANCES, "damage", InitiativeRule.DAMAGE, "A marker takes a stand"),
    RALLY(Table.CHANCES, "rally", InitiativeRule.RALLY, "A stand comes back"),
    UNANSWERED_HIT(Table.POINTS, "unanswered-hit", InitiativeRule.POINTS, "A hit whose return fire misses"),
    COMBAT_WON(Table.POINTS, "close-combat", InitiativeRule.POINTS, "A close combat won"),
    FAILED_RALLY(Table.POINTS, "failed-rally", InitiativeRule.POINTS, "A rally that the enemy fails"),
    BREAKTHROUGH(
            Table.POINTS,
            "breakthrough",
            InitiativeRule.POINTS,
            "A battalion in its side's breakthrough area at the end †");

    enum Table {
        TURN(1, 20),
        INCHES(1, 200),
        MUST_HIT(0, 100),
        CHANCES(0, 100),
        POINTS(0, 100);

        final int least;
        final int most;

        Table(int least, int most) {
            this.least = least;
            this.most = most;
        }

        List<ScenarioKey> keys() {
            return Stream.of(InitiativeNumber.values())
                    .filter(figure -> figure.table == this)
                    .map(figure -> ScenarioKey.of(figure.key, figure.key, ScenarioKey.Kind.NUMBER)
                            .hinted(figure.meaning.replace(" †", "")))
                    .toList();
        }
    }

    final Table table;
    final String meaning;
    private final String key;
    private final String rule;

    InitiativeNumber(Table table, String key, Rule rule, String meaning) {
        this.table = table;
        this.key = key;
        this.rule = rule.key();
        this.meaning = meaning;
    }

    public static List<ScenarioKey> keys() {
        return Stream.of(Table.values())
                .map(table -> ScenarioKey.of(Names.of(table), Names.of(table), ScenarioKey.Kind.FREE)
                        .eachWith(table.keys()))
                .toList();
    }

    int read(ScenarioEntry tables) {
        return tables.get(Names.of(table))
                .allowing(ScenarioKey.names(table.keys()))
                .get(key)
                .number(table.least, table.most);
    }

    boolean belongsTo(Rule other) {
        return rule.equals(other.key());
    }
}

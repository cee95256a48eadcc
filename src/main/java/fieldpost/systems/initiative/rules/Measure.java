package fieldpost.systems.initiative.rules;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.orders.Names;
import fieldpost.rulebook.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A number in the {@code tables}. In its meaning, † marks Fieldpost's own choice. */
public enum Measure {
    CYCLES(Table.TURN, "cycles", SimonRules.CYCLES, "Cycles in one turn †"),
    MEMORY(Table.TURN, "memory", SimonRules.HIDDEN, "Turns for which a lost contact stays on the map †"),
    HEX(Table.INCHES, "hex", SimonRules.MOVEMENT, "The width of a hex †"),
    MOVE(Table.INCHES, "move", SimonRules.MOVEMENT, "One move"),
    SUPPORT_DISTANCE(Table.INCHES, "support", SimonRules.SUPPORT, "Support distance"),
    RANGE(Table.INCHES, "range", SimonRules.FIRE, "Range †"),
    REVEAL(Table.INCHES, "reveal", SimonRules.HIDDEN, "Revealing distance"),
    SIGHT(Table.INCHES, "sight", SimonRules.HIDDEN, "Sighting distance †"),
    TWO(Table.MUST_HIT, "two", SimonRules.FIRE, "Highest roll for which two must hit"),
    THREE(Table.MUST_HIT, "three", SimonRules.FIRE, "Highest roll for which three must hit; above it, four"),
    INFANTRY(Table.CHANCES, "infantry", SimonRules.FIRE, "An infantry company hits"),
    HEAVY_WEAPONS(Table.CHANCES, "heavy-weapons", SimonRules.FIRE, "A heavy weapons company hits"),
    ANTI_TANK(Table.CHANCES, "anti-tank", SimonRules.FIRE, "An anti-tank company hits"),
    TANKS(Table.CHANCES, "tanks", SimonRules.FIRE, "A tank company hits"),
    MISSING_STAND(Table.CHANCES, "missing-stand", SimonRules.FIRE, "Less for each missing stand"),
    SUPPORT(Table.CHANCES, "support", SimonRules.SUPPORT, "A friend comes in"),
    DAMAGE(Table.CHANCES, "damage", SimonRules.DAMAGE, "A marker takes a stand"),
    RALLY(Table.CHANCES, "rally", SimonRules.RALLY, "A stand comes back"),
    UNANSWERED_HIT(Table.POINTS, "unanswered-hit", SimonRules.POINTS, "A hit whose return fire misses"),
    COMBAT_WON(Table.POINTS, "close-combat", SimonRules.POINTS, "A close combat won"),
    FAILED_RALLY(Table.POINTS, "failed-rally", SimonRules.POINTS, "A rally that the enemy fails"),
    BREAKTHROUGH(
            Table.POINTS,
            "breakthrough",
            SimonRules.POINTS,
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

        List<Key> keys() {
            return Stream.of(Measure.values())
                    .filter(measure -> measure.table == this)
                    .map(measure ->
                            Key.of(measure.key, measure.key, Key.Kind.NUMBER).hinted(measure.meaning.replace(" †", "")))
                    .toList();
        }
    }

    final Table table;
    final String meaning;
    private final String key;
    private final String rule;

    Measure(Table table, String key, Rule rule, String meaning) {
        this.table = table;
        this.key = key;
        this.rule = rule.key();
        this.meaning = meaning;
    }

    public static List<Key> keys() {
        return Stream.of(Table.values())
                .map(table ->
                        Key.of(Names.of(table), Names.of(table), Key.Kind.FREE).eachWith(table.keys()))
                .toList();
    }

    int read(Entry tables) {
        return tables.get(Names.of(table))
                .allowing(Key.names(table.keys()))
                .get(key)
                .number(table.least, table.most);
    }

    boolean belongsTo(Rule other) {
        return rule.equals(other.key());
    }
}

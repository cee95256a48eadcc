package fieldpost.systems.skirmish.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.List;

/**
 * A firearm or a blade.
 *
 * @param ranges the far ends of its four range bands, in centimetres; none if it does not shoot
 * @param shots in one action
 */
public record Weapon(String key, int points, List<Integer> ranges, int melee, int shots) {
    static Weapon read(ScenarioEntry entry) {
        entry.allowing("points", "ranges", "melee", "shots");
        return new Weapon(
                Names.key(entry.name()),
                entry.number("points", 0, 999, 0),
                entry.find("ranges")
                        .map(ranges -> SkirmishTables.rising(ranges, 4))
                        .orElse(List.of()),
                entry.number("melee", -9, 9, 0),
                entry.number("shots", 1, 20, 1));
    }

    /** From 0, the nearest, for a distance within its reach. */
    public int band(int centimetres) {
        return (int) ranges.stream().filter(end -> end < centimetres).count();
    }

    public int reach() {
        return ranges.isEmpty() ? 0 : ranges.get(ranges.size() - 1);
    }

    public String name() {
        return key.replace('-', ' ');
    }
}

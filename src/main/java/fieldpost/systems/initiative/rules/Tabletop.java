package fieldpost.systems.initiative.rules;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.Scale;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Sight;
import fieldpost.rulebook.Rule;
import fieldpost.rulebook.RuleTable;
import fieldpost.rulebook.Switches;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The ground, figures and switches of one game, which both sides know. */
public final class Tabletop {
    private final HexMap map;
    private final Sight sight;
    private final Switches switches;
    private final Map<Measure, Integer> figures = new EnumMap<>(Measure.class);

    public Tabletop(HexMap map, Switches switches, Entry tables) {
        this.map = map;
        this.sight = Sight.over(map);
        this.switches = switches;
        tables.allowing(Key.names(Measure.keys()));
        Stream.of(Measure.values()).forEach(measure -> figures.put(measure, measure.read(tables)));
        if (figure(Measure.TWO) > figure(Measure.THREE)) {
            throw tables.get("must-hit").fault("in must-hit, \"two\" cannot be higher than \"three\".");
        }
    }

    public HexMap map() {
        return map;
    }

    public boolean isOn(Rule rule) {
        return switches.isOn(rule);
    }

    public int figure(Measure measure) {
        return Objects.requireNonNull(figures.get(measure));
    }

    public int hexes(Measure distance) {
        return new Scale(figure(Measure.HEX)).hexes(figure(distance));
    }

    /** How many battalions must hit, by a percentile roll. */
    public int mustHit(int roll) {
        return roll <= figure(Measure.TWO) ? 2 : roll <= figure(Measure.THREE) ? 3 : 4;
    }

    public boolean canStand(Hex hex) {
        return map.grid().contains(hex) && !map.isBarred(hex);
    }

    public boolean isClose(Hex one, Hex other) {
        return one.distanceTo(other) <= hexes(Measure.REVEAL);
    }

    /** Whether a battalion that is not hidden would be seen there. */
    public boolean sees(Hex from, Hex to) {
        return isClose(from, to) || (from.distanceTo(to) <= hexes(Measure.SIGHT) && sight.isClear(from, to));
    }

    public boolean canFire(Hex from, Hex to) {
        return from.distanceTo(to) <= Math.min(hexes(Measure.RANGE), hexes(Measure.SIGHT)) && sight.isClear(from, to);
    }

    public List<RuleTable> tables() {
        List<RuleTable> tables = new ArrayList<>();
        for (Rule rule : SimonRules.CATALOGUE.rules()) {
            List<List<String>> rows = new ArrayList<>();
            figures.keySet().stream()
                    .filter(measure -> measure.belongsTo(rule))
                    .forEach(measure -> rows.add(List.of(measure.meaning, printed(measure))));
            if (!rows.isEmpty()) {
                tables.add(new RuleTable(rule.key(), rule.title(), List.of("What", "Figure"), rows));
            }
        }
        return tables;
    }

    private String printed(Measure measure) {
        return figure(measure)
                + switch (measure.table) {
                    case CHANCES -> "%";
                    case INCHES ->
                        measure == Measure.HEX ? " inches" : " inches (" + Tally.count(hexes(measure), "hex") + ")";
                    default -> "";
                };
    }
}

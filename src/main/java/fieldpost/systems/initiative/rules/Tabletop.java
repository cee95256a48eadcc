package fieldpost.systems.initiative.rules;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.Scale;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Sight;
import fieldpost.orders.Names;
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
    private final Map<Figure, Integer> figures = new EnumMap<>(Figure.class);

    public Tabletop(HexMap map, Switches switches, Entry tables) {
        this.map = map;
        this.sight = Sight.over(map);
        this.switches = switches;
        tables.allowing(Key.names(Figure.keys()));
        Stream.of(Figure.values()).forEach(figure -> figures.put(figure, figure.read(tables)));
        if (figure(Figure.TWO) > figure(Figure.THREE)) {
            throw tables.get("must-hit").fault("in must-hit, \"two\" cannot be higher than \"three\".");
        }
    }

    public HexMap map() {
        return map;
    }

    public boolean isOn(Rule rule) {
        return switches.isOn(rule);
    }

    public int figure(Figure figure) {
        return Objects.requireNonNull(figures.get(figure));
    }

    public int hexes(Figure distance) {
        return new Scale(figure(Figure.HEX)).hexes(figure(distance));
    }

    /** How many battalions must hit, by a percentile roll. */
    public int mustHit(int roll) {
        return roll <= figure(Figure.TWO) ? 2 : roll <= figure(Figure.THREE) ? 3 : 4;
    }

    public boolean canStand(Hex hex) {
        return map.grid().contains(hex) && !map.isBarred(hex);
    }

    public boolean isClose(Hex one, Hex other) {
        return one.distanceTo(other) <= hexes(Figure.REVEAL);
    }

    /** Whether a battalion that is not hidden would be seen there. */
    public boolean sees(Hex from, Hex to) {
        return isClose(from, to) || (from.distanceTo(to) <= hexes(Figure.SIGHT) && sight.isClear(from, to));
    }

    public boolean canFire(Hex from, Hex to) {
        return from.distanceTo(to) <= Math.min(hexes(Figure.RANGE), hexes(Figure.SIGHT)) && sight.isClear(from, to);
    }

    public List<RuleTable> tables() {
        List<RuleTable> tables = new ArrayList<>();
        for (Rule rule : InitiativeRule.CATALOGUE.rules()) {
            List<List<String>> rows = new ArrayList<>();
            figures.keySet().stream()
                    .filter(figure -> figure.belongsTo(rule))
                    .forEach(figure -> rows.add(List.of(figure.meaning, printed(figure))));
            if (!rows.isEmpty()) {
                tables.add(new RuleTable(rule.key(), rule.title(), List.of("What", "Figure"), rows));
            }
        }
        return tables;
    }

    private String printed(Figure figure) {
        return figure(figure)
                + switch (figure.table) {
                    case CHANCES -> "%";
                    case INCHES ->
                        figure == Figure.HEX ? " inches" : " inches (" + Names.count(hexes(figure), "hex") + ")";
                    default -> "";
                };
    }
}

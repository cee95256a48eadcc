package fieldpost.systems.initiative.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.TabletopScale;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The ground, figures and switches of one game, which both sides know. */
public final class InitiativeRulesInForce {
    private final HexMap map;
    private final LineOfSight sight;
    private final RuleSwitches switches;
    private final Map<InitiativeNumber, Integer> figures = new EnumMap<>(InitiativeNumber.class);

    public InitiativeRulesInForce(HexMap map, RuleSwitches switches, ScenarioEntry tables) {
        this.map = map;
        this.sight = LineOfSight.over(map);
        this.switches = switches;
        tables.allowing(ScenarioKey.names(InitiativeNumber.keys()));
        Stream.of(InitiativeNumber.values()).forEach(figure -> figures.put(figure, figure.read(tables)));
        if (figure(InitiativeNumber.TWO) > figure(InitiativeNumber.THREE)) {
            throw tables.get("must-hit").fault("in must-hit, \"two\" cannot be higher than \"three\".");
        }
    }

    public HexMap map() {
        return map;
    }

    public boolean isOn(Rule rule) {
        return switches.isOn(rule);
    }

    public int figure(InitiativeNumber figure) {
        return Objects.requireNonNull(figures.get(figure));
    }

    public int hexes(InitiativeNumber distance) {
        return new TabletopScale(figure(InitiativeNumber.HEX)).hexes(figure(distance));
    }

    /** How many battalions must hit, by a percentile roll. */
    public int mustHit(int roll) {
        return roll <= figure(InitiativeNumber.TWO) ? 2 : roll <= figure(InitiativeNumber.THREE) ? 3 : 4;
    }

    public boolean canStand(Hex hex) {
        return map.grid().contains(hex) && !map.isBarred(hex);
    }

    public boolean isClose(Hex one, Hex other) {
        return one.distanceTo(other) <= hexes(InitiativeNumber.REVEAL);
    }

    /** Whether a battalion that is not hidden would be seen there. */
    public boolean sees(Hex from, Hex to) {
        return isClose(from, to) || (from.distanceTo(to) <= hexes(InitiativeNumber.SIGHT) && sight.isClear(from, to));
    }

    public boolean canFire(Hex from, Hex to) {
        return from.distanceTo(to) <= Math.min(hexes(InitiativeNumber.RANGE), hexes(InitiativeNumber.SIGHT))
                && sight.isClear(from, to);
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

    private String printed(InitiativeNumber figure) {
        return figure(figure)
                + switch (figure.table) {
                    case CHANCES -> "%";
                    case INCHES ->
                        figure == InitiativeNumber.HEX
                                ? " inches"
                                : " inches (" + Names.count(hexes(figure), "hex") + ")";
                    default -> "";
                };
    }
}

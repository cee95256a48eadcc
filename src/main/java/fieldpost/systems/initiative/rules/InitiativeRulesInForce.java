package fieldpost.systems.initiative.rules;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.TableNumbers;
import fieldpost.systems.common.rules.TablePrinter;
import fieldpost.systems.common.rules.TabletopScale;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The ground, numbers and house rules of one game, which both sides know. No other class reads a switch. */
public record InitiativeRulesInForce(
        HexMap map,
        LineOfSight sight,
        TableNumbers<InitiativeNumber> numbers,
        boolean hasSupport,
        boolean hasRallyZone,
        boolean scoresDeeds,
        boolean canHide) {

    public static InitiativeRulesInForce assemble(HexMap map, RuleSwitches switches, ScenarioEntry tables) {
        TableNumbers<InitiativeNumber> numbers = ScenarioFaults.collecting(
                faults -> TableNumbers.read(InitiativeNumber.class, tables, Map.of(), faults));
        if (numbers.get(InitiativeNumber.TWO) > numbers.get(InitiativeNumber.THREE)) {
            throw tables.get("must-hit").fault("in must-hit, \"two\" cannot be higher than \"three\".");
        }
        return new InitiativeRulesInForce(
                map,
                LineOfSight.over(map),
                numbers,
                switches.isOn(InitiativeRule.SUPPORT),
                switches.isOn(InitiativeRule.RALLY),
                switches.isOn(InitiativeRule.POINTS),
                switches.isOn(InitiativeRule.HIDDEN));
    }

    public int number(InitiativeNumber number) {
        return numbers.get(number);
    }

    public int hexes(InitiativeNumber distance) {
        return new TabletopScale(number(InitiativeNumber.HEX)).hexes(number(distance));
    }

    /** How many battalions must hit, by a percentile roll. */
    public int mustHit(int roll) {
        return roll <= number(InitiativeNumber.TWO) ? 2 : roll <= number(InitiativeNumber.THREE) ? 3 : 4;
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
        List<String> order =
                InitiativeRule.CATALOGUE.rules().stream().map(Rule::key).toList();
        return numbers
                .printed(
                        rule -> TablePrinter.table(rule, rule.title(), "What", "Figure"),
                        number ->
                                List.of(say("table.meaning", number.meaning(), number.isOwnChoice()), printed(number)))
                .stream()
                .sorted(Comparator.comparingInt(table -> order.indexOf(table.rule())))
                .toList();
    }

    private Words printed(InitiativeNumber number) {
        String unit =
                number == InitiativeNumber.HEX ? "hex" : number.definition().table();
        return say(
                "table.figure", number(number), unit, unit.equals("inches") ? Names.count(hexes(number), "hex") : "");
    }
}

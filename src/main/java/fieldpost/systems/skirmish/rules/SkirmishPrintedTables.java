package fieldpost.systems.skirmish.rules;

import static fieldpost.systems.common.rules.TablePrinter.row;
import static fieldpost.systems.common.rules.TablePrinter.table;
import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tables as the rules page shows them. */
public final class SkirmishPrintedTables {
    private SkirmishPrintedTables() {}

    public static List<RuleTable> of(SkirmishTables tables, ScenarioEntry source) {
        List<Quality> classes = List.of(Quality.values());
        List<Words> rangeDice =
                tables.rangeDice().stream().map(die -> say("table.up-to", die)).toList();
        List<RuleTable> printed = new ArrayList<>(List.of(
                table(SkirmishRule.POINTS, "Men", "Class", "Points")
                        .rows(
                                classes,
                                each -> row(
                                        Names.of(each),
                                        requireNonNull(tables.prices().get(each)))),
                table(SkirmishRule.QUALITY, "Quality dice", "Class", "Die")
                        .rows(
                                classes,
                                each -> row(Names.of(each), "d" + tables.dice().get(each))),
                table(SkirmishRule.MOVEMENT, "Ground", "Terrain", "Going", "Cover", "Cover die")
                        .rows(tables.ground(), footing -> ground(tables, footing)),
                table(SkirmishRule.SHOOTING, "Weapons and range dice", "Weapon", "Points", "Shots", "Melee", rangeDice)
                        .rows(source.members("weapons"), entry -> weapon(Weapon.read(entry), rangeDice.size())),
                margins(SkirmishRule.SHOOTING, SkirmishRulesInForce.OF_SHOTS, tables.margins()),
                margins(SkirmishRule.HIGHER_DIE, SkirmishRulesInForce.OF_SHOTS, tables.higherDieMargins()),
                margins(SkirmishRule.MELEE, SkirmishRulesInForce.OF_BLOWS, tables.meleeMargins())));
        printed.addAll(tables.numbers()
                .printed(
                        rule -> table(rule, "Figures", "Figure", "Meaning"),
                        number -> row(tables.of(number), number.meaning())));
        return List.copyOf(printed);
    }

    private static List<Object> ground(SkirmishTables tables, SkirmishTables.Footing footing) {
        SkirmishCover cover = footing.cover();
        return row(footing.terrain().key(), Names.of(footing.going()), Names.of(cover), "d" + tables.coverDie(cover));
    }

    private static List<Object> weapon(Weapon weapon, int rangeDice) {
        boolean shoots = weapon.reach() > 0;
        List<?> ranges = shoots
                ? weapon.ranges().stream()
                        .map(range -> Words.verbatim(range + " cm"))
                        .toList()
                : Collections.nCopies(rangeDice, "–");
        return row(weapon.key(), weapon.points(), shoots ? weapon.shots() : "–", weapon.melee(), ranges);
    }

    private static RuleTable margins(Rule rule, List<Wound> wounds, List<Integer> least) {
        return table(rule, "Results", "Least margin", "The man is")
                .rows(wounds, wound -> row(least.get(wounds.indexOf(wound)), wound.words()));
    }
}

package fieldpost.systems.skirmish.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables as the rules page shows them. */
public final class SkirmishPrintedTables {
    private SkirmishPrintedTables() {}

    public static List<RuleTable> of(SkirmishTables tables, ScenarioEntry source) {
        List<RuleTable> printed = new ArrayList<>();
        printed.add(new RuleTable(
                SkirmishRule.POINTS.key(),
                "Men",
                List.of("Class", "Points"),
                Stream.of(Quality.values())
                        .map(quality -> row(
                                Names.of(quality),
                                requireNonNull(tables.prices().get(quality))))
                        .toList()));
        printed.add(new RuleTable(
                SkirmishRule.QUALITY.key(),
                "Quality dice",
                List.of("Class", "Die"),
                Stream.of(Quality.values())
                        .map(quality ->
                                row(Names.of(quality), "d" + tables.dice().get(quality)))
                        .toList()));
        printed.add(new RuleTable(
                SkirmishRule.MOVEMENT.key(),
                "Ground",
                List.of("Terrain", "Going", "Cover", "Cover die"),
                Stream.of(Terrain.values())
                        .map(terrain -> {
                            SkirmishTables.Footing footing = tables.footing(terrain);
                            return row(
                                    Names.of(terrain),
                                    Names.of(footing.going()),
                                    Names.of(footing.cover()),
                                    "d" + tables.coverDie(footing.cover()));
                        })
                        .toList()));
        printed.add(weapons(tables, source));
        printed.add(margins(SkirmishRule.SHOOTING, SkirmishRulesInForce.OF_SHOTS, tables.margins()));
        printed.add(margins(SkirmishRule.HIGHER_DIE, SkirmishRulesInForce.OF_SHOTS, tables.higherDieMargins()));
        printed.add(margins(SkirmishRule.MELEE, SkirmishRulesInForce.OF_BLOWS, tables.meleeMargins()));
        Stream.of(SkirmishNumber.values())
                .map(SkirmishNumber::rule)
                .distinct()
                .forEach(rule -> printed.add(new RuleTable(
                        rule,
                        "Figures",
                        List.of("Figure", "Meaning"),
                        Stream.of(SkirmishNumber.values())
                                .filter(figure -> figure.rule().equals(rule))
                                .map(figure -> row(tables.of(figure), figure.meaning()))
                                .toList())));
        return List.copyOf(printed);
    }

    private static RuleTable weapons(SkirmishTables tables, ScenarioEntry source) {
        List<String> header = new ArrayList<>(List.of("Weapon", "Points", "Shots", "Melee"));
        tables.rangeDice().forEach(die -> header.add("d" + die + " up to"));
        return new RuleTable(
                SkirmishRule.SHOOTING.key(),
                "Weapons and range dice",
                header,
                source.members("weapons").stream()
                        .map(Weapon::read)
                        .map(weapon -> {
                            boolean shoots = weapon.reach() > 0;
                            Stream<String> ranges = shoots
                                    ? weapon.ranges().stream().map(range -> range + " cm")
                                    : tables.rangeDice().stream().map(die -> "–");
                            return Stream.concat(
                                            row(
                                                    weapon.key(),
                                                    weapon.points(),
                                                    shoots ? weapon.shots() : "–",
                                                    weapon.melee())
                                                    .stream(),
                                            ranges)
                                    .toList();
                        })
                        .toList());
    }

    private static RuleTable margins(Rule rule, List<Wound> harms, List<Integer> least) {
        return new RuleTable(
                rule.key(),
                "Results",
                List.of("Least margin", "The man is"),
                IntStream.range(0, harms.size())
                        .mapToObj(step -> row(least.get(step), harms.get(step).words()))
                        .toList());
    }

    private static List<String> row(Object... cells) {
        return Stream.of(cells).map(Object::toString).toList();
    }
}

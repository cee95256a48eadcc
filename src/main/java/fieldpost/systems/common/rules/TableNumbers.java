package fieldpost.systems.common.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.TableNumber.Definition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a scenario's {@code tables} give for each of a system's numbers. */
public record TableNumbers<N extends Enum<N> & TableNumber>(Map<N, Integer> values) {
    /**
     * Refuses any table or key that the system does not have.
     *
     * @param otherKeys by table, its keys that are not single numbers
     */
    public static <N extends Enum<N> & TableNumber> TableNumbers<N> read(
            Class<N> type, ScenarioEntry tables, Map<String, List<String>> otherKeys, ScenarioFaults faults) {
        Map<String, List<String>> known = new HashMap<>();
        otherKeys.forEach((table, keys) -> known.put(table, new ArrayList<>(keys)));
        for (N number : type.getEnumConstants()) {
            known.computeIfAbsent(number.definition().table(), table -> new ArrayList<>())
                    .add(number.definition().key());
        }
        tables.allowing(known.keySet())
                .members()
                .forEach(table -> table.allowing(requireNonNull(known.get(Names.key(table.name())))));
        Map<N, Integer> values = new EnumMap<>(type);
        for (N number : type.getEnumConstants()) {
            Definition it = number.definition();
            faults.attempt(() -> tables.get(it.table()).get(it.key()).number(it.least(), it.most()))
                    .ifPresent(value -> values.put(number, value));
        }
        return new TableNumbers<>(values);
    }

    /** For the editor: each table under a label, with the meanings of its numbers. */
    public static List<ScenarioKey> keys(TableNumber[] numbers, Function<Definition, String> label) {
        Map<String, List<Definition>> tables = Stream.of(numbers)
                .map(TableNumber::definition)
                .collect(groupingBy(Definition::table, LinkedHashMap::new, toList()));
        return tables.values().stream()
                .map(table -> ScenarioKey.of(table.get(0).table(), label.apply(table.get(0)), ScenarioKey.Kind.FREE)
                        .eachWith(table.stream().map(TableNumbers::key).toList()))
                .toList();
    }

    private static ScenarioKey key(Definition number) {
        return ScenarioKey.of(number.key(), number.key(), ScenarioKey.Kind.NUMBER)
                .hinted(number.meaning().toString());
    }

    public int get(N number) {
        return requireNonNull(values.get(number));
    }

    /** For the rules page: one table for each rule that has numbers. */
    public List<RuleTable> printed(Function<Rule, TablePrinter> heading, Function<N, List<?>> row) {
        Map<Rule, List<N>> byRule = values.keySet().stream()
                .collect(groupingBy(number -> number.definition().rule(), LinkedHashMap::new, toList()));
        return byRule.entrySet().stream()
                .map(rule -> heading.apply(rule.getKey()).rows(rule.getValue(), row))
                .toList();
    }
}

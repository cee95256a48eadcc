package fieldpost.simulation.rehearsal;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.simulation.rehearsal.RehearsalTally.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** What a rehearsal's tally says, in shares, medians and ranges. It needs at least one run. */
public record RehearsalSummary(RehearsalTally tally) {
    /** By a turn or a number of steps, the runs that gave it. */
    public record Distribution(SortedMap<Integer, Integer> runs) {
        public int total() {
            return runs.values().stream().mapToInt(Integer::intValue).sum();
        }

        /** The lower one, where two share the middle. */
        public int median() {
            return runs.entrySet().stream()
                    .flatMap(each -> Collections.nCopies(each.getValue(), each.getKey()).stream())
                    .skip((total() - 1) / 2)
                    .findFirst()
                    .orElseThrow();
        }

        public int least() {
            return runs.firstKey();
        }

        public int most() {
            return runs.lastKey();
        }
    }

    /** The turns in which something first happened, and the percentage of all runs in which it did. */
    public record Chance<T>(T what, int percent, Distribution turns) {}

    public record Losses(RehearsalScene.Company company, int of, Distribution steps) {}

    public List<RehearsalScene.Company> companies() {
        return tally.companyLosses().stream()
                .map(count -> count.what().company())
                .distinct()
                .toList();
    }

    /** By hex, the percentage of runs in which some of a company stood there at the end of a turn. */
    public SortedMap<Hex, Integer> whereabouts(RehearsalScene.Company company, int turn) {
        SortedMap<Hex, Integer> shares = new TreeMap<>();
        tally.presences().stream()
                .filter(count ->
                        count.what().turn() == turn && count.what().company().equals(company))
                .forEach(count -> shares.put(count.what().hex(), percent(count.runs())));
        return shares;
    }

    public SortedMap<Hex, Integer> enemyWhereabouts(int turn) {
        SortedMap<Hex, Integer> shares = new TreeMap<>();
        tally.enemies().stream()
                .filter(count -> count.what().turn() == turn)
                .forEach(count -> shares.put(count.what().hex(), percent(count.runs())));
        return shares;
    }

    public List<Chance<RehearsalTally.Mission>> arrivals() {
        List<RehearsalScene.Company> order = companies();
        return chances(tally.arrivals(), RehearsalTally.Arrival::mission, RehearsalTally.Arrival::turn).stream()
                .sorted(comparingInt(chance -> order.indexOf(chance.what().company())))
                .toList();
    }

    /** The likeliest first, and of those the earliest. */
    public List<Chance<OpsheetIncident>> incidents() {
        return chances(tally.incidents(), RehearsalTally.Dated::incident, RehearsalTally.Dated::turn).stream()
                .sorted(comparingInt((Chance<OpsheetIncident> chance) -> -chance.percent())
                        .thenComparingInt(chance ->
                                chance.percent() == 0 ? 0 : chance.turns().median()))
                .toList();
    }

    public Distribution losses() {
        return spread(tally.losses(), Integer::intValue);
    }

    public Distribution enemyLosses() {
        return spread(tally.enemyLosses(), Integer::intValue);
    }

    public List<Losses> companyLosses() {
        return grouped(tally.companyLosses(), RehearsalTally.Loss::company).entrySet().stream()
                .map(each -> new Losses(
                        each.getKey(),
                        each.getValue().get(0).what().of(),
                        spread(each.getValue(), RehearsalTally.Loss::lost)))
                .toList();
    }

    private <T, K> List<Chance<K>> chances(List<Count<T>> counts, Function<T, K> what, ToIntFunction<T> turn) {
        List<Chance<K>> chances = new ArrayList<>();
        grouped(counts, what).forEach((key, group) -> {
            Distribution turns = spread(
                    group.stream()
                            .filter(count -> turn.applyAsInt(count.what()) != RehearsalTally.NEVER)
                            .toList(),
                    turn);
            chances.add(new Chance<>(key, percent(turns.total()), turns));
        });
        return chances;
    }

    private static <T, K> Map<K, List<Count<T>>> grouped(List<Count<T>> counts, Function<T, K> key) {
        return counts.stream().collect(groupingBy(count -> key.apply(count.what()), LinkedHashMap::new, toList()));
    }

    private static <T> Distribution spread(List<Count<T>> counts, ToIntFunction<T> value) {
        SortedMap<Integer, Integer> runs = new TreeMap<>();
        counts.forEach(count -> runs.merge(value.applyAsInt(count.what()), count.runs(), Integer::sum));
        return new Distribution(runs);
    }

    private int percent(int runs) {
        return Math.round(100f * runs / tally.runs());
    }
}

package fieldpost.simulation.balance;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A series as people read it. The maps go by the sides' ids; those of wins also have {@link #DRAW}. */
public record SeriesSummary(
        int games,
        Map<String, Integer> wins,
        Map<String, ConfidenceInterval> winRates,
        Map<String, Distribution> losses,
        List<Objective> objectives,
        int gamesWithRefusedOrders) {
    public static final String DRAW = "draw";

    /** For each side, the games in which it held the place at the end of turn 0, 1 and so on. */
    public record Objective(String place, Map<String, List<Integer>> held) {}

    static SeriesSummary of(BalanceQuestion question, GameSeries series) {
        List<GameSeries.Score> sides = series.sides();
        Map<String, Integer> wins = question.bySide(side -> sides.get(side).wins());
        wins.put(
                DRAW,
                series.games() - sides.stream().mapToInt(GameSeries.Score::wins).sum());
        Map<String, ConfidenceInterval> rates = new LinkedHashMap<>();
        wins.forEach((side, won) -> rates.put(side, ConfidenceInterval.ofShare(won, series.games())));
        return new SeriesSummary(
                series.games(),
                wins,
                rates,
                question.bySide(side -> Distribution.of(sides.get(side).losses())),
                IntStream.range(0, question.places().size())
                        .mapToObj(place -> new Objective(
                                question.places().get(place),
                                question.bySide(side -> sides.get(side).held().get(place))))
                        .toList(),
                series.refused());
    }
}

package fieldpost.speed;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.map.StockTerrain;
import fieldpost.engine.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One sight line, with heights. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SightBenchmark.PAIRS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SightBenchmark {
    static final int PAIRS = 20_000;
    private static final Grid GRID = new Grid(60, 40);
    private static final int RANGE = 12;
    private static final int PERCENT_BLOCKING = 15;

    private record Pair(Hex from, Hex to) {}

    private final Random random = new Random(1);
    private final List<Pair> pairs = new ArrayList<>();
    private LineOfSight sight;

    @Setup
    public void layOut() {
        int hexes = GRID.columns() * GRID.rows();
        List<Terrain> terrain = IntStream.range(0, hexes)
                .mapToObj(hex -> random.nextInt(100) < PERCENT_BLOCKING ? StockTerrain.WOODS : StockTerrain.OPEN)
                .toList();
        // Long, low hills: steep ground would end most lines at their first step.
        List<Integer> heights = IntStream.range(0, hexes)
                .mapToObj(hex -> (int)
                        Math.round(2 + Math.sin(hex % GRID.columns() / 6.0) + Math.cos(hex / GRID.columns() / 5.0)))
                .toList();
        var map = new HexMap(GRID, terrain, heights, List.of(), List.of());
        sight = LineOfSight.over(map);
        choosePairs();
        Facts.tell(
                "asymmetric",
                GRID.whole().stream().mapToLong(this::asymmetricFrom).sum());
        Facts.tell(
                "lines",
                GRID.whole().stream()
                        .mapToLong(hex -> GRID.within(hex, RANGE).size() - 1)
                        .sum());
    }

    @Benchmark
    public int fieldpost() {
        int clear = 0;
        for (Pair pair : pairs) {
            clear += sight.isClear(pair.from(), pair.to()) ? 1 : 0;
        }
        return clear;
    }

    private void choosePairs() {
        while (pairs.size() < PAIRS) {
            Hex from = new Hex(1 + random.nextInt(GRID.columns()), 1 + random.nextInt(GRID.rows()));
            List<Hex> near = GRID.within(from, RANGE);
            near.remove(from);
            pairs.add(new Pair(from, near.get(random.nextInt(near.size()))));
        }
    }

    private long asymmetricFrom(Hex from) {
        return GRID.within(from, RANGE).stream()
                .filter(to -> sight.isClear(from, to) != sight.isClear(to, from))
                .count();
    }
}

package fieldpost.speed;

import fieldpost.engine.Battle;
import fieldpost.engine.Resolution;
import fieldpost.simulation.ScriptedGame;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole game of one Stonne and of ten: its time, and the memory that it holds. JMH counts what it allocates. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 2, time = 3)
public class GrowthBenchmark {
    private static final int MIDDLE_TURN = 10;

    @Param({"1", "10"})
    public int copies;

    private StockGames games;

    @Setup
    public void weigh() {
        // What any first game loads belongs to neither size.
        new StockGames(Stonnes.setup(1)).play();
        long before = heldBytes();
        games = new StockGames(Stonnes.setup(copies));
        ScriptedGame match = games.begin();
        match.playTo(MIDDLE_TURN - 1);
        Resolution<?> turn = match.next();
        Facts.tell("held-" + copies, heldBytes() - before);
        Reference.reachabilityFence(List.of(match, turn));
    }

    @Benchmark
    public Battle<?> game() {
        return games.play();
    }

    private static long heldBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

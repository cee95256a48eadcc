package fieldpost.speed;

import static java.util.stream.Collectors.joining;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Resolution;
import fieldpost.engine.orders.Submission;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.database.EmbeddedDatabase;
import fieldpost.simulation.ScriptedGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.flywaydb.core.Flyway;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.FileSystemUtils;

/** A game of Stonne in the engine, and the storing of its turns. Both are divided by the turns afterwards. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 2)
public class TurnBenchmark {
    private static StockGames stonne() {
        return new StockGames(ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS));
    }

    @State(Scope.Benchmark)
    public static class Engine {
        final StockGames games = stonne();
    }

    /** The server's own database and schema, with {@code fsync} on. */
    @State(Scope.Benchmark)
    public static class Store {
        private final UUID game = UUID.randomUUID();
        private final List<Map<String, Object>> turns = new ArrayList<>();
        private Path folder;
        private EmbeddedDatabase postgres;
        private SingleConnectionDataSource connection;
        private JdbcClient sql;
        private int stored;

        @Setup
        public void open() throws IOException {
            folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "turns-");
            postgres = EmbeddedDatabase.open(folder);
            Flyway.configure()
                    .dataSource(postgres.getJdbcUrl(), postgres.getUsername(), postgres.getPassword())
                    .load()
                    .migrate();
            connection = new SingleConnectionDataSource(
                    postgres.getJdbcUrl(), postgres.getUsername(), postgres.getPassword(), true);
            sql = JdbcClient.create(connection);
            sql.sql("insert into account (id, email) values (?, 'referee@example.org')")
                    .param(game)
                    .update();
            sql.sql("""
                    insert into game (id, title, referee_id, scenario, seed, phase, turn, last_turn, revision, created_at)
                    values (:id, '', :id, '{}', '', 'OPEN', 0, 0, 0, now())""").param("id", game).update();
            for (ScriptedGame match = stonne().begin(); match.hasNext(); ) {
                var inputs = Map.of(
                        "orders", match.orders().stream().map(Submission::text).toList());
                Resolution<?> turn = match.next();
                turns.add(Map.of(
                        "inputs",
                        inputs,
                        "state",
                        turn.state(),
                        "truth",
                        turn.truth(),
                        "reports",
                        Map.of("bySide", turn.reports())));
            }
            storeAll();
            Facts.tell("turns", turns.size());
            tellStoredSize();
            Facts.tell("json-mean", turns.stream().mapToLong(Store::jsonBytes).sum() / turns.size());
            Facts.tell(
                    "json-largest",
                    turns.stream().mapToLong(Store::jsonBytes).max().orElseThrow());
        }

        /** Each turn is written as JSON, inserted and committed by itself. */
        void storeAll() {
            for (Map<String, Object> turn : turns) {
                JdbcClient.StatementSpec insert = sql.sql("""
                        insert into snapshot (game_id, turn, revision, inputs, state, truth, reports)
                        values (:game, :turn, 1, :inputs::jsonb, :state::jsonb, :truth::jsonb, :reports::jsonb)""");
                turn.forEach((column, value) -> insert.param(column, Saves.write(value)));
                insert.param("game", game).param("turn", stored++).update();
            }
        }

        private static long jsonBytes(Map<String, Object> turn) {
            return turn.values().stream()
                    .mapToLong(value -> Saves.write(value).getBytes(StandardCharsets.UTF_8).length)
                    .sum();
        }

        private void tellStoredSize() {
            String size = turns.get(0).keySet().stream()
                    .map("pg_column_size(%s)"::formatted)
                    .collect(joining(" + "));
            Facts.tell(
                    "stored-mean",
                    sql.sql("select avg(" + size + ")::bigint from snapshot")
                            .query(Long.class)
                            .single());
            Facts.tell(
                    "stored-largest",
                    sql.sql("select max(" + size + ") from snapshot")
                            .query(Long.class)
                            .single());
        }

        @TearDown
        public void close() throws IOException {
            connection.destroy();
            postgres.close();
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    @Benchmark
    @Warmup(iterations = 6, time = 2)
    public Battle<?> engine(Engine engine) {
        return engine.games.play();
    }

    @Benchmark
    @Warmup(iterations = 3, time = 2)
    public void store(Store store) {
        store.storeAll();
    }
}

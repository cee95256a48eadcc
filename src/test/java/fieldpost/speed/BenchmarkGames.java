package fieldpost.speed;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Fills the load script's own server with copies of a game, since playing a thousand would take too long. Each copy
 * has all the turns, and a scenario text and a seed of its own, so that no cache can serve two of them.
 *
 * <p>Arguments: the server's data folder, the game, the number of copies, and a seat. That seat of copy N goes to
 * playerN@example.org, and the copy's id is printed on line N.
 */
public final class BenchmarkGames {
    private static final int PORT_LINE = 3;

    private final JdbcClient sql;
    private final UUID original;

    private BenchmarkGames(JdbcClient sql, UUID original) {
        this.sql = sql;
        this.original = original;
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0], "database");
        String port = Files.readAllLines(folder.resolve("cluster/postmaster.pid"))
                .get(PORT_LINE)
                .strip();
        var connection = new SingleConnectionDataSource(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "postgres",
                Files.readString(folder.resolve("password")).strip(),
                true);
        var stockroom = new BenchmarkGames(JdbcClient.create(connection), UUID.fromString(args[1]));
        stockroom.fill(Integer.parseInt(args[2]), args[3]).forEach(System.out::println);
        connection.destroy();
    }

    private List<String> fill(int copies, String seat) {
        sql.sql(
                        "create temporary table copy as select n, gen_random_uuid() as game, gen_random_uuid() as player from generate_series(1, %d) n"
                                .formatted(copies))
                .update();
        sql.sql("insert into account (id, email) select player, 'player' || n || '@example.org' from copy")
                .update();
        copy(
                "game",
                "id",
                Map.of(
                        "id", "game",
                        "edition", "gen_random_uuid()",
                        "seed", "encode(sha256(game::text::bytea), 'hex')",
                        "scenario",
                                "jsonb_set(scenario, '{value,text}', to_jsonb((scenario #>> '{value,text}') || '# ' || n))"));
        copy("seat", "game_id", Map.of("id", "gen_random_uuid()", "game_id", "game", "pass", "gen_random_uuid()"));
        sql.sql("update seat set player_id = player from copy where game_id = game and key = ?")
                .param(seat)
                .update();
        for (String table : List.of("orders", "snapshot", "journal_entry")) {
            copy(table, "game_id", Map.of("game_id", "game"));
        }
        sql.sql("vacuum analyze").update();
        sql.sql("checkpoint").update();
        return sql.sql("select game::text from copy order by n")
                .query(String.class)
                .list();
    }

    private void copy(String table, String gameColumn, Map<String, String> changed) {
        List<String> columns = sql.sql(
                        "select column_name from information_schema.columns where table_name = ? and is_identity = 'NO'")
                .param(table)
                .query(String.class)
                .list();
        String values = columns.stream()
                .map(column -> changed.getOrDefault(column, column))
                .collect(joining(", "));
        sql.sql("insert into %1$s (%2$s) select %3$s from %1$s t, copy where t.%4$s = ?"
                        .formatted(table, String.join(", ", columns), values, gameColumn))
                .param(original)
                .update();
    }
}

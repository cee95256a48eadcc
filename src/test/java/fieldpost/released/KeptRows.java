package fieldpost.released;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.Zip;
import fieldpost.testing.TestDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.flywaydb.core.Flyway;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What "whole" means: each value of each row that a release stored is still there. Columns and rows may be added. */
final class KeptRows {
    /**
     * A restore and a running server write the first two anew. A session and the queue of jobs are rewritten, and are
     * tried by using them. Uploaded ground is kept for a day.
     */
    static final Set<String> PASSING = Set.of(
            "hold.copy",
            "heartbeat.copy",
            "spring_session_attributes.copy",
            "scheduled_tasks.copy",
            "ground_upload.copy",
            "ground_upload_file.copy");

    static final String JOBS_OF_MANY_GAMES = " where kind in ('balance', 'rehearsal')";

    /** A job's place in the queue goes to scheduled_tasks, and is tried by letting the job finish. */
    private static final Map<String, List<String>> MOVED = Map.of("job", List.of("urgent", "leased_until", "attempts"));

    private KeptRows() {}

    /** Migrates a database that is at the release's schema, and compares it with the release's backup. */
    static void survive(Release release, TestDatabase database) throws IOException, SQLException {
        var source = new DriverManagerDataSource(database.url(), database.user(), database.password());
        try (var backup = new ZipFile(release.backup().toFile());
                Connection connection = source.getConnection()) {
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            Map<String, String> columnsByTable = new TreeMap<>();
            for (ZipEntry file : backup.stream().toList()) {
                if (file.getName().endsWith(".copy") && !PASSING.contains(file.getName())) {
                    String table = file.getName().replace(".copy", "");
                    sql.sql("create temporary table kept_%s as table %1$s with no data".formatted(table))
                            .update();
                    long rows = connection
                            .unwrap(PGConnection.class)
                            .getCopyAPI()
                            .copyIn("copy kept_" + table + " from stdin", backup.getInputStream(file));
                    assertThat(rows).as(table).isPositive();
                    columnsByTable.put(table, columnsOf(table, sql));
                }
            }
            // Each job is then as if the release had been stopped one game short of its end.
            for (String table : List.of("job", "kept_job")) {
                sql.sql("update " + table + " set runs = runs + 1, state = 'WAITING'" + JOBS_OF_MANY_GAMES)
                        .update();
            }
            if (backup.getEntry("scheduled_tasks.copy") != null) {
                sql.sql("""
                        insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version)
                        select kind, id::text, now(), false, 1 from job where state = 'WAITING'""").update();
            }

            Flyway.configure().dataSource(source).load().migrate();

            assertThat(columnsByTable).isNotEmpty();
            columnsByTable.forEach((table, columns) -> assertThat(sql.sql(
                                    "select left(lost::text, 300) from (select %2$s from kept_%1$s except all select %2$s from %1$s) lost"
                                            .formatted(table, columns))
                            .query(String.class)
                            .list())
                    .as("rows of %s that are lost or changed", table)
                    .isEmpty());
        }
    }

    /** Compares a release's archive with that of the game which was made of it. */
    static void survive(byte[] kept, byte[] exportedAgain) throws IOException {
        Map<String, List<JsonNode>> now = rowsOf(exportedAgain);
        Map<String, List<JsonNode>> then = rowsOf(kept);
        assertThat(then.get("snapshot.jsonl")).isNotEmpty();
        then.forEach((file, rows) -> {
            assertThat(now.get(file)).as(file).hasSizeGreaterThanOrEqualTo(rows.size());
            for (int row = 0; row < rows.size(); row++) {
                for (Map.Entry<String, JsonNode> column : rows.get(row).properties()) {
                    // An import pauses the deadlines.
                    if (!column.getKey().equals("paused")) {
                        assertThat((Object) now.get(file).get(row).get(column.getKey()))
                                .as("%s in line %d of %s", column.getKey(), row + 1, file)
                                .isEqualTo(column.getValue());
                    }
                }
            }
        });
    }

    private static String columnsOf(String table, JdbcClient sql) {
        return sql.sql("""
                select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
                where attrelid = ?::regclass and attnum > 0 and not attisdropped and attname <> all (?)""")
                .param(table)
                .param(MOVED.getOrDefault(table, List.of()).toArray(String[]::new))
                .query(String.class)
                .single();
    }

    private static Map<String, List<JsonNode>> rowsOf(byte[] archive) throws IOException {
        Map<String, List<JsonNode>> rows = new TreeMap<>();
        Zip.read(archive, Integer.MAX_VALUE, Long.MAX_VALUE, (path, content) -> {
            if (path.endsWith(".jsonl")) {
                rows.put(
                        path,
                        new String(content.readAllBytes(), StandardCharsets.UTF_8)
                                .lines()
                                .map(JsonMapper.shared()::readTree)
                                .toList());
            }
        });
        return rows;
    }
}

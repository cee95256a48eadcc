package fieldpost.server.database;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Fieldpost's tables as a backup sees them. Names come back quoted where they need it. */
record SchemaRepository(Connection connection) {
    static final String HISTORY = "flyway_schema_history";

    List<String> all() {
        return names("""
                select oid::regclass::text from pg_class
                where relkind = 'r' and relnamespace = current_schema()::regnamespace order by 1""");
    }

    /** Those that hold data, each after all that it refers to. */
    List<String> inOrderOfFilling() {
        Set<String> ordered = new LinkedHashSet<>();
        all().stream().filter(table -> !table.equals(HISTORY)).forEach(table -> add(table, ordered));
        return List.copyOf(ordered);
    }

    /** Makes each generated id go on from the highest that is stored. */
    void windCounters(String table) {
        for (String column :
                names("select attname from pg_attribute where attrelid = ?::regclass and attidentity <> ''", table)) {
            sql("select setval(pg_get_serial_sequence(?, ?), max(%s)) from %s".formatted(column, table))
                    .params(table, column)
                    .query()
                    .listOfRows();
        }
    }

    String version() {
        return names("select max(version::integer) from " + HISTORY).get(0);
    }

    /** Gives the number of rows. */
    long copyOut(String table, OutputStream rows) throws IOException, SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI().copyOut("copy " + table + " to stdout", rows);
    }

    void copyIn(String table, InputStream rows) throws IOException, SQLException {
        connection.unwrap(PGConnection.class).getCopyAPI().copyIn("copy " + table + " from stdin", rows);
    }

    void truncate(List<String> tables) {
        sql("truncate " + String.join(", ", tables)).update();
    }

    void putOnHold(Instant backupMadeAt) {
        sql("delete from hold").update();
        sql("insert into hold values (?)").param(Timestamp.from(backupMadeAt)).update();
    }

    private JdbcClient.StatementSpec sql(String statement) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true))
                .sql(statement);
    }

    private void add(String table, Set<String> ordered) {
        names("""
                select confrelid::regclass::text from pg_constraint
                where contype = 'f' and conrelid = ?::regclass and confrelid <> conrelid""", table).forEach(parent -> add(parent, ordered));
        ordered.add(table);
    }

    private List<String> names(String query, Object... arguments) {
        return sql(query)
                .params(arguments)
                .query((row, number) -> row.getString(1))
                .list();
    }
}

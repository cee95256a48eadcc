package fieldpost.server.database;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What PostgreSQL's catalogue says of Fieldpost's tables. Names come back quoted where they need it. */
record SchemaRepository(JdbcClient sql) {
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
            sql.sql("select setval(pg_get_serial_sequence(?, ?), max(%s)) from %s".formatted(column, table))
                    .params(table, column)
                    .query()
                    .listOfRows();
        }
    }

    private void add(String table, Set<String> ordered) {
        names("""
                select confrelid::regclass::text from pg_constraint
                where contype = 'f' and conrelid = ?::regclass and confrelid <> conrelid""", table).forEach(parent -> add(parent, ordered));
        ordered.add(table);
    }

    private List<String> names(String query, Object... arguments) {
        return sql.sql(query)
                .params(arguments)
                .query((row, number) -> row.getString(1))
                .list();
    }
}

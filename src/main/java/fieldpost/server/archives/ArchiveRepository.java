package fieldpost.server.archives;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Reads and stores the rows of any {@link ArchivedTable}, each as one line of JSON. */
@Repository
record ArchiveRepository(JdbcClient sql) {

    /** To be closed. A seat names its player by his address. */
    Stream<String> rows(ArchivedTable table, UUID game) {
        String row = "to_jsonb(t)";
        if (table == ArchivedTable.SEAT) {
            row +=
                    " || jsonb_build_object('awaited', coalesce((select email from account where id = player_id), awaited))";
        }
        return sql
                .sql("select ((%s) - '{%s}'::text[])::text from %s t where %s = ? order by %s"
                        .formatted(
                                row, String.join(",", table.local()), table.table(), table.gameColumn(), table.order()))
                .withFetchSize(16)
                .param(game)
                .query((found, number) -> found.getString(1))
                .stream();
    }

    List<String> columnsOf(ArchivedTable table) {
        return names(
                "select attname from pg_attribute where attrelid = ?::regclass and attnum > 0 and not attisdropped",
                table.table());
    }

    List<String> fieldsOf(String row) {
        return names("select jsonb_object_keys(?::jsonb)", row);
    }

    /** The columns must be among the table's own. */
    void insert(ArchivedTable table, Set<String> columns, String row, Map<String, Object> given) {
        String named = columns.stream().collect(Collectors.joining("\", \"", "\"", "\""));
        sql.sql("insert into %1$s (%2$s) select %2$s from jsonb_populate_record(null::%1$s, ?::jsonb || ?::jsonb)"
                        .formatted(table.table(), named))
                .params(row, JsonMapper.shared().writeValueAsString(given))
                .update();
    }

    /** By the very steps that bring a database's own games up to date. */
    void upgradeFromRelease1(UUID game) {
        sql.sql("select upgrade_game_of_release_1(?)").param(game).query().listOfRows();
    }

    private List<String> names(String query, String argument) {
        return sql.sql(query)
                .param(argument)
                .query((row, number) -> row.getString(1))
                .list();
    }
}

package fieldpost.server.editor.backdrop;

import fieldpost.server.editor.library.ScenarioAccess;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The pictures that scenarios name. */
@Repository
public record ScanRepository(JdbcClient sql) {
    /** So many changes of picture can be undone. */
    private static final int KEPT = 5;

    public Optional<Scan> find(ScenarioAccess access, String name) {
        return sql.sql("select jpeg from scenario_scan where scenario_id = ? and name = ?")
                .params(access.scenario(), name.replace("\0", ""))
                .query((row, number) -> new Scan(row.getBytes(1)))
                .optional();
    }

    public boolean has(ScenarioAccess access, String name) {
        return sql.sql("select exists (select from scenario_scan where scenario_id = ? and name = ?)")
                .params(access.scenario(), name.replace("\0", ""))
                .query(Boolean.class)
                .single();
    }

    void keep(ScenarioAccess access, String name, Scan scan) {
        UUID id = access.scenario();
        sql.sql("""
                delete from scenario_scan where scenario_id = ? and (name = ? or id not in
                    (select id from scenario_scan where scenario_id = ? order by id desc limit ?))
                """).params(id, name, id, KEPT).update();
        sql.sql("insert into scenario_scan (scenario_id, name, jpeg) values (?, ?, ?)")
                .params(id, name, scan.jpeg())
                .update();
    }
}

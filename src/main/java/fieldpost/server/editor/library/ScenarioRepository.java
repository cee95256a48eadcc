package fieldpost.server.editor.library;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Scenarios, each with its file after every edit. */
@Repository
record ScenarioRepository(JdbcClient sql) {

    /** {@code stamp} rises with every change. */
    record Head(String title, int revision, int stamp) {}

    void add(ScenarioAccess access, UUID author) {
        sql.sql(
                        "insert into scenario (id, owner_id, title, revision, stamp, changed_at) values (?, ?, '', 0, 0, now())")
                .params(access.scenario(), author)
                .update();
    }

    boolean isOwned(UUID id, @Nullable UUID account) {
        return sql.sql("select exists (select from scenario where id = ? and owner_id = ?)")
                .param(id)
                .param(account)
                .query(Boolean.class)
                .single();
    }

    List<ScenarioListing> findByOwner(UUID account) {
        return sql.sql("select id, title, changed_at from scenario where owner_id = ? order by changed_at desc, title")
                .param(account)
                .query(ScenarioListing.class)
                .list();
    }

    Optional<Head> lock(ScenarioAccess access, boolean toWrite) {
        return sql.sql("select title, revision, stamp from scenario where id = ? for " + (toWrite ? "update" : "share"))
                .param(access.scenario())
                .query(Head.class)
                .optional();
    }

    Optional<String> editOf(ScenarioAccess access, int number) {
        return revision(access, "edit", number);
    }

    Optional<String> textOf(ScenarioAccess access, int number) {
        return revision(access, "text", number);
    }

    /** Drops the revisions that were undone, and all but so many before it. */
    void addRevision(ScenarioAccess access, int number, String edit, String text, int kept) {
        sql.sql("delete from scenario_revision where scenario_id = ? and (number >= ? or number < ?)")
                .params(access.scenario(), number, number - kept)
                .update();
        sql.sql("insert into scenario_revision (scenario_id, number, edit, text) values (?, ?, ?, ?)")
                .params(access.scenario(), number, edit.replace("\0", ""), text)
                .update();
    }

    void turnTo(ScenarioAccess access, int number, String title, Instant now) {
        sql.sql("update scenario set revision = ?, title = ?, stamp = stamp + 1, changed_at = ? where id = ?")
                .params(number, title, Timestamp.from(now), access.scenario())
                .update();
    }

    void delete(ScenarioAccess access) {
        sql.sql("delete from scenario where id = ?").param(access.scenario()).update();
    }

    private Optional<String> revision(ScenarioAccess access, String column, int number) {
        return sql.sql("select " + column + " from scenario_revision where scenario_id = ? and number = ?")
                .params(access.scenario(), number)
                .query(String.class)
                .optional();
    }
}

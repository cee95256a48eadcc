package fieldpost.server.editor.imports;

import fieldpost.files.ground.osm.OsmSurvey;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.server.editor.library.ScenarioAccess;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** The map data and tiles that authors have uploaded. The map data comes first in each list. */
@Repository
record GroundUploadRepository(JdbcClient sql, Clock clock) {
    /** With the limit on a request, this bounds the table to 480 MB. */
    private static final int MOST_KEPT = 10;

    private static final Duration KEPT_FOR = Duration.ofDays(1);

    /** Drops the author's earlier upload, and the oldest of all if there are too many. The caller has a transaction. */
    void begin(ScenarioAccess access, OsmSurvey survey) {
        sql.sql("lock table ground_upload in share row exclusive mode").update();
        sql.sql("delete from ground_upload where owner_id = (select owner_id from scenario where id = ?)")
                .param(access.scenario())
                .update();
        sql.sql(
                        "delete from ground_upload where owner_id not in (select owner_id from ground_upload order by uploaded_at desc limit ?)")
                .param(MOST_KEPT - 1)
                .update();
        sql.sql(
                        "insert into ground_upload (owner_id, scenario_id, survey, uploaded_at) select owner_id, id, ?, ? from scenario where id = ?")
                .params(
                        JsonMapper.shared().writeValueAsString(survey),
                        Timestamp.from(clock.instant()),
                        access.scenario())
                .update();
    }

    void add(ScenarioAccess access, int position, String name, byte[] content) {
        sql.sql("insert into ground_upload_file (scenario_id, position, name, content) values (?, ?, ?, ?)")
                .params(access.scenario(), position, name, content)
                .update();
    }

    Optional<OsmSurvey> findSurvey(ScenarioAccess access) {
        return sql.sql("select survey from ground_upload where scenario_id = ?")
                .param(access.scenario())
                .query((row, number) -> JsonMapper.shared().readValue(row.getString(1), OsmSurvey.class))
                .optional();
    }

    List<String> findNames(ScenarioAccess access) {
        return sql.sql("select name from ground_upload_file where scenario_id = ? order by position")
                .param(access.scenario())
                .query((row, number) -> row.getString(1))
                .list();
    }

    List<GroundFile> findFiles(ScenarioAccess access) {
        return sql.sql("select name, content from ground_upload_file where scenario_id = ? order by position")
                .param(access.scenario())
                .query((row, number) -> GroundFile.of(row.getString(1), row.getBytes(2)))
                .list();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void deleteOld() {
        sql.sql("delete from ground_upload where uploaded_at < ?")
                .param(Timestamp.from(clock.instant().minus(KEPT_FOR)))
                .update();
    }
}

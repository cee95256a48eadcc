package fieldpost.server.web.submission;

import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** The forms that any server is dealing with or has answered. Each statement commits by itself. */
@Repository
record FormSubmissionRepository(JdbcClient sql, Clock clock) {
    private static final Duration KEPT_FOR = Duration.ofDays(1);

    /** True for only one of the requests that bring it. */
    boolean claim(FormSubmission form) {
        return sql.sql(
                                "insert into form_submission (fingerprint, page, came_at) values (?, ?, ?) on conflict do nothing")
                        .params(form.fingerprint(), form.page(), Timestamp.from(clock.instant()))
                        .update()
                == 1;
    }

    void release(FormSubmission form) {
        sql.sql("delete from form_submission where fingerprint = ?")
                .param(form.fingerprint())
                .update();
    }

    /** Forgets the page's earlier forms: whoever votes yes, no and yes from one page means the last. */
    void save(FormSubmission form, FormAnswer answer) {
        sql.sql("""
                with earlier as (delete from form_submission where page = ? and answer is not null)
                update form_submission set answer = ? where fingerprint = ?""")
                .params(
                        form.page(),
                        form.cipher().encrypt(JsonMapper.shared().writeValueAsBytes(answer)),
                        form.fingerprint())
                .update();
    }

    Optional<FormAnswer> findAnswer(FormSubmission form) {
        return sql.sql("select answer from form_submission where fingerprint = ? and answer is not null")
                .param(form.fingerprint())
                .query((row, number) ->
                        JsonMapper.shared().readValue(form.cipher().decrypt(row.getBytes(1)), FormAnswer.class))
                .optional();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void deleteOld() {
        sql.sql("delete from form_submission where came_at < ?")
                .param(Timestamp.from(clock.instant().minus(KEPT_FOR)))
                .update();
    }
}

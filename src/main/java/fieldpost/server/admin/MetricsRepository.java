package fieldpost.server.admin;

import fieldpost.server.game.GamePhase;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Counts that show how the server is doing and tell nothing of any one game. */
@Repository
record MetricsRepository(JdbcClient sql) {

    /** Letters that the mail server turned away for one reason. */
    record Failure(String error, int letters) {}

    int games(GamePhase phase) {
        return sql.sql("select count(*) from game where phase = ?")
                .param(phase.name())
                .query(Integer.class)
                .single();
    }

    int waitingMail() {
        return sql.sql("select count(*) from mail where state = 'WAITING'")
                .query(Integer.class)
                .single();
    }

    int failingMail() {
        return sql.sql("select count(*) from mail where state = 'WAITING' and failures > 0")
                .query(Integer.class)
                .single();
    }

    /** The five commonest. */
    List<Failure> failures() {
        return sql.sql("""
                select last_error, count(*) from mail where state = 'WAITING' and last_error is not null
                group by 1 order by 2 desc, 1 limit 5""")
                .query((row, number) -> new Failure(row.getString(1), row.getInt(2)))
                .list();
    }
}

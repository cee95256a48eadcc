package fieldpost.server.admin;

import fieldpost.engine.orders.Names;
import fieldpost.server.game.GamePhase;
import fieldpost.server.mail.RestoreHoldRepository;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts that show how the server is doing and tell nothing of any one game. They are its gauges too. */
@Component
final class ServerMetrics implements MeterBinder {
    private final JdbcClient sql;
    private final RestoreHoldRepository hold;

    /** Letters that the mail server turned away for one reason. */
    record Failure(String error, int letters) {}

    ServerMetrics(JdbcClient sql, RestoreHoldRepository hold) {
        this.sql = sql;
        this.hold = hold;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        for (GamePhase phase : GamePhase.values()) {
            Gauge.builder("fieldpost.games", () -> games(phase))
                    .tag("phase", Names.of(phase))
                    .register(registry);
        }
        Gauge.builder("fieldpost.mail.waiting", this::waitingMail)
                .description("Letters that the mail server has not yet taken")
                .register(registry);
        Gauge.builder("fieldpost.mail.failing", this::failingMail)
                .description("Waiting letters that it has turned away")
                .register(registry);
        Gauge.builder("fieldpost.hold", () -> hold.isOn() ? 1 : 0)
                .description("1 while a restored server is held")
                .register(registry);
    }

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

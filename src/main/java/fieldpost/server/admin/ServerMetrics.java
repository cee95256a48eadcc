package fieldpost.server.admin;

import fieldpost.engine.orders.Names;
import fieldpost.server.game.GamePhase;
import fieldpost.server.mail.RestoreHoldRepository;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.stereotype.Component;

/** The gauges that Fieldpost adds to Spring's own. */
@Component
record ServerMetrics(MetricsRepository counts, RestoreHoldRepository hold) implements MeterBinder {

    @Override
    public void bindTo(MeterRegistry registry) {
        for (GamePhase phase : GamePhase.values()) {
            Gauge.builder("fieldpost.games", () -> counts.games(phase))
                    .tag("phase", Names.of(phase))
                    .register(registry);
        }
        Gauge.builder("fieldpost.mail.waiting", counts::waitingMail)
                .description("Letters that the mail server has not yet taken")
                .register(registry);
        Gauge.builder("fieldpost.mail.failing", counts::failingMail)
                .description("Waiting letters that it has turned away")
                .register(registry);
        Gauge.builder("fieldpost.hold", () -> hold.isOn() ? 1 : 0)
                .description("1 while a restored server is held")
                .register(registry);
    }
}

package fieldpost.account;

import fieldpost.outbox.Envelope;
import fieldpost.outbox.Outbox;
import fieldpost.outbox.Stationery;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Short letters that tell someone of a change in his duties. Their links sign nobody in. */
@Service
@Transactional
public class Tidings {
    private final Outbox outbox;
    private final Stationery stationery;
    private final Site site;

    Tidings(Outbox outbox, Stationery stationery, Site site) {
        this.outbox = outbox;
        this.stationery = stationery;
        this.site = site;
    }

    /** The page is the path at which he can act on it. */
    public void send(Account reader, @Nullable UUID topic, String subject, String text, String page) {
        outbox.post(
                new Envelope(reader.email(), topic, null),
                stationery.write("tidings", subject, Map.of("text", text, "link", site.url(page))));
    }
}

package fieldpost.server.account;

import fieldpost.engine.wording.Words;
import fieldpost.server.mail.Envelope;
import fieldpost.server.mail.LetterTemplates;
import fieldpost.server.mail.OutboxService;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Short letters that tell someone of a change in his duties. Their links sign nobody in. */
@Service
@Transactional
public class NotificationService {
    private final OutboxService outbox;
    private final LetterTemplates letterTemplates;
    private final SiteAddress site;

    NotificationService(OutboxService outbox, LetterTemplates letterTemplates, SiteAddress site) {
        this.outbox = outbox;
        this.letterTemplates = letterTemplates;
        this.site = site;
    }

    /** The page is the path at which he can act on it. */
    public void send(Account reader, @Nullable UUID topic, Words subject, Words text, String page) {
        outbox.post(
                new Envelope(reader.email(), topic, null),
                letterTemplates.write(
                        "notification", reader.language(), subject, Map.of("text", text, "link", site.url(page))));
    }
}

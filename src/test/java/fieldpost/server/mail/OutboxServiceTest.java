package fieldpost.server.mail;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.support.TransactionTemplate;

class OutboxServiceTest {
    private static final Letter LETTER = new Letter("Café report", "All quiet", "<p>All quiet</p>", null);

    private final TestServer server = TestServer.shared();
    private final OutboxService outbox = server.bean(OutboxService.class);
    private final String anna = TestServer.address("anna");
    private final UUID topic = UUID.randomUUID();
    private final Envelope envelope = new Envelope(anna, topic, UUID.randomUUID());

    @Test
    void aLetterArrivesAsTextAndHtmlWithItsPicture() {
        post(server, new Letter(LETTER.subject(), LETTER.plain(), LETTER.html(), new byte[] {1, 2, 3}));

        ReceivedMail mail = server.lastMailTo(anna);
        assertThat(mail.subject()).isEqualTo("Café report");
        assertThat(mail.plain()).isEqualTo("All quiet");
        assertThat(mail.html()).isEqualTo("<p>All quiet</p>");
        assertThat(mail.png()).contains(new byte[] {1, 2, 3});
        assertThat(mail.header("Auto-Submitted")).isEqualTo("auto-generated");
    }

    @Test
    void aLetterGoesOnlyIfItsTransactionCommits() {
        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            outbox.post(envelope, LETTER);
            transaction.setRollbackOnly();
        });

        assertThat(server.mailTo(anna)).isEmpty();
        assertThatThrownBy(() -> outbox.post(envelope, LETTER)).isInstanceOf(IllegalTransactionStateException.class);
    }

    @Test
    void mailOutlastsAnOutageAndKeepsItsMessageId() {
        server.duringMailOutage(() -> post(server, LETTER));
        String messageId = column("message_id");
        assertThat(delivery().failing()).isTrue();
        assertThat(delivery().lastError()).contains("refused");

        CLOCK.advance(Duration.ofSeconds(59));

        assertThat(server.mailTo(anna))
                .extracting(mail -> mail.header("Message-ID"))
                .containsExactly(messageId);
        assertThat(delivery().state()).isEqualTo(Delivery.State.SENT);
    }

    @Test
    void retriesBackOffToAnHour() {
        List<Long> waits = new ArrayList<>();
        server.duringMailOutage(() -> {
            post(server, LETTER);
            while (waits.size() < 10) {
                server.awaitCourier();
                Duration wait = Duration.between(CLOCK.instant(), delivery().dueAt());
                waits.add(wait.toSeconds());
                CLOCK.advance(wait);
            }
        });

        assertThat(waits).containsExactly(15L, 30L, 60L, 120L, 240L, 480L, 960L, 1920L, 3600L, 3600L);
    }

    @Test
    void aSubjectCannotAddAHeader() {
        post(server, new Letter("Stonne\r\nBcc: spy@example.org", "", "", null));

        assertThat(server.lastMailTo(anna).subject()).isEqualTo("Stonne Bcc: spy@example.org");
    }

    @Test
    void whatALetterSaysIsNeverShownOnItsWayAndIsForgottenOnceSent() {
        server.duringMailOutage(() -> post(server, LETTER));
        assertThat(outbox.kept(topic, delivery().id())).isEmpty();

        outbox.retryNow(topic);

        assertThat(server.mailTo(anna)).hasSize(1);
        assertThat(column("plain || html")).isEmpty();
    }

    @Test
    void withNoMailServerALetterIsKeptUnderItsTopic() {
        post(TestServer.withoutMail(), LETTER);

        assertThat(outbox.kept(topic, delivery().id())).map(Letter::plain).contains("All quiet");
        assertThat(outbox.kept(UUID.randomUUID(), delivery().id())).isEmpty();
        assertThat(server.mailTo(anna)).isEmpty();
    }

    @Test
    void aLetterThatCannotBeWrittenHoldsUpNoOther() {
        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            outbox.postUnwritten(envelope, "Lost", "no notes at all");
            outbox.post(new Envelope(anna, UUID.randomUUID(), null), LETTER);
        });

        assertThat(server.mailTo(anna)).extracting(ReceivedMail::subject).containsExactly(LETTER.subject());
        assertThat(delivery().lastError()).contains("could not be written");
        outbox.withdraw(envelope.pass());
    }

    private void post(TestServer through, Letter letter) {
        through.bean(TransactionTemplate.class)
                .executeWithoutResult(
                        transaction -> through.bean(OutboxService.class).post(envelope, letter));
    }

    private Delivery delivery() {
        return outbox.deliveries(topic).get(0);
    }

    private String column(String expression) {
        return server.sql()
                .sql("select " + expression + " from mail where topic = ?")
                .param(topic)
                .query(String.class)
                .single();
    }
}

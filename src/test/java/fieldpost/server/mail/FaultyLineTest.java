package fieldpost.server.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fieldpost.testing.TestServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.transaction.support.TransactionTemplate;

/** The courier against an SMTP server on loopback that misbehaves in one way each time. */
class FaultyLineTest {
    private static final String TOKEN = "ab".repeat(16);

    private final TestServer server = TestServer.shared();
    private final OutboxService outbox = server.bean(OutboxService.class);
    private final UUID topic = UUID.randomUUID();
    private final String anna = TestServer.address("anna");
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final AtomicInteger calls = new AtomicInteger();

    private enum Fault {
        NONE,
        HANGS_UP,
        BLOCKS_ANNA,
        PUTS_ANNA_OFF,
        BLOCKS_THE_SENDER,
        BLOCKS_THE_TEXT,
        NEVER_ACKNOWLEDGES
    }

    @Test
    void aLostAcknowledgementBringsTheSameMessageIdAgain() throws Exception {
        postOver(Fault.NEVER_ACKNOWLEDGES, anna);
        outbox.retryNow(topic);

        assertThat(heard).contains("Message-ID: " + server.lastMailTo(anna).header("Message-ID"));
    }

    @Test
    void aDeadServerIsCalledOnceForAWholeRound() throws Exception {
        postOver(Fault.HANGS_UP, anna, anna, anna, anna);

        assertThat(calls).hasValue(1);
        assertThat(outbox.countTroubled(topic)).isEqualTo(4);
        outbox.retryNow(topic);
        assertThat(server.mailTo(anna))
                .hasSize(4)
                .extracting(mail -> mail.header("References"))
                .containsOnly("<" + topic + ".thread@localhost>");
    }

    @Test
    void oneBlockedAddressHoldsUpNoOtherAndItsErrorShowsNoToken() throws Exception {
        postOver(Fault.BLOCKS_ANNA, anna, TestServer.address("ben"));

        assertThat(outbox.deliveries(topic))
                .extracting(Delivery::state, Delivery::lastError)
                .containsExactly(
                        tuple(Delivery.State.SENT, null),
                        tuple(Delivery.State.REFUSED, "554 We do not like orders+…@example.org"));
    }

    @ParameterizedTest
    @CsvSource({
        "BLOCKS_ANNA, REFUSED",
        "BLOCKS_THE_TEXT, REFUSED",
        "PUTS_ANNA_OFF, WAITING",
        "BLOCKS_THE_SENDER, WAITING"
    })
    void onlyARefusalOfTheLetterItselfEndsTheTriesAndItCanStillBeSent(Fault fault, Delivery.State state)
            throws Exception {
        postOver(fault, anna);
        assertThat(outbox.deliveries(topic).get(0).state()).isEqualTo(state);
        assertThat(outbox.unreached(topic)).containsExactly(anna);

        outbox.retryNow(topic);
        assertThat(server.lastMailTo(anna).plain()).isEqualTo("All quiet");
    }

    @Test
    void aRefusedLetterDoesNotCountOnceALaterOneHasGone() throws Exception {
        postOver(Fault.BLOCKS_ANNA, anna);
        postOver(Fault.NONE, anna);

        assertThat(outbox.unreached(topic)).isEmpty();
    }

    private void postOver(Fault fault, String... recipients) throws IOException {
        JavaMailSenderImpl smtp = server.bean(JavaMailSenderImpl.class);
        server.awaitCourier();
        try (var line = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            new Thread(() -> serve(line, fault)).start();
            smtp.setPort(line.getLocalPort());
            server.bean(TransactionTemplate.class)
                    .executeWithoutResult(transaction -> Stream.of(recipients)
                            .forEach(to -> outbox.post(
                                    new Envelope(to, topic, null),
                                    new Letter("Report", "All quiet", "All quiet", null))));
            server.awaitCourier();
        } finally {
            smtp.setPort(TestServer.smtpPort());
        }
    }

    private void serve(ServerSocket line, Fault fault) {
        while (!line.isClosed()) {
            try (Socket call = line.accept()) {
                calls.incrementAndGet();
                if (fault != Fault.HANGS_UP) {
                    talk(call, fault);
                }
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void talk(Socket call, Fault fault) throws IOException {
        var in = new BufferedReader(new InputStreamReader(call.getInputStream(), StandardCharsets.US_ASCII));
        String answer = "220 ready";
        while (true) {
            call.getOutputStream().write((answer + "\r\n").getBytes(StandardCharsets.US_ASCII));
            String said = in.readLine();
            if (said == null) {
                return;
            }
            answer = answer(fault, said);
            if (said.equals("DATA")) {
                call.getOutputStream().write("354 go on\r\n".getBytes(StandardCharsets.US_ASCII));
                in.lines().takeWhile(text -> !text.equals(".")).forEach(heard::add);
                if (fault == Fault.NEVER_ACKNOWLEDGES) {
                    return;
                }
            }
        }
    }

    private String answer(Fault fault, String said) {
        return switch (fault) {
            case BLOCKS_ANNA ->
                said.contains(anna) ? "554 We do not like orders+" + TOKEN + "@example.org" : "250 fine";
            case PUTS_ANNA_OFF -> said.contains(anna) ? "450 Later" : "250 fine";
            case BLOCKS_THE_SENDER -> said.startsWith("MAIL") ? "550 Not from you" : "250 fine";
            case BLOCKS_THE_TEXT -> said.equals("DATA") ? "550 Spam" : "250 fine";
            default -> "250 fine";
        };
    }
}

package fieldpost.server.inbox;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.store.MailFolder;
import com.icegreen.greenmail.util.GreenMailUtil;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.mail.MailSecurity;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.mail.ReplyAddress;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import jakarta.mail.Flags;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which mail is read, and what is left of the rest. */
class MailboxPollingTaskTest {
    private static final String ORDER = "walk w1 to 0202";

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final String anna = game.invite("watch");
    private ReceivedMail report;

    @BeforeEach
    void sendTheOpeningReport() {
        game.start();
        report = server.lastMailTo(anna);
    }

    @Test
    void aMailThatSomebodyOpenedFirstIsRead() throws Exception {
        Post.send(reply(ORDER));
        TestServer.replyFolder().getMessages().forEach(message -> message.setFlag(Flags.Flag.SEEN, true));
        Post.collect();

        assertThat(orders()).contains(ORDER);
    }

    @Test
    void mailFromBeforeTheFoldersWereNumberedCountsOnlyIfItIsUnread() throws Exception {
        Post.send(reply(ORDER));
        TestServer.replyFolder().getMessages().forEach(message -> message.setFlag(Flags.Flag.SEEN, true));
        server.sql()
                .sql("update mailbox set marked_until = now() + interval '1 hour'")
                .update();
        Post.deliver(reply("no change"));
        server.sql().sql("update mailbox set marked_until = 'epoch'").update();

        assertThat(server.mailTo(anna)).hasSize(3);
        assertThat(orders()).isEmpty();
    }

    @Test
    void junkIsReadAndCountsOnceIfItIsThenMoved() throws Exception {
        MailFolder junk = TestServer.newReplyFolder("Spam");
        String mail = reply(ORDER);
        junk.store(GreenMailUtil.newMimeMessage(mail.replace("\n", "\r\n")));
        Post.collect();
        assertThat(orders()).contains(ORDER);

        int letters = server.mailTo(anna).size();
        Post.deliver(mail);
        assertThat(server.mailTo(anna)).hasSize(letters);
    }

    @Test
    void aMailThatTheOldServerReadAfterTheBackupIsReadAgainAfterTheRestore() {
        Post.collect();
        server.sql()
                .sql("create table backed_up as select * from mailbox_folder")
                .update();
        Post.deliver(reply(ORDER));
        for (String table : List.of("mailed_orders", "mail_taken", "orders")) {
            server.sql()
                    .sql("delete from " + table + " where game_id = ?")
                    .param(game.desk().game())
                    .update();
        }
        server.sql()
                .sql("delete from mailbox_folder; insert into mailbox_folder table backed_up; drop table backed_up")
                .update();
        assertThat(orders()).isEmpty();

        Post.collect();
        assertThat(orders()).contains(ORDER);
    }

    @Test
    void anAttachmentThatIsNotReadIsNamed() {
        Post.deliver(reply("""
                --a

                %s
                --a
                Content-Type: application/msword
                Content-Disposition: attachment; filename*=utf-8''Ordres%%20d%%27%%C3%%A9t%%C3%%A9.doc

                x
                --a--""".formatted(ORDER)).replace("text/plain; charset=utf-8", "multipart/mixed; boundary=a"));

        assertThat(server.lastMailTo(anna).subject()).contains("Mend your orders");
        assertThat(server.lastMailTo(anna).plain()).contains("* Ordres d'été.doc", "Understood:\n* " + ORDER);
        assertThat(game.signInReferee().open(game.path("/desk")).text())
                .contains("Mail to be mended", "What could not be read was left out", "Orders are in from 0 of 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X-Fieldpost-Letter", "Reply-To", "List-Unsubscribe"})
    void aBounceIsKnownThoughARelayReplacedTheMessageId(String header) {
        Post.deliver(bounce(header + ": " + report.header(header)));

        assertThat(server.bean(OutboxService.class).unreached(game.desk().game()))
                .containsExactly(anna);
    }

    @Test
    void whatIsNotActedOnIsListedForTheAdministrator() {
        CLOCK.advance(Duration.ofSeconds(1));
        Post.deliver(bounce("X-Other: " + UUID.randomUUID()));
        Post.deliver(Post.reply(report, CLOCK.instant(), "Auto-Submitted: auto-replied\n", ORDER));

        assertThat(server.administrator().open("/admin").select("#passed-over").text())
                .contains(
                        "names none of our letters: 550 5.1.1 no such user",
                        "It is an auto-reply",
                        "stranger@example.net");
    }

    @Test
    void aMailThatAlwaysEndsInAnErrorIsGivenUpSoThatDeadlinesCanFall() {
        String flip = "update snapshot set turn = 99 - turn where game_id = ?";
        server.sql().sql(flip).param(game.desk().game()).update();
        CLOCK.advance(Duration.ofSeconds(1));
        MailboxRepository mailbox = server.bean(MailboxRepository.class);
        Post.deliver(reply(ORDER));
        assertThat(mailbox.isReadPast(CLOCK.instant())).isFalse();

        IntStream.range(0, 4).forEach(again -> Post.collect());
        server.sql().sql(flip).param(game.desk().game()).update();

        assertThat(mailbox.isReadPast(CLOCK.instant())).isTrue();
        assertThat(mailbox.passedOver().get(0).reason()).contains("ended in an error");
    }

    @Test
    void theRefereeHearsOfOrdersThatWereReadAfterHeResolved() {
        Post.send(reply(ORDER));
        game.resolve();
        Post.collect();

        assertThat(server.lastMailTo(game.refereesAddress()).plain())
                .contains("Orders of The Watch for turn 1", "reopen the turn");
    }

    @Test
    void aReplyAddressThatNobodyReadsStopsTheStart() {
        var none = new ImapSettings("", null, "", "", MailSecurity.TLS, "INBOX");

        assertThatThrownBy(() -> new MailboxPollingTask(none, server.bean(ReplyAddress.class), null, null, null, CLOCK))
                .hasMessageStartingWith("FIELDPOST_IMAP_HOST must be set");
    }

    private static String bounce(String quotedHeader) {
        return """
                From: MAILER-DAEMON@relay.example
                To: %s
                Subject: Delivery Status Notification (Failure)
                Message-ID: <%s@relay.example>

                550 5.1.1 no such user

                Message-ID: <0100018f-000000@relay.example>
                %s
                """.formatted(TestServer.REPLY_ADDRESS, UUID.randomUUID(), quotedHeader);
    }

    private String reply(String text) {
        return Post.reply(report, CLOCK.instant(), "", text);
    }

    private String orders() {
        return server.bean(CommanderService.class).orders(game.access("watch")).text();
    }
}

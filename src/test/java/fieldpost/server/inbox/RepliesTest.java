package fieldpost.server.inbox;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.store.FolderException;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.mail.ReplyToken;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.scheduling.config.ScheduledTaskHolder;

/** Replies go by real SMTP into a real IMAP mailbox. */
class RepliesTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game =
            TestGame.of(server, Patrols.scenario().replace("{id: w1,", "{id: w2, hex: 0103}, {id: w1,"));
    private String anna;
    private ReceivedMail report;

    @BeforeEach
    void sendTheOpeningReport() throws FolderException {
        TestServer.replyFolder().deleteAllMessages();
        anna = game.invite("watch");
        game.start();
        report = server.lastMailTo(anna);
    }

    @Test
    void theServerLooksAtTheMailboxByItself() {
        assertThat(server.bean(ScheduledTaskHolder.class).getScheduledTasks())
                .extracting(Object::toString)
                .contains(MailboxPollingTask.class.getName() + ".collect");
    }

    @Test
    void aReplyReplacesOnlyWhatItNamesAndIsAnsweredAtTheSeatsAddress() {
        game.order("watch", "walk w1 to 0202\nwalk w2 to 0203");

        ReceivedMail answer = reply("Dear umpire,\nwalk w1 to 1204\nwlak w2 to 0101\n\nOn 1 May 2030 at 9:00, "
                + report.header("Reply-To") + " wrote:\n> walk w2 to 0303");

        assertThat(orders().text()).isEqualTo("walk w1 to 1204\nwalk w2 to 0203\n");
        assertThat(answer.plain())
                .contains(
                        "are stored. But part of your mail was not taken",
                        "The staff finds an error in your orders",
                        "Understood:\n* walk w1 to 1204",
                        "within 3 hexes. [stride]",
                        "No statement here begins with \"wlak\"",
                        "* Dear umpire,");
        assertThat(answer.header("Auto-Submitted")).isEqualTo("auto-replied");
        assertThat(answer.header("In-Reply-To")).endsWith(".mine@example.net>");
        assertThat(answer.header("References")).startsWith(report.header("References"));
        assertThat(server.mailTo("stranger@example.net")).isEmpty();
    }

    @Test
    void aTokenIsInNoBodyAndNoTable() {
        String token = ReplyToken.allIn(report.header("Reply-To"))
                .findFirst()
                .orElseThrow()
                .text();

        ReceivedMail answer = reply("walk w1 to 0202 # to " + report.header("Reply-To"));

        assertThat(report.plain() + report.html() + answer.plain() + answer.html())
                .doesNotContain(token, "/sign-in/");
        for (String table : List.of("mail", "reply_token", "orders", "mail_taken")) {
            assertThat(server.sql()
                            .sql("select t::text from " + table + " t")
                            .query(String.class)
                            .list())
                    .isNotEmpty()
                    .noneMatch(row -> row.contains(token));
        }
    }

    @Test
    void noChangeCountsAsOrdersAndKeepsThoseAlreadySent() {
        assertThat(reply("No change.").plain()).contains("count as sent");
        assertThat(orders().wereSent()).isTrue();

        reply("walk w1 to 0202");
        reply("no change");
        assertThat(orders().text()).isEqualTo("walk w1 to 0202\n");
    }

    @Test
    void helpOrdersAndReportAreAnsweredAndChangeNothing() {
        game.order("watch", "walk w2 to 0203");

        assertThat(reply("Help").plain()).contains("no change:", "# walk UNIT to HEX");
        assertThat(reply("orders").plain()).contains("now read:\n\nwalk w2 to 0203");
        assertThat(reply("report").plain()).isEqualTo(report.plain());
        assertThat(orders().version()).isEqualTo(1);
    }

    @Test
    void ordersUnderAnotherSeatsHeadingAreNotRead() {
        assertThat(reply("walk w1 to 0202\nseat smugglers\nwalk w2 to 0203").plain())
                .contains("nothing from \"seat smugglers\" on was read");
        assertThat(orders().text()).isEqualTo("walk w1 to 0202\n");
    }

    @Test
    void aMailFetchedAgainAfterACrashOrByTwoServersCountsOnce() throws Exception {
        Post.send(Post.reply(report, CLOCK.instant(), "", "walk w1 to 0202"));
        IntStream.range(0, 2)
                .parallel()
                .forEach(each -> server.bean(MailboxPollingTask.class).collect());
        game.order("watch", "walk w1 to 0302");
        int letters = server.mailTo(anna).size();

        server.sql().sql("delete from mailbox_folder").update();
        server.bean(MailboxPollingTask.class).collect();

        assertThat(TestServer.replyFolder().getUnseenCount()).isZero();
        assertThat(orders().version()).isEqualTo(2);
        assertThat(server.mailTo(anna))
                .hasSize(letters)
                .filteredOn(mail -> mail.subject().contains("Orders received"))
                .hasSize(1);
    }

    @Test
    void anOlderMailNeverOverwritesANewerButAddsWhatOnlyItNames() {
        String older = Post.reply(report, CLOCK.instant().minusSeconds(60), "", "walk w1 to 0202\nwalk w2 to 0203");
        reply("walk w1 to 0302");

        Post.deliver(older);

        assertThat(orders().text()).isEqualTo("walk w1 to 0302\nwalk w2 to 0203\n");
        assertThat(server.lastMailTo(anna).plain()).contains("names the same thing:\n* walk w1 to 0202");
    }

    @Test
    void norDoesItOverwriteWhatTheFormSentMeanwhile() {
        String delayed = Post.reply(report, CLOCK.instant(), "", "walk w1 to 0202");
        CLOCK.advance(Duration.ofSeconds(2));
        game.order("watch", "walk w1 to 0302");

        Post.deliver(delayed);

        assertThat(orders().text()).isEqualTo("walk w1 to 0302");
        assertThat(draft()).contains("walk w1 to 0202\n");
    }

    @Test
    void lateOrdersAreRefusedAndKeptAsADraft() {
        game.resolve();
        assertThat(reply("walk w1 to 0202").plain()).contains("with the referee for review", "kept as a draft");

        game.publish();
        assertThat(reply("walk w1 to 0302").plain())
                .contains("Orders for turn 1 cannot be taken, because turn 2 is open");
        assertThat(orders().wereSent()).isFalse();
        assertThat(draft()).contains("walk w1 to 0302\n");
    }

    @Test
    void aTakeBackRenewsTheTokens() {
        game.resolve().publish();
        server.bean(TakeBackService.class).takeBack(game.desk(), 1, false, "A slip.");
        ReceivedMail notice = server.lastMailTo(anna);

        assertThat(reply("walk w1 to 0202").plain()).contains("took a turn back");
        assertThat(orders().wereSent()).isFalse();

        Post.deliver(Post.reply(notice, CLOCK.instant(), "", "walk w1 to 0302"));
        assertThat(orders().text()).isEqualTo("walk w1 to 0302\n");
    }

    @Test
    void aReplyToAReportThatWasTakenBackCountsNeitherThenNorWhenItsTurnComesAgain() {
        game.resolve().publish();
        String mail = Post.reply(server.lastMailTo(anna), CLOCK.instant(), "", "walk w1 to 0202");
        server.bean(TakeBackService.class).takeBack(game.desk(), 1, false, "A slip.");
        game.resolve().publish();
        Post.deliver(mail);

        assertThat(server.lastMailTo(anna).plain()).contains("took a turn back", "kept as a draft");
        assertThat(orders().wereSent()).isFalse();
    }

    @Test
    void neitherAFromLineNorAFormerPlayersTokenCounts() {
        String mail = Post.reply(report, CLOCK.instant(), "", "walk w1 to 0202").replace("stranger@example.net", anna);
        Post.deliver(mail.replace(report.header("Reply-To"), TestServer.REPLY_ADDRESS));
        String ben = game.invite("watch");
        Post.deliver(mail);

        assertThat(orders().wereSent()).isFalse();
        assertThat(server.mailTo(anna)).hasSize(2);
        assertThat(server.mailTo(ben)).hasSize(2);
        assertThat(server.administrator().open("/admin").select("#passed-over").text())
                .contains("has no token", "its seat has changed hands", anna);
    }

    @Test
    void robotsStartNoLoop() {
        Post.deliver(Post.reply(report, CLOCK.instant(), "Auto-Submitted: auto-replied\n", "no change"));
        assertThat(server.mailTo(anna)).hasSize(2);

        IntStream.range(0, 12).forEach(each -> Post.send(Post.reply(report, CLOCK.instant(), "", "I am away.")));
        assertThat(reply("walk w1 to 0202").plain()).contains("are stored");
        assertThat(server.mailTo(anna)).hasSize(2 + InboxService.MOST_IDLE_ANSWERS_A_DAY + 1);
    }

    @Test
    void aMailPastTenMegabytesIsRefusedWithAnAnswer() {
        String huge = "walk w1 to 0202\n" + ("x".repeat(900) + "\n").repeat(12_000);

        assertThat(reply(huge).plain()).contains("10 MB");
        assertThat(orders().wereSent()).isFalse();
    }

    @Test
    void aBounceShowsOnTheDeskUntilTheRefereeHasSeenToIt() {
        assertThat(report.header("Return-Path")).contains(TestServer.REPLY_ADDRESS);
        Post.deliver("""
                From: MAILER-DAEMON@example.net
                To: %s
                Subject: Undelivered Mail

                550 5.7.1 blocked: %s

                Message-ID: %s
                """.formatted(TestServer.REPLY_ADDRESS, report.header("Reply-To"), report.header("Message-ID")));
        Person referee = game.signInReferee();

        assertThat(referee.open(game.path("/desk")).text()).contains("not getting through");
        WebPage outbox = referee.open(game.path("/desk/outbox"));
        assertThat(outbox.text()).contains(anna + " did not get", "550 5.7.1 blocked: orders+…@");
        assertThat(server.mailTo(anna)).hasSize(2);

        outbox.press("I have seen to these");
        assertThat(referee.open(game.path("/desk")).text()).doesNotContain("not getting through");
        assertThat(server.lastMailTo(game.invite("watch")).plain()).isEqualTo(report.plain());
    }

    @Test
    void unsubscribingTakesAPostStopsTheGamesMailAndCanBeUndone() {
        String link = URI.create(report.header("List-Unsubscribe").replaceAll("[<>]", ""))
                .getPath();
        assertThat(server.stranger().open(link).text()).contains("Stop this game’s mail?");
        assertThat(server.bean(OutboxService.class).countTroubled(game.desk().game()))
                .isZero();

        assertThat(server.stranger()
                        .postWithoutToken(link, Map.of("List-Unsubscribe", "One-Click"))
                        .status())
                .isEqualTo(200);
        game.resolve().publish();

        assertThat(server.mailTo(anna)).hasSize(2);
        assertThat(game.signInReferee().open(game.path("/desk/outbox")).text())
                .contains(anna + " has stopped this game’s mail");
        assertThat(reply("report").subject()).contains("turn 1");

        server.stranger().open(link).press("Send me its mail again");
        game.resolve().publish();
        assertThat(server.lastMailTo(anna).subject()).contains("turn 2");
        WebPage dead = server.stranger().open("/unsubscribe/" + UUID.randomUUID());
        assertThat(dead.status()).isEqualTo(404);
        assertThat(dead.text()).contains("This link no longer works");
    }

    @Test
    void aRestoredServerReadsNothingUntilItIsLetGo() {
        server.sql().sql("insert into hold values (now())").update();
        try {
            Post.deliver(Post.reply(report, CLOCK.instant(), "", "walk w1 to 0202"));
            assertThat(orders().wereSent()).isFalse();
        } finally {
            server.bean(RestoreHoldRepository.class).lift();
        }
        server.bean(MailboxPollingTask.class).collect();
        assertThat(orders().wereSent()).isTrue();
    }

    @Test
    void beforeTheBriefingAGreetingIsNoDraftAndOrdersWait() {
        TestGame early = TestGame.nightWatch();
        String ben = early.invite("watch");
        ReceivedMail invitation = server.lastMailTo(ben);

        Post.deliver(Post.reply(invitation, CLOCK.instant(), "", "Gladly!"));
        assertThat(server.bean(CommanderService.class).draft(early.access("watch")))
                .isEmpty();

        Post.deliver(Post.reply(invitation, CLOCK.instant(), "", "walk w1 to 0202"));
        assertThat(server.lastMailTo(ben).plain()).contains("have not been briefed", "kept as a draft");
    }

    @Test
    void anAnswerIsTheSameWithAndWithoutAnUnseenEnemy() {
        String another = Patrols.scenario().replace("{id: s1,", "{id: s9, hex: 1204}, {id: s1,");

        assertThat(answerIn(another)).contains("[stride]").isEqualTo(answerIn(Patrols.scenario()));
    }

    private String answerIn(String scenario) {
        TestGame twin = TestGame.of(server, scenario);
        String ben = twin.invite("watch");
        twin.start();
        Post.deliver(
                Post.reply(server.lastMailTo(ben), CLOCK.instant(), "", "walk w1 to 1204\nwalk s9 to 1104\norders"));
        ReceivedMail answer = server.lastMailTo(ben);
        return (answer.plain() + answer.html()).replace(twin.path(""), "GAME");
    }

    private ReceivedMail reply(String text) {
        Post.deliver(Post.reply(report, CLOCK.instant(), "", text));
        return server.lastMailTo(anna);
    }

    private SeatOrders orders() {
        return server.bean(CommanderService.class)
                .orders(game.access("watch"), game.progress().turn());
    }

    private Optional<String> draft() {
        return server.bean(CommanderService.class).draft(game.access("watch")).map(RefusedOrders::text);
    }
}

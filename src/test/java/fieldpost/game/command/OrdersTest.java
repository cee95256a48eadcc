package fieldpost.game.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.fog.Report;
import fieldpost.game.Chair;
import fieldpost.game.Draft;
import fieldpost.game.Journal;
import fieldpost.game.JournalEntry;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.turns.Overview;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static final OptionalInt WHATEVER_IS_THERE = OptionalInt.empty();

    private final TestServer server = TestServer.shared();
    private final CommandPost commandPost = server.bean(CommandPost.class);
    private final TestGame game = TestGame.nightWatch();
    private final Chair watch = game.chairOf(game.invite("watch"), "watch");

    @Test
    void laterOrdersReplaceEarlierOnesAndEveryVersionIsKept() {
        game.start();
        send("walk w1 to 0202");
        send("walk w1 to 0302");
        game.resolve().publish();

        assertThat(hexOf(watch, 1)).isEqualTo("0302");
        assertThat(server.sql()
                        .sql("select text from orders where game_id = ? order by version")
                        .param(watch.game())
                        .query(String.class)
                        .list())
                .containsExactly("walk w1 to 0202", "walk w1 to 0302");
    }

    @Test
    void faultyOrdersAreTakenWithTheirFindings() {
        game.start();

        var receipt = (Receipt.Accepted) send("# far\r\nwalk w1 to 0902\0");

        assertThat(receipt.findings())
                .extracting(finding -> finding.rule() + "@" + finding.line())
                .containsExactly("stride@2");
    }

    @Test
    void noChangeIsASubmission() {
        game.start();
        assertThat(commandPost.orders(watch, 1).wereSent()).isFalse();

        send("");

        assertThat(commandPost.orders(watch, 1).wereSent()).isTrue();
    }

    @Test
    void ordersForAClosedTurnAreRefusedAndKeptUntilOthersAreSent() {
        game.start().resolve();

        assertThat(send("walk w1 to 0202"))
                .isEqualTo(new Receipt.Refused(
                        Receipt.Cause.TURN_NOT_OPEN,
                        "Orders for turn 1 cannot be taken, because turn 1 is with the referee for review."
                                + " Your text is kept as a draft."));
        game.publish();
        assertThat(hexOf(watch, 1)).isEqualTo("0102");
        assertThat(commandPost.draft(watch)).map(Draft::text).contains("walk w1 to 0202");

        commandPost.submit(watch, 2, "", WHATEVER_IS_THERE);
        assertThat(commandPost.draft(watch)).isEmpty();
    }

    @Test
    void ofTwoTabsTheStaleOneIsToldAndLosesNothing() {
        game.start();
        commandPost.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0));

        var stale = (Receipt.Refused) commandPost.submit(watch, 1, "walk w1 to 0302", OptionalInt.of(0));

        assertThat(stale.cause()).isEqualTo(Receipt.Cause.OVERTAKEN);
        assertThat(commandPost.orders(watch, 1).text()).isEqualTo("walk w1 to 0202");
        assertThat(commandPost.draft(watch)).map(Draft::text).contains("walk w1 to 0302");
    }

    @Test
    void aDoubleClickIsNotAStaleTab() {
        game.start();
        commandPost.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0));

        assertThat(commandPost.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0)))
                .isInstanceOf(Receipt.Accepted.class);
    }

    @Test
    void aVersionTellsNothingOfTheEnemysWork() {
        game.start().order("smugglers", "").order("smugglers", "walk s1 to 1103");

        assertThat(((Receipt.Accepted) send("")).version()).isOne();
        assertThat(commandPost.sideOrders(watch, 1))
                .extracting(orders -> orders.seat().id())
                .containsExactly("town", "watch");
    }

    @Test
    void ordersMayBe256KilobytesLong() {
        game.start();

        assertThat(send("#".repeat(256 * 1024))).isInstanceOf(Receipt.Accepted.class);
        assertThat(((Receipt.Refused) send("#".repeat(256 * 1024 + 1))).cause()).isEqualTo(Receipt.Cause.TOO_LONG);
    }

    @Test
    void ordersThatRaceAResolveAreEitherInItOrRefused() throws Exception {
        game.start();
        var go = new CountDownLatch(3);
        var closed = new AtomicBoolean();
        CompletableFuture<String> lastAccepted = CompletableFuture.supplyAsync(() -> {
            String accepted = "";
            for (int i = 0; !closed.get() && send("# try " + i) instanceof Receipt.Accepted; i++) {
                accepted = "# try " + i;
                go.countDown();
            }
            return accepted;
        });
        lastAccepted.whenComplete((text, failure) -> IntStream.range(0, 3).forEach(i -> go.countDown()));
        go.await();

        game.resolve();
        closed.set(true);

        assertThat(server.bean(Overview.class).resolved(game.desk(), 1).orders())
                .filteredOn(SeatOrders::wereSent)
                .extracting(SeatOrders::text)
                .containsExactly(lastAccepted.get());
    }

    @Test
    void aStandInPlaysTheStockPlanOfAnEmptySeat() {
        game.start().resolve().publish();

        assertThat(hexOf(game.chair("smugglers"), 1)).isEqualTo("1003");
    }

    @Test
    void aPlayerWhoSendsNothingGetsNoStockPlanAfterTheStart() {
        game.invite("smugglers");
        game.start().resolve().publish();

        assertThat(hexOf(game.chair("smugglers"), 1)).isEqualTo("1203");
    }

    @Test
    void inTurnZeroTheStockPlanIsEverySeatsDraft() {
        var early = TestGame.of(server, Patrols.scenario().replace("turn 1", "turn 0"));
        Chair smugglers = early.chairOf(early.invite("smugglers"), "smugglers");

        early.brief();
        assertThat(commandPost.orders(smugglers, 0).text()).isEqualTo("walk s1 to 1003\n");
        early.start();
        assertThat(hexOf(smugglers, 0)).isEqualTo("1003");
    }

    @Test
    void aPlayerSeesNothingBeforeTheBriefing() {
        assertThat(commandPost.view(watch)).isEmpty();
        assertThatThrownBy(() -> commandPost.sideOrders(watch, 0)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> commandPost.check(watch, "")).isInstanceOf(Refusal.class);
    }

    @Test
    void theRefereesActingForASeatIsLogged() {
        game.start();
        send("");
        game.order("smugglers", "");

        assertThat(server.bean(Journal.class).of(game.desk()))
                .extracting(JournalEntry::text)
                .filteredOn(text -> text.contains("sent orders"))
                .containsExactly("The referee sent orders for The Smugglers.");
    }

    private Receipt send(String text) {
        return commandPost.submit(watch, 1, text, WHATEVER_IS_THERE);
    }

    private String hexOf(Chair chair, int turn) {
        Report report = commandPost.report(chair, turn).orElseThrow();
        return commandPost.map(chair).grid().label(report.units().get(0).hex());
    }
}

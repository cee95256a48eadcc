package fieldpost.server.game.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.view.Report;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.journal.JournalEntry;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.turns.RefereeViewService;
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
    private final CommanderService commands = server.bean(CommanderService.class);
    private final TestGame game = TestGame.nightWatch();
    private final SeatAccess watch = game.accessOf(game.invite("watch"), "watch");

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

        var receipt = (OrdersReceipt.Accepted) send("# far\r\nwalk w1 to 0902\0");

        assertThat(receipt.findings())
                .extracting(finding -> finding.rule() + "@" + finding.line())
                .containsExactly("stride@2");
    }

    @Test
    void noChangeIsASubmission() {
        game.start();
        assertThat(commands.orders(watch, 1).wereSent()).isFalse();

        send("");

        assertThat(commands.orders(watch, 1).wereSent()).isTrue();
    }

    @Test
    void ordersForAClosedTurnAreRefusedAndKeptUntilOthersAreSent() {
        game.start().resolve();

        assertThat(send("walk w1 to 0202")).isInstanceOfSatisfying(OrdersReceipt.Refused.class, refused -> {
            assertThat(refused.cause()).isEqualTo(Refusal.Kind.OUT_OF_TURN);
            assertThat(refused.message())
                    .hasToString("Orders for turn 1 cannot be taken, because turn 1 is with the referee for review."
                            + " Your text is kept as a draft.");
        });
        game.publish();
        assertThat(hexOf(watch, 1)).isEqualTo("0102");
        assertThat(commands.draft(watch)).map(RefusedOrders::text).contains("walk w1 to 0202");

        commands.submit(watch, 2, "", WHATEVER_IS_THERE);
        assertThat(commands.draft(watch)).isEmpty();
    }

    @Test
    void ofTwoTabsTheStaleOneIsToldAndLosesNothing() {
        game.start();
        commands.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0));

        var stale = (OrdersReceipt.Refused) commands.submit(watch, 1, "walk w1 to 0302", OptionalInt.of(0));

        assertThat(stale.cause()).isEqualTo(Refusal.Kind.REVISED);
        assertThat(commands.orders(watch, 1).text()).isEqualTo("walk w1 to 0202");
        assertThat(commands.draft(watch)).map(RefusedOrders::text).contains("walk w1 to 0302");
    }

    @Test
    void aDoubleClickIsNotAStaleTab() {
        game.start();
        commands.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0));

        assertThat(commands.submit(watch, 1, "walk w1 to 0202", OptionalInt.of(0)))
                .isInstanceOf(OrdersReceipt.Accepted.class);
    }

    @Test
    void aVersionTellsNothingOfTheEnemysWork() {
        game.start().order("smugglers", "").order("smugglers", "walk s1 to 1103");

        assertThat(((OrdersReceipt.Accepted) send("")).version()).isOne();
        assertThat(commands.sideOrders(watch, 1))
                .extracting(orders -> orders.seat().id())
                .containsExactly("town", "watch");
    }

    @Test
    void ordersMayBe256KilobytesLong() {
        game.start();

        assertThat(send("#".repeat(256 * 1024))).isInstanceOf(OrdersReceipt.Accepted.class);
        assertThat(((OrdersReceipt.Refused) send("#".repeat(256 * 1024 + 1))).cause())
                .isEqualTo(Refusal.Kind.TOO_LONG);
    }

    @Test
    void ordersThatRaceAResolveAreEitherInItOrRefused() throws Exception {
        game.start();
        var go = new CountDownLatch(3);
        var closed = new AtomicBoolean();
        CompletableFuture<String> lastAccepted = CompletableFuture.supplyAsync(() -> {
            String accepted = "";
            for (int i = 0; !closed.get() && send("# try " + i) instanceof OrdersReceipt.Accepted; i++) {
                accepted = "# try " + i;
                go.countDown();
            }
            return accepted;
        });
        lastAccepted.whenComplete((text, failure) -> IntStream.range(0, 3).forEach(i -> go.countDown()));
        go.await();

        game.resolve();
        closed.set(true);

        assertThat(server.bean(RefereeViewService.class)
                        .resolved(game.desk(), 1)
                        .orders())
                .filteredOn(SeatOrders::wereSent)
                .extracting(SeatOrders::text)
                .containsExactly(lastAccepted.get());
    }

    @Test
    void aStandInPlaysTheStockPlanOfAnEmptySeat() {
        game.start().resolve().publish();

        assertThat(hexOf(game.access("smugglers"), 1)).isEqualTo("1003");
    }

    @Test
    void aPlayerWhoSendsNothingGetsNoStockPlanAfterTheStart() {
        game.invite("smugglers");
        game.start().resolve().publish();

        assertThat(hexOf(game.access("smugglers"), 1)).isEqualTo("1203");
    }

    @Test
    void inTurnZeroTheStockPlanIsEverySeatsDraft() {
        var early = TestGame.of(server, Patrols.scenario().replace("turn 1", "turn 0"));
        SeatAccess smugglers = early.accessOf(early.invite("smugglers"), "smugglers");

        early.brief();
        assertThat(commands.orders(smugglers, 0).text()).isEqualTo("walk s1 to 1003\n");
        early.start();
        assertThat(hexOf(smugglers, 0)).isEqualTo("1003");
    }

    @Test
    void aPlayerSeesNothingBeforeTheBriefing() {
        assertThat(commands.view(watch)).isEmpty();
        assertThatThrownBy(() -> commands.sideOrders(watch, 0)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> commands.check(watch, "")).isInstanceOf(Refusal.class);
    }

    @Test
    void theRefereesActingForASeatIsLogged() {
        game.start();
        send("");
        game.order("smugglers", "");

        assertThat(server.bean(JournalService.class).of(game.desk()))
                .extracting(JournalEntry::text)
                .filteredOn(text -> text.contains("sent orders"))
                .containsExactly("The referee sent orders for The Smugglers.");
    }

    private OrdersReceipt send(String text) {
        return commands.submit(watch, 1, text, WHATEVER_IS_THERE);
    }

    private String hexOf(SeatAccess access, int turn) {
        Report report = commands.report(access, turn).orElseThrow();
        return commands.map(access).grid().label(report.units().get(0).hex());
    }
}

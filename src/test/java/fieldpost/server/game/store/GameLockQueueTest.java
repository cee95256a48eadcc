package fieldpost.server.game.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class GameLockQueueTest {
    /** More than a server has connections. */
    private static final int WAITERS = 14;

    private final TestServer server = TestServer.shared();
    private final TestServer second = TestServer.withoutMail();

    @Test
    void thoseWhoWaitForOneGameHoldUpNoOtherAndLoseNothing() throws Exception {
        TestGame busy = TestGame.nightWatch().start();
        TestGame other = TestGame.nightWatch().start();
        Person reader = other.seat("watch");
        SeatAccess watch = busy.access("watch");
        List<FutureTask<OrdersReceipt>> sent = IntStream.range(0, 2 * WAITERS)
                .mapToObj(n -> new FutureTask<>(() -> (n < WAITERS ? server : second)
                        .bean(CommanderService.class)
                        .submit(watch, 1, "# version " + n, OptionalInt.empty())))
                .toList();
        List<Thread> senders = sent.stream().map(Thread::new).toList();

        server.bean(TransactionTemplate.class).executeWithoutResult(holding -> {
            server.bean(GameRepository.class).lock(busy.desk().game());
            senders.forEach(Thread::start);
            // All but the second server's first, who waits in the database.
            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            senders.stream().filter(GameLockQueueTest::isQueued).count() == senders.size() - 1);

            for (TestServer each : List.of(server, second)) {
                assertThat(reader.at(each).open(other.path("/seats/watch")).status())
                        .isEqualTo(200);
                assertThat(each.stranger().open("/actuator/health").status()).isEqualTo(200);
            }
            other.order("watch", "walk w1 to 0402");
            assertThat(sent).noneMatch(FutureTask::isDone);
        });

        List<Integer> versions = new ArrayList<>();
        for (FutureTask<OrdersReceipt> receipt : sent) {
            versions.add(((OrdersReceipt.Accepted) receipt.get()).version());
        }
        assertThat(versions)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, sent.size()).boxed().toList());
    }

    private static boolean isQueued(Thread sender) {
        return sender.getState() == Thread.State.TIMED_WAITING
                && Stream.of(sender.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(GameLockQueue.class.getName()));
    }
}

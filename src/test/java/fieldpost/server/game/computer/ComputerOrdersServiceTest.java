package fieldpost.server.game.computer;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.rules.Finding;
import fieldpost.server.archives.GameExportService;
import fieldpost.server.archives.GameImportService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import fieldpost.tiny.PatrolCommander;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class ComputerOrdersServiceTest {

    private static final TestServer SERVER = TestServer.shared();

    private final PatrolCommander commander = new PatrolCommander();
    private final TestGame game = TestGame.of(SERVER, commander.scenario());

    @Test
    void aGameThatIsStartedAndResolvedAtOnceHasTheComputersOrdersAndNotTheStockPlan() {
        Program api = Program.of(game.refereesAddress());
        assertThat(putSeat(api, "smugglers", "{\"computer\": true, \"easy\": true}")
                        .body())
                .contains("\"computer\":true,\"easy\":true,\"ordersSent\":true", "\"standIn\":true");

        Stream.of("/start", "/turns/1/resolve")
                .forEach(step -> api.call("POST", "/api" + game.path(step), "text/plain", BodyPublishers.noBody()));

        assertThat(played(0, "smugglers").text()).contains("EASY", "walk s1 to 1103");
        assertThat(played(1, "smugglers").source()).isEqualTo(SeatOrders.Source.COMPUTER);
        assertThat(api.get("/api" + game.path("/turns/1/orders/smugglers")).body())
                .contains("Thoughts of smugglers");
    }

    @Test
    void theApiTakesASeatBackAndRefusesWhatIsUnclear() {
        Program api = Program.of(game.refereesAddress());
        game.computer("watch", "town").start().awaitJobs();
        String anna = TestServer.address("anna");

        Stream.of("{}", "{\"easy\": true}", "{\"computer\": true, \"email\": \"" + anna + "\"}")
                .forEach(body -> assertThat(putSeat(api, "watch", body).statusCode())
                        .as(body)
                        .isEqualTo(400));
        putSeat(api, "watch", "{\"email\": \"" + anna + "\"}");
        putSeat(api, "watch", "{\"computer\": false}");
        String seats = putSeat(api, "town", "{\"computer\": false}").body();

        assertThat(seats).contains(anna).doesNotContain("\"computer\":true", "\"ordersSent\":true");
        assertThat(game.orders("watch").text())
                .as("they stand until she sends her own")
                .contains("walk w1 to 0302");
        assertThat(game.resolve().publish().awaitJobs().orders("watch").source())
                .isEqualTo(SeatOrders.Source.NONE);
    }

    @Test
    void aPlayerWhoseSeatGoesToTheComputerLosesItButNotTheOrdersThatHeSent() {
        Person anna = game.seat("watch");
        game.start().order("watch", "walk w1 to 0101");

        game.signInReferee().post(game.path("/desk/computer"), Map.of("seat", "watch"));

        assertThat(anna.open(game.path("/seats/watch")).status()).isEqualTo(404);
        game.resolve().publish().resolve();
        assertThat(played(1, "watch").text()).isEqualTo("walk w1 to 0101");
        assertThat(played(2, "watch").text()).contains("walk w1 to 0201");
    }

    @Test
    void aSubordinateWritesAgainForItsCommandersOrdersAndAnOverallCommanderOnlyOnce() {
        game.computer("watch", "coast").brief().awaitJobs();
        assertThat(game.orders("watch").text()).contains("Heard []");

        game.order("town", "hold the inn").order("smugglers", "walk s1 to 1202").awaitJobs();
        assertThat(game.orders("watch").text()).contains("Heard [town: hold the inn]");

        game.resolve();
        assertThat(commander.asked("watch")).hasSize(2);
        assertThat(commander.asked("coast")).hasSize(1);
        assertThat(game.played(0))
                .extracting(orders -> orders.seat().id())
                .containsExactly("town", "smugglers", "watch", "coast");
    }

    @Test
    void underItsOverallCommandAPlayerIsOfferedAnOpeningThatFitsItsOrders() {
        Person player = game.seat("watch");
        game.computer("town").brief().awaitJobs();

        assertThat(player.open(game.path("/seats/watch/orders"))
                        .press("Order text")
                        .textOf("text"))
                .contains("Heard [town: ]", "walk w1 to 0202");
        assertThat(game.orders("watch").wereSent()).isFalse();

        game.start().awaitJobs();
        assertThat(played(0, "watch").statements()).isEqualTo("walk w1 to 0202");
        assertThat(game.orders("watch").source()).isEqualTo(SeatOrders.Source.NONE);
    }

    @Test
    void itHoldsNoLockWhileItThinksAndOrdersThatComeMeanwhileAreNotMissed() {
        game.computer("watch");
        var first = new AtomicBoolean(true);
        commander.meanwhile(appointment -> {
            if (first.getAndSet(false)) {
                game.order("town", "second thoughts");
            }
        });

        game.brief().resolve();

        assertThat(played(0, "watch").text()).contains("Heard [town: second thoughts]");
    }

    @Test
    void aPersonNeverTakesTheErrorOfAZoneThatTheComputerWroteInTheSameTurn() {
        TestGame neighbours = TestGame.of(SERVER, TwoBattalions.scenario())
                .computer("second")
                .brief()
                .awaitJobs();
        SERVER.sql()
                .sql("update computer_orders set text = ? where game_id = ?")
                .params(
                        TwoBattalions.SOUTH.replace("  pass-through first\n", ""),
                        neighbours.desk().game())
                .update();

        OrdersReceipt receipt = SERVER.bean(CommanderService.class)
                .submit(neighbours.access("first"), 0, TwoBattalions.NORTH, OptionalInt.empty());

        assertThat(((OrdersReceipt.Accepted) receipt).findings()).noneMatch(Finding::isError);
        neighbours.awaitJobs();
    }

    @Test
    void reopeningTakingBackAndImportingNeitherLoseNorDoubleNorChangeItsOrders() {
        game.computer("watch").start().resolve();
        String written = played(1, "watch").text();

        SERVER.bean(TurnService.class).reopen(game.desk(), 1);
        game.resolve().publish().awaitJobs();
        SERVER.bean(TakeBackService.class).takeBack(game.desk(), 1, true, "A slip.");
        assertThat(rows(game.desk())).containsExactly("watch 0", "watch 1");
        RefereeAccess copy = SERVER.bean(GameImportService.class)
                .restore(
                        game.visitor(game.refereesAddress()),
                        SERVER.bean(GameExportService.class).archive(game.desk()));
        assertThat(rows(copy)).containsExactly("watch 0", "watch 1");

        for (RefereeAccess desk : List.of(game.desk(), copy)) {
            SERVER.bean(TurnService.class).resolve(desk, 1);
            assertThat(SERVER.bean(RefereeViewService.class).resolved(desk, 1).orders())
                    .filteredOn(SeatOrders::byComputer)
                    .extracting(SeatOrders::text)
                    .containsExactly(written);
        }
    }

    @Test
    void twoServersThatThinkAtOnceStoreOneSetOfOrders() {
        var bothThink = new Phaser(2);
        commander.meanwhile(appointment -> bothThink.arriveAndAwaitAdvance());
        game.computer("watch");

        Stream.of(SERVER, TestServer.withoutMail())
                .map(server -> CompletableFuture.runAsync(
                        () -> server.bean(ComputerOrdersService.class)
                                .writeNext(game.desk().game(), "town"),
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(commander.asked("watch")).hasSize(2);
        assertThat(rows(game.desk())).containsExactly("watch 0");
    }

    @Test
    void aJobThatDiedWithItsServerDoesNotKeepItsOrdersOutOfTheTurn() {
        game.computer("watch");
        SERVER.bean(TransactionTemplate.class).executeWithoutResult(status -> {
            game.brief();
            assertThat(SERVER.sql().sql("""
                            update scheduled_tasks set picked = true, last_heartbeat = now()
                            where task_instance in (select id::text from job where game_id = ?)""").param(game.desk().game()).update()).isOne();
        });
        assertThat(game.orders("watch").areAwaited()).isTrue();

        game.start();

        assertThat(played(0, "watch").text()).contains("walk w1 to 0202");
        assertThat(game.awaitJobs().orders("watch").text()).contains("walk w1 to 0302");
    }

    @Test
    void whenItFailsStandingOrdersCarryOnAndOnlyTheRefereeAndItsSideAreTold() {
        Person colleague = game.seat("town");
        Person enemy = game.seat("smugglers");
        game.computer("watch").start().awaitJobs();
        commander.meanwhile(appointment -> {
            throw new IllegalStateException("A planted fault");
        });

        game.order("town", "one").awaitJobs().order("town", "two").awaitJobs();
        commander.meanwhile(appointment -> {});
        game.resolve().publish();

        assertThat(played(1, "watch").statements()).isEmpty();
        assertThat(SERVER.subjectsOfMail(game.desk().game()))
                .filteredOn(subject -> subject.contains("wrote no orders for turn 1"))
                .hasSize(1);
        assertThat(game.signInReferee().open(game.path("/desk/journal")).text()).contains("met an error");
        assertThat(colleague.open(game.path("/seats/town")).text()).contains("standing ones carry on");
        assertThat(enemy.open(game.path("/seats/smugglers")).text()).doesNotContain("omputer");
    }

    @Test
    void aSideThatRunsOutOfTimeGoesWithoutAndCostsTheOtherNothing() {
        var never = new Semaphore(0);
        commander.meanwhile(appointment -> {
            if (appointment.seat().side().equals("town")) {
                never.acquireUninterruptibly();
            }
        });
        game.computer("town", "watch", "smugglers");
        var impatient = new ComputerOrdersService(
                SERVER.bean(GameRepository.class),
                SERVER.bean(ComputerTaskService.class),
                SERVER.bean(ComputerPostingService.class),
                SERVER.bean(TransactionTemplate.class),
                new ComputerProperties(Duration.ofSeconds(1)));

        impatient.whenWritten(game.desk().game(), locked -> {});
        commander.meanwhile(appointment -> {});
        never.release();
        game.start();

        assertThat(played(0, "watch").statements()).isEmpty();
        assertThat(played(0, "smugglers").statements()).isEqualTo("walk s1 to 1103");
        assertThat(SERVER.mailTo(game.refereesAddress()))
                .hasSize(2)
                .allMatch(mail -> mail.plain().contains("ran out of time"));
    }

    @Test
    void theOrdersPageLooksOutForAColleagueWhoIsWritingAgain() {
        Person commanding = game.seat("town");
        game.computer("watch").start().awaitJobs();
        var leave = new Semaphore(0);
        commander.meanwhile(appointment -> leave.acquireUninterruptibly());

        WebPage sent = commanding.open(game.path("/seats/town/orders")).press("Send orders");
        leave.release();
        game.awaitJobs();

        assertThat(sent.select("#neighbours[hx-get]")).hasSize(1);
        assertThat(sent.reload().select("#neighbours[hx-get]")).isEmpty();
    }

    @Test
    void itsReasonsAreForItsSideAndTheRefereeUntilTheDebriefing() {
        Person colleague = game.seat("town");
        Person enemy = game.seat("smugglers");
        Person referee = game.signInReferee();
        referee.open(game.path("/desk")).press("Give the empty seats to the computer");
        game.start().awaitJobs();

        for (String page : List.of("", "/turns/0", "/orders")) {
            assertThat(colleague
                            .open(game.path("/seats/town" + page))
                            .select(".reasons")
                            .text())
                    .contains("Thoughts of watch");
            assertThat(enemy.open(game.path("/seats/smugglers" + page)).source())
                    .contains("Thoughts of coast")
                    .doesNotContain("Thoughts of watch");
        }
        assertThat(referee.open(game.path("/desk")).select(".reasons").text()).contains("of watch", "of coast");

        IntStream.range(0, 3).forEach(turn -> game.resolve().publish());
        assertThat(enemy.open(game.path("/debriefing")).select(".reasons").text())
                .contains("Thoughts of watch");
    }

    private HttpResponse<String> putSeat(Program api, String seat, String body) {
        return api.call("PUT", "/api" + game.path("/seats/" + seat), "application/json", BodyPublishers.ofString(body));
    }

    private SeatOrders played(int turn, String seat) {
        return game.played(turn).stream()
                .filter(orders -> orders.seat().id().equals(seat))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> rows(RefereeAccess desk) {
        return SERVER.sql()
                .sql("select seat || ' ' || turn from computer_orders where game_id = ? order by turn")
                .param(desk.game())
                .query(String.class)
                .list();
    }
}

package fieldpost.released;

import static fieldpost.released.Release.MESSAGE;
import static fieldpost.released.Release.ORDERS;
import static fieldpost.released.Release.RULING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.Visitor;
import fieldpost.server.database.EmbeddedDatabase;
import fieldpost.server.database.Operator;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.letters.ReplyService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.mail.ReplyToken;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestDatabase;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.json.JSONException;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a release exported, backed up or left in its data folder opens, is whole, and plays on. */
class KeptGamesTest {

    static Stream<Path> archives() {
        return Release.all().stream().flatMap(release -> release.archives().stream());
    }

    @ParameterizedTest
    @MethodSource("archives")
    void anArchive(Path archive) throws IOException, JSONException {
        TestServer server = TestServer.shared();
        String referee = server.appointReferee();
        WebPage desk = server.signIn(referee)
                .open("/games/new")
                .attach("archive", Files.readAllBytes(archive))
                .press("Import the game");
        assertThat(desk.text()).contains("Turn 3 is open for orders");
        KeptRows.survive(
                Files.readAllBytes(archive), desk.follow("Export the game").bytes());

        JsonNode told = JsonMapper.shared().readTree(Release.reportOf(archive));
        String side = told.get("side").asString();
        String reports = "/api" + desk.path().replace("/desk", "/turns/%d/reports/") + side;
        Program script = Program.of(referee);
        // Fields may have been added since.
        JSONAssert.assertEquals(
                told.toString(), script.get(reports.formatted(2)).body(), JSONCompareMode.STRICT_ORDER);
        playOn(desk);
        assertThat(script.get(reports.formatted(3)).body()).contains(RULING);
    }

    /** {@code restore} loads the data at its own schema, and the server's start migrates it. */
    @ParameterizedTest
    @MethodSource("fieldpost.released.Release#all")
    void aBackup(Release release) throws IOException, SQLException {
        TestDatabase database =
                TestServer.database().another("release_" + Release.all().indexOf(release));
        assertThat(new Operator(database).restore(release.backup())).startsWith("0 Restored");
        isWholeAndGoesOn(release, database);
    }

    /** The folder was written on Linux, and PostgreSQL's files do not move between systems. */
    @ParameterizedTest
    @MethodSource("fieldpost.released.Release#all")
    @EnabledOnOs(OS.LINUX)
    void aDataFolder(Release release, @TempDir Path scratch) throws IOException, SQLException {
        // The first PostgreSQL of a run lends its programs to all later ones, so it must not be this.
        TestServer.database();
        try (var embedded = EmbeddedDatabase.open(release.dataFolder(scratch))) {
            isWholeAndGoesOn(
                    release, new TestDatabase(embedded.getJdbcUrl(), embedded.getUsername(), embedded.getPassword()));
        }
    }

    private static void isWholeAndGoesOn(Release release, TestDatabase database) throws IOException, SQLException {
        Release.Keys keys = JsonMapper.shared().readValue(release.keys(), Release.Keys.class);
        KeptRows.survive(release, database);
        int mailed = TestServer.shared().mailTo(keys.player()).size();
        // Sessions expire by the real clock.
        database.sql()
                .sql("update spring_session set last_access_time = :now, expiry_time = :now + 86400000")
                .param("now", System.currentTimeMillis())
                .update();

        TestServer.on(database, server -> {
            server.bean(RestoreHoldRepository.class).lift();
            assertThat(server.mailTo(keys.player()).stream().skip(mailed))
                    .as("waiting mail")
                    .anyMatch(mail -> mail.plain().contains("It is."));
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(() -> assertThat(database.sql()
                                    .sql("select kind || ' ' || state || ' ' || done from job"
                                            + KeptRows.JOBS_OF_MANY_GAMES)
                                    .query(String.class)
                                    .list())
                            .containsExactlyInAnyOrder("balance DONE 3", "rehearsal DONE 3"));
            Person referee = server.stranger().resume(keys.session());
            assertThat(new Program(server, keys.apiToken())
                            .get("/api/games/" + keys.game())
                            .body())
                    .as("version 1 had no stand-in")
                    .contains("\"standIn\":" + !release.folder().endsWith("1"));
            playersKeepTheirWaysIn(server, keys);
            theRefereeKeepsHisWork(server, referee, keys);
            playOn(referee.open("/games/" + keys.game() + "/desk"));
            assertThat(server.lastMailTo(keys.player()).plain())
                    .as("the report of turn 3, with the ruling that was waiting for it")
                    .contains(RULING);
        });
    }

    private static void playersKeepTheirWaysIn(TestServer server, Release.Keys keys) {
        Person player = server.stranger();
        String seat = SeatAccess.path(keys.game(), "first");
        player.open(keys.invitation()).press("");
        assertThat(player.open(seat + "/turns/1").text()).contains(RULING);
        assertThat(player.open(seat + "/rehearsal").text()).contains("Played 3 times");
        ReplyToken token = ReplyToken.allIn(keys.replyAddress()).findFirst().orElseThrow();
        Optional<?> writer = server.bean(TransactionTemplate.class)
                .execute(status -> server.bean(ReplyService.class).admit(token));
        assertThat(writer).isPresent();
    }

    private static void theRefereeKeepsHisWork(TestServer server, Person referee, Release.Keys keys) {
        String game = "/games/" + keys.game();
        assertThat(new Program(server, keys.apiToken())
                        .get("/api" + game + "/schedule")
                        .body())
                .contains("Europe/Berlin", "sunday");
        assertThat(referee.open(game + "/desk/balance")
                        .select("input[name=games]")
                        .val())
                .isEqualTo("3");

        String scenario = "/scenarios/" + keys.scenario();
        assertThat(referee.open(scenario + "/download").header("Content-Type"))
                .as("with its picture")
                .isEqualTo("application/zip");
        referee.post(scenario + "/undo", Map.of());
        assertThat(referee.open(scenario + "/file").text()).contains("title: Landing Party");

        String battle = "/games/" + keys.campaignBattle() + "/desk";
        assertThat(referee.open(battle + "/campaign").text()).contains("Won by", "Second Landing");
        Visitor visitor = Visitor.of(server.bean(AccountService.class).of(new EmailAddress(keys.referee())));
        RefereeAccess desk = server.bean(GameAccessService.class).desk(visitor, keys.campaignBattle());
        server.bean(RulingService.class).make(desk, 1, "end game", "Night falls.");
        assertThat(referee.open(battle)
                        .press("Resolve turn 1")
                        .press("Publish turn 1")
                        .press("Start battle 3")
                        .text())
                .contains("Stockyards");
    }

    private static void playOn(WebPage desk) {
        assertThat(desk.follow("Turns").status()).isEqualTo(200);
        assertThat(desk.follow("Messages").text()).contains(MESSAGE);
        assertThat(desk.follow("Journal").text()).contains("A misread order.");
        WebPage review = desk.press("Resolve turn 3");
        assertThat(review.text()).contains(ORDERS);
        assertThat(review.press("Publish turn 3").text()).contains("Turn 4 is open for orders");
    }
}

package fieldpost.server.game.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.files.TextFile;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.PatrolCommander;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SoloServiceTest {

    private static final TestServer SERVER = TestServer.shared();

    private final PatrolCommander commander = new PatrolCommander();
    private final String address = TestServer.address("solo");
    private final Visitor visitor = Visitor.of(SERVER.bean(AccountService.class).of(new EmailAddress(address)));
    private final Person player = SERVER.signIn(address);

    @Test
    void eachTurnIsPlayedWhenHeSendsWithNoMailAndEndsInTheDebriefing() {
        String seat = begin(visitor, "watch");
        SERVER.awaitJobs(gameOf(seat));
        assertThat(commander.asked("smugglers"))
                .as("the enemy thinks while he does")
                .hasSize(1);

        WebPage report = played(seat, player.open(seat + "/orders").press("Send orders"));
        for (int turn = 1; turn <= 3; turn++) {
            assertThat(report.source()).contains("Thoughts of town, FULL").doesNotContain("smugglers,", "referee");
            report = played(seat, report.press("No change this turn"));
            assertThat(report.text()).contains("Report of turn " + turn);
        }

        assertThat(report.follow("Open the debriefing").text()).contains("Thoughts of smugglers, EASY");
        assertThat(commander.asked("smugglers"))
                .as("once a turn, and not again when he sends")
                .hasSize(4);
        assertThat(SERVER.subjectsOfMail(gameOf(seat))).isEmpty();
    }

    @Test
    void notEvenTheAdministratorGetsPastHisOwnSeat() {
        Visitor admin = Visitor.of(SERVER.bean(AccountService.class).of(new EmailAddress(TestServer.ADMIN)));
        Person browser = SERVER.administrator();
        String seat = begin(admin, "watch");
        played(seat, browser.open(seat + "/orders").press("Send orders"));

        List<String[]> routes = TextFile.bundled("routes.txt")
                .orElseThrow()
                .lines()
                .filter(line -> line.matches("(desk|seat|side) .*"))
                .map(line -> line.split(" +"))
                .toList();
        assertThat(routes).hasSizeGreaterThan(80);
        for (String[] route : routes) {
            String path = route[2].replace("{id}", gameOf(seat).toString())
                    .replace("{seat}", "smugglers")
                    .replace("{side}", "coast")
                    .replace("{mail}", UUID.randomUUID().toString())
                    .replaceAll("\\{\\w+}", "0");
            String type = path.contains("/orders/") ? "text/plain" : "application/json";
            int status = path.startsWith("/api")
                    ? Program.administrator()
                            .call(route[1], path, type, BodyPublishers.ofString("{}"))
                            .statusCode()
                    : browser.ask(route[1], path).status();
            assertThat(status).as(route[1] + " " + path).isEqualTo(404);
        }
        assertThat(browser.open(DebriefingAccess.path(gameOf(seat))).status()).isEqualTo(409);
        assertThat(browser.open("/").source()).doesNotContain(RefereeAccess.path(gameOf(seat)));
        browser.post(seat + "/solo/delete", Map.of());
    }

    @Test
    void withSeveralSeatsTheTurnWaitsForAllOrForHisWord() {
        String town = begin(visitor, "town", "watch");

        WebPage waiting = played(town, player.open(town + "/orders").press("Send orders"));

        assertThat(waiting.text()).contains("waits for your other seats", "Orders for The Watch");
        assertThat(played(town, waiting.press("Start, with the plans")).text()).contains("Turn 1 of 3");
    }

    @Test
    void aFailingEnemyNeitherStallsTheGameNorShows() {
        commander.meanwhile(appointment -> {
            if (appointment.seat().id().equals("smugglers")) {
                throw new IllegalStateException("A planted fault");
            }
        });
        String seat = begin(visitor, "watch");

        WebPage report = played(seat, player.open(seat + "/orders").press("Send orders"));

        assertThat(report.text()).contains("Turn 1 of 3").doesNotContain("could not");
        assertThat(SERVER.subjectsOfMail(gameOf(seat))).isEmpty();
    }

    @Test
    void anAccountHasThreeRunningAndGivingUpOrDeletingMakesRoom() {
        List<String> seats =
                Stream.generate(() -> begin(visitor, "watch")).limit(3).toList();
        assertThat(player.open("/solo/crossroads").press("Play as Blue").text())
                .contains("You have 3 solo games running");

        assertThat(player.open(seats.get(0) + "/solo").press("Give up").path()).endsWith("/debriefing");
        assertThat(player.open(seats.get(1) + "/solo").press("Delete this game").text())
                .contains("The game is deleted");

        assertThat(player.open(seats.get(1)).status()).isEqualTo(404);
        assertThat(player.post("/solo/crossroads", Map.of("side", "blue", "seat", "garrison"))
                        .text())
                .contains("Tick at least one seat");
        assertThat(Stream.generate(() -> begin(visitor, "watch")).limit(2)).hasSize(2);
    }

    @Test
    void aPlayerOfARefereesGameCanNeitherEndNorDeleteIt() {
        TestGame game = TestGame.nightWatch();
        Person seated = game.seat("watch");
        game.start();

        Stream.of("/delete", "/give-up", "/turns/1")
                .forEach(step -> assertThat(seated.post(game.path("/seats/watch/solo" + step), Map.of())
                                .status())
                        .isEqualTo(409));
    }

    @Test
    void aSettingTurnsItOff() {
        var off = new SoloSetupService(
                SERVER.bean(AccountService.class),
                SERVER.bean(GameRepository.class),
                SERVER.bean(GameSetupService.class),
                SERVER.bean(TurnService.class),
                SERVER.bean(BackdropRepository.class),
                new SoloProperties(0));

        assertThatThrownBy(() -> off.begin(
                        visitor,
                        commander.scenario(),
                        Optional.empty(),
                        new SoloSetupService.Choice(List.of("watch"), true)))
                .hasMessageContaining("turned solo games off");
    }

    private String begin(Visitor owner, String... seats) {
        return SERVER.bean(SoloSetupService.class)
                .begin(
                        owner,
                        commander.scenario(),
                        Optional.empty(),
                        new SoloSetupService.Choice(List.of(seats), true));
    }

    /** Where the page that he was sent to leads, once the computer has nothing left to do. */
    private static WebPage played(String seat, WebPage sent) {
        SERVER.awaitJobs(gameOf(seat));
        return sent.reload();
    }

    private static UUID gameOf(String seat) {
        return UUID.fromString(seat.split("/", -1)[2]);
    }
}

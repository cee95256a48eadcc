package fieldpost.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class AdminTest {
    private final TestServer server = TestServer.shared();
    private final Person admin = server.administrator();
    private final Program script = Program.administrator();

    @AfterEach
    void liftTheHold() {
        server.bean(RestoreHoldRepository.class).lift();
    }

    @Test
    void aRefereeIsAppointedAndOnceRemovedKeepsOnlyTheGamesThatHeHas() {
        String address = TestServer.address("rita");
        admin.open("/admin").fill("email", address).press("Appoint");
        assertThat(server.lastMailTo(address).plain()).contains("lets you start games");
        Person rita = server.signIn(address);
        String game = rita.post("/games/new/bundled/night-watch", Map.of()).path();
        assertThat(game).endsWith("/house-rules");
        assertThat(admin.open("/").source()).doesNotContain(game.replace("/house-rules", ""));

        admin.post("/admin/referees/dismiss", Map.of("email", address));

        assertThat(rita.open("/games/new").text()).contains("Only a referee can start a game.");
        assertThat(rita.open(game).status()).isEqualTo(200);
        assertThat(admin.open("/admin").text()).doesNotContain(address);
    }

    @Test
    void anInvitationToTheAdministratorsAddressIsNotTheAdministrator() {
        server.bean(SeatingService.class).invite(TestGame.nightWatch().desk(), Map.of("watch", TestServer.ADMIN));
        Person guest = server.stranger();
        guest.open(server.lastMailTo(TestServer.ADMIN).signInPath()).press("Take my seat");

        assertThat(guest.open("/admin").text()).contains("This is for the administrator");
    }

    @Test
    void aHoldIsExplainedToRefereesAndLiftedFromThePage() {
        TestGame game = TestGame.nightWatch();
        Person referee = game.signInReferee();
        Person player = server.signIn(game.invite("watch"));
        assertThat(referee.open("/").select(".banner")).isEmpty();

        hold();

        assertThat(referee.open(game.path("/desk")).select(".banner").text())
                .contains("the administrator lifts the hold");
        assertThat(player.open("/").select(".banner")).isEmpty();
        WebPage page = admin.open("/").follow("you lift the hold");
        assertThat(page.text()).contains("1 May 2030, 03:00 UTC");
        assertThat(page.press("Lift the hold").select(".banner")).isEmpty();
        assertThat(server.bean(RestoreHoldRepository.class).isOn()).isFalse();
    }

    @Test
    void aScriptReadsAndLiftsTheHold() {
        hold();
        assertThat(script.get("/api/admin/hold").body()).contains("\"held\":true", "2030-05-01T03:00:00Z");

        assertThat(script.call("DELETE", "/api/admin/hold", "text/plain", BodyPublishers.noBody())
                        .statusCode())
                .isEqualTo(204);

        assertThat(script.get("/api/admin/hold").body()).contains("\"held\":false");
    }

    @Test
    void failingMailShowsOnThePageAndInTheMetricsButNotInHealth() {
        TestGame game = TestGame.nightWatch();
        server.duringMailOutage(() -> {
            game.invite("watch");
            server.awaitCourier();

            assertThat(admin.open("/admin").select(".notice.error").text()).contains("Connection refused");
            assertThat(script.get("/actuator/prometheus").body())
                    .containsPattern("fieldpost_mail_failing [1-9]")
                    .containsPattern("fieldpost_mail_waiting [1-9]")
                    .containsPattern("fieldpost_games.phase=.preparing.. [1-9]")
                    .doesNotContain(game.desk().game().toString());
            assertThat(List.of(script, new Program(server, "")))
                    .allSatisfy(caller ->
                            assertThat(caller.get("/actuator/health").body()).isEqualTo("{\"status\":\"UP\"}"));
            server.bean(SeatingService.class).vacate(game.desk(), "watch");
        });
    }

    @Test
    void neitherLogNorMetricsHoldATokenOrASeed(CapturedOutput log) {
        TestGame game = TestGame.nightWatch();
        String address = game.invite("watch");
        String link = server.lastMailTo(address).signInPath();
        Person anna = server.stranger();
        anna.open(link).press("Take my seat");
        Program program = Program.of(address);
        for (String method : List.of("GET", "PUT")) {
            anna.ask(method, link + "/no/such/page");
            anna.ask(method, link);
            program.call(method, "/api" + game.path("/turns/x/orders/watch"), "text/plain", BodyPublishers.noBody());
        }
        anna.postWithoutToken(link, Map.of());
        server.duringMailOutage(() -> server.bean(SeatingService.class).resend(game.desk(), "watch"));
        server.bean(OutboxService.class).retryNow(game.desk().game());
        String retried = server.lastMailTo(address).signInPath();
        game.start().resolve().publish();
        String seed = server.sql()
                .sql("select seed from game where id = ?")
                .param(game.desk().game())
                .query(String.class)
                .single();

        assertThat(log.getAll() + script.get("/actuator/prometheus").body())
                .contains("was not accepted")
                .doesNotContain(
                        link.substring("/sign-in/".length()),
                        retried.substring("/sign-in/".length()),
                        program.token(),
                        script.token(),
                        seed);
    }

    private void hold() {
        server.awaitCourier();
        server.sql()
                .sql("insert into hold (backup_made_at) values ('2030-05-01T03:00:00Z')")
                .update();
    }
}

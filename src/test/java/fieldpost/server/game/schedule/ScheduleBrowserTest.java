package fieldpost.server.game.schedule;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;

import com.microsoft.playwright.Page;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class ScheduleBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @Test
    void theRefereeSetsARhythmAndAPlayerAbroadReadsItInHisOwnTime() {
        var game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8"));
        Page player = chromium.phoneIn(server, "Asia/Tokyo");
        player.navigate(server.mailTo(game.invite("watch")).get(0).signInPath());
        player.waitForResponse(
                "**/time-zone/detected", () -> player.locator("main button").click());
        game.start().resolve().publish().resolve().publish();
        Page desk = chromium.desktop(server);
        server.stranger().open("/sign-in").fill("email", game.refereesAddress()).press("Send me a link");
        desk.navigate(server.lastMailTo(game.refereesAddress()).signInPath());
        desk.locator("main button").click();

        desk.navigate(game.desk().path());
        desk.getByText("Set a schedule").click();
        desk.getByLabel("Wednesday").check();
        desk.getByLabel("In the game’s time zone").selectOption("Asia/Kolkata");
        desk.getByLabel("Publish it by itself").check();
        desk.getByText("Save the schedule").click();
        assertThat(desk.locator(".next h2")).hasText("Wednesday and Sunday at 20:00 Kolkata time");
        photograph(desk, "schedule");
        player.reload();
        assertThat(player.locator(".deadline")).containsText("23:30 Tokyo time");
        photograph(player, "deadline-phone");

        desk.getByText("Pause the game").click();
        player.reload();
        assertThat(player.locator(".deadline")).containsText("paused");
        desk.getByText("Resume the game").click();
        desk.setViewportSize(390, 800);
        photograph(desk, "schedule-phone");
        desk.setViewportSize(1280, 900);
        desk.navigate(game.desk().path());
        photograph(desk, "drifting");
        player.getByText("Fieldpost").first().click();
        photograph(player, "home-deadline-phone");
        player.getByText("Language and time zone").click();
        photograph(player, "time-zone-phone");
    }
}

package fieldpost.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PeopleBrowserTest {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @AfterEach
    void liftTheHold() {
        server.bean(RestoreHoldRepository.class).lift();
    }

    @Test
    void aRefereeMakesATokenAndTheAdministratorLiftsTheHold() {
        TestGame game = TestGame.nightWatch();
        game.invite("watch");
        server.bean(SeatingService.class).invite(TestGame.nightWatch().desk(), Map.of("town", game.refereesAddress()));
        Page referee = signIn(game.refereesAddress());
        Page admin = signIn(TestServer.ADMIN);

        referee.click(".who");
        referee.fill("[name=name]", "My turn script");
        referee.click("text=Make a token");
        referee.waitForSelector(".secret");
        photograph(referee, "account");
        server.sql().sql("insert into hold (backup_made_at) values (now())").update();
        admin.click("text=Server");
        admin.waitForSelector(".banner");
        photograph(admin, "admin");
        admin.click("button:text('Lift the hold')");

        assertThat(admin.textContent(".notice.success")).contains("The hold is lifted");
    }

    private Page signIn(String address) {
        TestServer.CLOCK.advance(Duration.ofMinutes(15));
        server.stranger().open("/sign-in").fill("email", address).press("Send me a link");
        Page page = chromium.desktop(server);
        page.navigate(server.lastMailTo(address).signInPath());
        page.click("main button");
        page.waitForSelector(".who");
        return page;
    }

    private static void photograph(Page page, String name) {
        page.setViewportSize(1280, 900);
        Chromium.photograph(page, name);
        page.setViewportSize(390, 800);
        Chromium.photograph(page, name + "-phone");
    }
}

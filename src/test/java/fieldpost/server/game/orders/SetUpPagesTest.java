package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import org.junit.jupiter.api.Test;

class SetUpPagesTest {
    private static final TestServer SERVER = TestServer.shared();

    private final TestGame game = TestGame.of(
            SERVER, ScenarioFile.bundled("two-bridges", Fieldpost.SYSTEMS).orElseThrow());

    @Test
    void theFormAndTheMapFollowTheSetUpAndALateOneIsKept() {
        Person player = game.seat("rifles");
        game.brief().order("rifles", "deploy a1 at 0203");
        WebPage form = player.open(game.path("/seats/rifles/orders"));

        assertThat(player.open(game.path("/seats/rifles")).text()).contains("Deploy in secret within 0102-0608");
        assertThat(form.select(".statements h2").eachText()).startsWith("Set-up");
        assertThat(player.open(game.path("/seats/rifles/survey?unit=a1")).source())
                .contains("a1 at 0203");

        game.start();

        assertThat(player.open(game.path("/seats/rifles/orders"))
                        .select(".statements h2")
                        .eachText())
                .startsWith("Opsheets");
        WebPage late = form.press("Send orders");
        assertThat(late.text()).contains("Units are deployed only in turn 0");
        assertThat(late.select("input[value=0203]")).hasSize(1);
    }

    @Test
    void onlyTheBriefingOfACommanderWhoDeploysHasTheStatementInItsTemplate() {
        String commander = game.invite("rifles");
        String overall = game.invite("blue");
        game.brief();

        assertThat(SERVER.mailTo(commander).get(1).plain()).contains("Deploy in secret within 0102-0608", "# deploy ");
        assertThat(SERVER.mailTo(overall).get(1).plain()).doesNotContain("# deploy ");
    }

    @Test
    void aSkirmishFormOffersTheSetUpAndItsOwnConditions() {
        TestGame skirmish = TestGame.of(
                SERVER, ScenarioFile.bundled("landing-party", Fieldpost.SYSTEMS).orElseThrow());
        Person player = skirmish.seat("volunteers");
        skirmish.brief();
        String undeployed =
                player.open(skirmish.path("/seats/volunteers/survey?unit=v2")).source();
        skirmish.order("volunteers", "deploy v2 at 2207\nopsheet a\nunits v2\nif under-fire then fall-back\nend");
        WebPage form = player.open(skirmish.path("/seats/volunteers/orders"));

        assertThat(player.open(skirmish.path("/seats/volunteers")).text())
                .contains("Deploy in secret within 1602-2416");
        assertThat(player.open(skirmish.path("/seats/volunteers/survey?unit=v2"))
                        .source())
                .isNotEqualTo(undeployed);
        assertThat(form.select(".statements h2").eachText()).startsWith("Set-up");
        assertThat(form.source())
                .contains("we are under fire", "fall back", "open fire")
                .doesNotContain("the request");
    }
}

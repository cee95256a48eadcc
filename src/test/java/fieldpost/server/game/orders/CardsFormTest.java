package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import org.junit.jupiter.api.Test;

class CardsFormTest {

    @Test
    void aCommanderPicksHisHandInTheFormAndThenHasItBeforeHim() {
        String scenario = ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS)
                .orElseThrow()
                .replace("preset: full", "order-cards: on");
        TestGame game = TestGame.of(TestServer.shared(), scenario);
        Person player = game.seat("first");
        game.brief();

        WebPage form = player.open(game.path("/seats/first/orders"));
        assertThat(form.text())
                .contains("Pick 3 order cards", "Hand of cards")
                .doesNotContain("Signal flare", "Give a card", "hand attack");
        form = form.press("Hand of cards");
        String attackCards = form.select("label:contains(Attack cards) input").attr("name");
        form.fill(attackCards, "3").press("Send orders");
        game.resolve().publish();

        assertThat(player.open(game.path("/seats/first/orders")).text())
                .contains("Cards held by the HQ of 1st Battalion: attack, attack.")
                .doesNotContain("Hand of cards");
    }
}

package fieldpost.server.game.debriefing;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.dice.Roll;
import fieldpost.engine.dice.RollKey;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebriefingTest {
    private static final List<String> PAGES = List.of("", "/turns/0", "/turns/1", "/rulings", "/dice");

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final RulingService rulings = server.bean(RulingService.class);

    @Test
    void itIsClosedToAllUntilTheLastTurnIsPublishedAndToStrangersForEver() {
        Person dismissed = game.seat("town");
        server.bean(SeatingService.class).vacate(game.desk(), "town");
        List<Person> members = List.of(game.signInReferee(), game.seat("watch"), game.seat("smugglers"));
        members.forEach(member -> assertAnswer(member, 409));
        game.start().resolve().publish();
        members.forEach(member -> assertAnswer(member, 409));
        rulings.make(game.desk(), 2, "end game", "It is late.");
        game.resolve();
        members.forEach(member -> assertAnswer(member, 409));

        game.publish();

        members.forEach(member -> assertAnswer(member, 200));
        assertAnswer(dismissed, 404);
        assertAnswer(TestGame.nightWatch().seat("watch"), 404);
        assertThat(server.stranger().open(game.path("/debriefing")).path()).isEqualTo("/sign-in");
        assertThat(members.get(0).open(game.path("/debriefing/turns/3")).status())
                .isEqualTo(404);
    }

    @Test
    void aPlayerSeesTheTruthBesideEachBeliefWithAllOrdersAndRulings() {
        Person player = game.seat("watch");
        game.start().order("smugglers", "walk s1 to 1104 # <b>softly</b>");
        rulings.make(game.desk(), 1, "end game", "A slip of the pen.");
        rulings.withdraw(game.desk(), 1, rulings.of(game.desk(), 1).get(0).id());
        game.resolve().publish();
        end();

        WebPage last = player.open(game.path("/seats/watch")).follow("Open the debriefing");
        WebPage first = player.open(game.path("/debriefing/turns/1"));

        assertThat(last.text()).contains("Dawn comes", "It is <i>late</i>.").doesNotContain("softly", "A slip");
        assertThat(first.select(".card.side-1").text()).contains("walk s1 to 1104 # <b>softly</b>");
        assertThat(first.select(".truth svg").html()).contains("w1", "s1");
        assertThat(first.select(".belief.side-0 svg").html()).contains("w1").doesNotContain("s1");
        assertThat(first.select(".belief.side-1 svg").html()).contains("s1").doesNotContain("w1");
        assertThat(first.text()).contains("The wind blows");
        assertThat(last.follow("Rulings").select(".rulings li").eachText())
                .containsExactly(
                        "end game Withdrawn before it took effect A slip of the pen. Turn 1",
                        "end game It is <i>late</i>. Turn 2");
    }

    @Test
    void theLastMailAndTheDeskLeadToDiceThatMatchTheFirstMail() {
        String address = game.invite("watch");
        game.start();
        assertThat(server.lastMailTo(address).plain()).doesNotContain("debriefing");
        end();

        WebPage dice = game.signInReferee()
                .open(game.path("/desk"))
                .follow("Open the debriefing")
                .follow("Dice");

        assertThat(dice.select(".notice.success").text()).contains("2 of 2");
        assertThat(dice.select("#hash").text()).hasSize(64);
        assertThat(server.mailTo(address).get(0).plain())
                .contains(dice.select("#hash").text());
        assertThat(server.lastMailTo(address).plain())
                .contains(dice.select("#seed").text(), server.url(game.path("/debriefing")));
    }

    @Test
    void aDieThatWasChangedInTheRecordIsFoundOut() {
        game.start();
        end();
        server.sql().sql("""
                        update snapshot set truth = regexp_replace(truth::text, '"value": \\d', '"value": 7')::jsonb
                        where game_id = ? and turn = 1""").param(game.desk().game()).update();

        WebPage dice = game.signInReferee().open(game.path("/debriefing/dice"));

        assertThat(dice.select(".notice.error").text()).contains("1 of 2");
        assertThat(dice.select("#wrong tbody tr").text()).startsWith("1 wind 0 7 of 6");
    }

    @Test
    void theCommandThatChecksADieQuotesWhatPlayersNamed() {
        var roll = new Roll(new RollKey("delay", "town", "it's $HOME", ""), 2, 6, 4);

        assertThat(new DiceCheck.Die(3, 0, roll, 4).printf())
                .isEqualTo("printf '%s\\n%s\\n%s\\n%s\\n%s\\n%s' '3' 'delay' 'town' 'it'\\''s $HOME' '' '2'");
    }

    private void end() {
        rulings.make(game.desk(), game.progress().turn(), "end game", "It is <i>late</i>.");
        game.resolve().publish();
    }

    private void assertAnswer(Person person, int status) {
        for (String page : PAGES) {
            assertThat(person.open(game.path("/debriefing" + page)).status())
                    .as(page)
                    .isEqualTo(status);
        }
    }
}

package fieldpost.server.game.setup;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.editor.EditorSession;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RuleBuilderTest {
    private static final String SCENARIO = """
            format: 1
            map: {terrain: ". . ."}
            rules: {wet-powder: off}
            house-rules:
              - key: wet-powder
                applies-to: [area-fire, point-fire]
                when: {night: true, target-terrain: [woods, Village], target-armour: [1, 2]}
                modifier: +2
            sides:
              - {id: blue, formations: [{id: first, units: [{id: a1, type: mortar, hex: 0101}]}]}
              - {id: red, formations: [{id: second, units: [{id: c1, type: mortar, hex: 0301}]}]}
            """;
    private static final Map<String, String> LONG_SHOTS = Map.of(
            "title",
            "Long shots",
            "topic",
            "area-fire",
            "fact",
            "range-over",
            "is.range-over",
            "2",
            "modifier",
            "-1",
            "save",
            "yes");

    @Test
    void aRuleOfTheFileGoesThroughTheFormUnchangedAndTakesItsSwitchAlongWhenRemoved() {
        EditorSession editor = EditorSession.of(TestServer.shared().newReferee(), SCENARIO);
        WebPage form = editor.referee().open(editor.path() + "/own-rules").follow("Wet powder");
        String sentence = form.select("#reading").text();
        assertThat(sentence).contains("Area fire", "Point fire", "it is night", "woods or village", "armour 1 or 2");

        WebPage saved = form.press("Save the rule");
        assertThat(saved.select("#own-rules p").text()).isEqualTo(sentence);

        saved.follow("Wet powder").press("Remove it");
        assertThat(editor.text()).doesNotContain("wet-powder", "house-rules");
    }

    @Test
    void onlyFactsThatASideCouldKnowAreOfferedOrTaken() {
        EditorSession editor = EditorSession.of(TestServer.shared().newReferee(), SCENARIO);

        assertThat(editor.send("/own-rules", "topic", "movement")
                        .select("#further option")
                        .eachAttr("value"))
                .contains("actor-type", "along-road")
                .doesNotContain("target-type", "range-over");
        assertThat(editor.refusal(
                        "/own-rules",
                        "title",
                        "Spy",
                        "topic",
                        "movement",
                        "fact",
                        "target-type",
                        "is.target-type",
                        "mortar",
                        "modifier",
                        "1",
                        "save",
                        "yes"))
                .contains("would learn what it cannot see");
    }

    @Test
    void aRefereeAddsARuleToHisGameUntilTheBriefing() {
        TestGame game = TestGame.of(TestServer.shared(), SCENARIO);
        Person referee = game.signInReferee();
        String builder = referee.open(game.path("/desk/house-rules"))
                .follow("Write a rule of your own")
                .path();
        referee.post(builder, LONG_SHOTS);

        assertThat(referee.post(builder, LONG_SHOTS)
                        .select("[name=on][checked]")
                        .eachAttr("value"))
                .contains("long-shots", "long-shots-2")
                .doesNotContain("wet-powder");

        game.brief();
        assertThat(referee.open(game.path("/rules")).text()).contains("Long shots", "when the range is over 2");
        assertThat(referee.post(builder, LONG_SHOTS).select("[role=alert]").text())
                .contains("can no longer be changed");
    }

    @Test
    void anAuthorPlaysHisOwnScenarioSoloUnderItsRules() {
        Person author = TestServer.shared().newReferee();
        EditorSession editor = EditorSession.of(author, "title: Damp\n" + SCENARIO);
        author.post(editor.path() + "/own-rules", LONG_SHOTS);
        String seat =
                author.open("/solo").follow("Play Damp").press("Play as blue").path();

        assertThat(author.open(seat.replaceFirst("/seats/.*", "/rules")).text()).contains("Long shots");
        assertThat(EditorSession.of(author, "title: Unready").send("/solo").text())
                .contains("cannot be played yet");
    }
}

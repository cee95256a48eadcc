package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.files.TextFile;
import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.List;
import org.junit.jupiter.api.Test;

class StretchServiceTest {
    private final TestServer server = TestServer.shared();
    private final StretchService stretches = server.bean(StretchService.class);
    private final RefereeViewService refereeView = server.bean(RefereeViewService.class);
    private final TestGame game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8") + """
      turn 2
      walk s1 to 0803
      turn 3
      walk s1 to 0503
    """);
    private final RefereeAccess desk = game.desk();

    @Test
    void aRunThatIsAskedToPausesAtTheFirstNewContact() {
        game.start();

        assertThat(stretches.run(desk, 1, 6, true)).isEqualTo(3);
        assertThat(stretches.run(desk, 1, 6, true)).as("a double click").isEqualTo(3);
        assertThat(stretches.inReview(desk).orElseThrow().incidents())
                .extracting(StretchService.Incident::text)
                .containsExactly("The Town: New contact, C1.", "The Coast: New contact, C1.");
    }

    @Test
    void noPageTellsAPlayerHowFarTheGameHasRun() {
        Person anna = game.seat("watch");
        game.start().resolve();
        List<String> paths = List.of(
                "/",
                game.path("/seats/watch"),
                game.path("/seats/watch/orders"),
                game.path("/seats/watch/messages"),
                game.path("/rules"),
                game.path("/debriefing"),
                game.path("/seats/watch/turns/2"));
        List<String> before = paths.stream().map(path -> anna.open(path).text()).toList();

        stretches.runOn(desk, 1, 6, true);

        assertThat(game.progress().turn()).isEqualTo(3);
        assertThat(paths.stream().map(path -> anna.open(path).text())).isEqualTo(before);
    }

    @Test
    void aStretchThatRunsOnIsMailedAsOneReport() {
        String anna = game.invite("watch");
        game.start().order("watch", "stroll w1");
        int letters = server.mailTo(anna).size();

        stretches.run(desk, 1, 5, true);
        assertThat(stretches.runOn(desk, 3, 5, true)).isEqualTo(5);
        game.publish();

        assertThat(game.progress().isOpen(6)).isTrue();
        assertThat(server.mailTo(anna)).hasSize(letters + 1);
        assertThat(server.lastMailTo(anna).plain()).contains("This report covers turns 1 to 5.", "stroll");
        assertThat(server.bean(CommanderService.class)
                        .report(game.access("watch"), 3)
                        .orElseThrow()
                        .findings())
                .isEmpty();
    }

    @Test
    void aRulingFallsOnTheLastTurnOfTheStretch() {
        game.start();
        stretches.run(desk, 1, 6, true);

        server.bean(RulingService.class).make(desk, 3, "end game", "They have met.");

        assertThat(refereeView.resolved(desk, 2).truth().result()).isNull();
        assertThatThrownBy(() -> stretches.runOn(desk, 3, 6, true)).hasMessageContaining("The battle ends with turn 3");
        assertThat(game.publish().progress().phase()).isEqualTo(GamePhase.ENDED);
    }

    @Test
    void reopeningDiscardsTheWholeStretch() {
        game.start();
        stretches.run(desk, 1, 6, true);

        server.bean(TurnService.class).reopen(desk, 3);

        assertThat(game.progress().isOpen(1)).isTrue();
        assertThatThrownBy(() -> refereeView.resolved(desk, 1)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> stretches.run(desk, 1, 9, true)).hasMessageContaining("the game's last is 8");
    }

    @Test
    void aConditionAndAFailureEachPauseTheRun() {
        var platoons = TestGame.of(
                server,
                TextFile.bundled("systems/platoon/scenarios/crossroads.yaml")
                        .orElseThrow()
                        .replace("hex: 0304", "hex: 0109")
                        .replaceFirst("(?s)\norders:.*", "\n"));
        platoons.brief().order("first", """
    opsheet wait hasty-defence
      units a
      zone 0101-0510
      objective 0305
      failure 0105
      if turn 2 then fire hold
      if turn 4 then declare-failure
    end
    """).start().resolve();

        assertThat(stretches.runOn(platoons.desk(), 1, 6, true)).isEqualTo(2);
        assertThat(stretches.inReview(platoons.desk()).orElseThrow().incidents())
                .filteredOn(incident -> incident.turn() == 2)
                .extracting(StretchService.Incident::text)
                .singleElement()
                .asString()
                .contains("A condition of opsheet wait fired");
        assertThat(stretches.runOn(platoons.desk(), 2, 6, true)).isEqualTo(4);
        assertThat(stretches.inReview(platoons.desk()).orElseThrow().incidents())
                .extracting(StretchService.Incident::text)
                .anyMatch(pause -> pause.startsWith("Blue: Opsheet wait has failed"));
    }

    @Test
    void aRunGoesToTheTurnThatWasNamedAndShowsWhatHappenedOnTheWay() {
        WebPage review = game.start()
                .signInReferee()
                .open(desk.path())
                .fill("until", "6")
                .press("Run the turns");

        assertThat(review.text()).contains("Turns 1 to 6 go out as one report");
        assertThat(review.select(".incidents li").eachText())
                .containsExactly("Turn 3, The Town: New contact, C1.", "Turn 3, The Coast: New contact, C1.");
        assertThat(review.follow("Turn 3").status()).isEqualTo(200);
    }

    @Test
    void aRulingOnALaterTurnGoesWithItsStretch() {
        game.start();
        stretches.run(desk, 1, 3, false);
        server.bean(RulingService.class).make(desk, 3, "end game", "They have met.");

        server.bean(TurnService.class).reopen(desk, 3);

        assertThat(game.signInReferee().open(desk.path() + "/journal").text())
                .contains("Ruling withdrawn with its stretch: “end game”");
        assertThat(stretches.run(desk, 1, 5, false)).isEqualTo(5);
    }

    @Test
    void whatIsLeftOfAStretchIsMailedWhenItsLastTurnIsTakenBack() {
        String anna = game.invite("watch");
        stretches.run(game.start().desk(), 1, 4, false);
        game.publish();

        server.bean(TakeBackService.class).takeBack(desk, 4, false, "A slip.");

        assertThat(server.lastMailTo(anna).plain())
                .contains("This report covers turns 1 to 3.", "Give orders for turn 4");
    }
}

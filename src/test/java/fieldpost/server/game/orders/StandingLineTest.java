package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandingLineTest {
    private static final TestServer SERVER = TestServer.shared();

    @Test
    void allThatWasLaidDownIsInViewForWhomItConcernsAndPrioritiesOpenAsTheyStand() {
        TestGame game = TestGame.of(
                SERVER, TwoBattalions.scenario().replace("preset: full", "preset: full\n  planned-barrage: on"));
        Person referee = game.signInReferee();
        game.brief()
                .order("blue", """
                        priority artillery second
                        priority air first second
                        priority interdiction 1
                        dedicate battery-1 first
                        sector second 0108-1810
                        attach mortar1 to second
                        mission first attack Village
                        """)
                .order(
                        "first",
                        TwoBattalions.NORTH
                                + "artillery prep 1205 he from 2 for 3\nbarrage wall battery-1 1305 from 6 for 1")
                .start();

        WebPage overall = referee.open(game.path("/seats/blue/orders"));

        assertThat(overall.select(".stands dd").eachText())
                .containsExactly(
                        "1st Battalion is to attack Village",
                        "2nd Battalion first, then 1st Battalion",
                        "1st Battalion first, then 2nd Battalion",
                        "2nd Battalion has 0108-1810",
                        "mortar1, from 1st Battalion to 2nd Battalion",
                        "battery-1 fires for 1st Battalion alone",
                        "wall, for 1st Battalion: barrage by battery-1 on Village (1305), in turn 6",
                        "prep, for 1st Battalion: high explosive on Village (1205), in turns 2 to 4",
                        "At most 1 sortie a turn");
        assertThat(overall.press("Artillery priority")
                        .select("[data-kind=formations]")
                        .val())
                .isEqualTo("second first");
        assertThat(overall.press("Air priority")
                        .select("[data-kind=formations]")
                        .val())
                .isEqualTo("first second");
        assertThat(referee.open(game.path("/seats/second/orders"))
                        .select(".stands dt")
                        .eachText())
                .containsExactly("Artillery priority", "Air priority", "Sector", "Attached", "Interdiction");
        assertThat(referee.open(game.path("/seats/red/orders")).select(".stands"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"breakthrough", "landing-party"})
    void aMissionStandsInTheOtherSystemsToo(String name) {
        TestGame game = TestGame.of(
                SERVER, ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow());
        Seat seat =
                SERVER.bean(RefereeViewService.class).seats(game.desk()).get(1).seat();
        game.brief().order(seat.side(), "mission " + seat.id() + " reserve").start();

        assertThat(game.signInReferee()
                        .open(game.path("/seats/" + seat.id() + "/orders"))
                        .select(".stands dd")
                        .text())
                .isEqualTo(seat.name() + " is to stay in reserve");
    }
}

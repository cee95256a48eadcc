package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptedGameTest {
    private static final Seed DICE = Seed.ofPhrase("replay");

    private static GameSetup<?> open(String name) {
        return ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    }

    private static List<String> states(ScriptedGame game) {
        return game.playTo(4).stream().map(turn -> Saves.write(turn.state())).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-bridges", "glitz-and-gritz", "landing-party"})
    void whoSendsFirstChangesNothingThatIsSound(String name) {
        GameSetup<?> setup = open(name);
        List<Submission> reversed =
                new ArrayList<>(setup.scenario().stockOrders().submissions());
        Collections.reverse(reversed);

        assertThat(states(new ScriptedGame(setup, new OrderFile(reversed, List.of()), DICE)))
                .isEqualTo(states(new ScriptedGame(setup, OrderFile.EMPTY, DICE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-bridges", "glitz-and-gritz", "landing-party"})
    void theComputersOrdersPlayTheSameGameInAnyOrderOfFiles(String name) {
        GameSetup<?> setup = open(name);
        List<String> seats =
                new ArrayList<>(setup.scenario().seats().stream().map(Seat::id).toList());
        ScriptedGame game = new ScriptedGame(
                setup,
                OrderFile.EMPTY,
                DICE,
                seats.stream().collect(Collectors.toMap(seat -> seat, seat -> Appointment.Manner.FULL_STRENGTH)));
        List<String> states = states(game);

        for (int shuffle = 0; shuffle < 2; shuffle++) {
            Collections.shuffle(seats, new Random(shuffle));
            OrderFile files = seats.stream()
                    .map(seat -> setup.scenario().orders(game.played().textOf(seat)))
                    .reduce(OrderFile.EMPTY, OrderFile::plus);
            assertThat(states(new ScriptedGame(setup, files, DICE))).isEqualTo(states);
        }
    }

    @Test
    void aComputerSeatSendsWhatItIsGivenAndNeverItsStockPlan() {
        GameSetup<?> setup = open("glitz-and-gritz");
        OrderFile given = setup.scenario().orders("seat west\nturn 1\nopsheet mine\nunits w1\nend\n");
        ScriptedGame game = new ScriptedGame(setup, given, DICE, Map.of("west", Appointment.Manner.FULL_STRENGTH));
        game.playTo(2);

        assertThat(game.played().find("west", 1)).isEqualTo(given.find("west", 1));
        assertThat(game.played().textOf("west"))
                .contains("turn 0\n# ", "turn 2\n# ")
                .doesNotContain("form-up", "storm-glitz");
        assertThat(game.played().textOf("east")).contains("form-up", "roll-up");
    }
}

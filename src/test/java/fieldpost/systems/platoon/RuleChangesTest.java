package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Rule;
import fieldpost.files.TextFile;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.saves.Saves;
import fieldpost.systems.platoon.rules.HouseRule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A vote can switch any house rule in the middle of a battle. */
class RuleChangesTest {
    static Stream<String> switches() {
        return HouseRule.CATALOGUE.rules().stream().filter(Rule::hasSwitch).map(Rule::key);
    }

    @ParameterizedTest
    @MethodSource("switches")
    void theBattleGoesOnWhenARuleIsSwitchedAndSwitchedBack(String key) {
        FrozenScenario frozen = FrozenScenario.of(
                TextFile.bundled("systems/platoon/scenarios/crossroads.yaml").orElseThrow(), Fieldpost.SYSTEMS);
        GameSetup<?> usual = frozen.open(Fieldpost.SYSTEMS);
        GameSetup<?> other =
                usual.with(frozen.rules().with(key, !frozen.rules().settings().get(key)));
        Seed seed = Seed.ofPhrase(key);
        String state = Saves.write(usual.deploy(seed, List.of()).state());

        for (int turn = 0; turn <= 6; turn++) {
            int now = turn;
            List<Submission> orders = usual.scenario().seats().stream()
                    .flatMap(seat -> usual.scenario().stockOrders().find(seat.id(), now).stream())
                    .toList();
            GameSetup<?> setup = turn / 2 == 1 ? other : usual;
            Resolution<?> resolution =
                    Saves.resume(setup, state, seed).resolve(orders, List.of()).resolution();
            assertThat(resolution.truth().turn()).isEqualTo(turn);
            state = Saves.write(resolution.state());
        }
    }
}

package fieldpost.speed;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.OrderFileCheck;
import java.util.List;
import org.junit.jupiter.api.Test;

class StonnesTest {
    @Test
    void copiesHaveAllTheForcesAndPlansAsSoundAsStonnes() {
        GameSetup<?> stonne = ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        GameSetup<?> three = Stonnes.setup(3);

        assertThat(units(three)).isEqualTo(3 * units(stonne));
        assertThat(three.scenario().map().grid().columns())
                .isEqualTo(3 * stonne.scenario().map().grid().columns());
        assertThat(OrderFileCheck.of(three, OrderFile.EMPTY)).noneMatch(Finding::isError);
    }

    private static int units(GameSetup<?> setup) {
        return setup.deploy(Seed.ofPhrase("count"), List.of()).truth().forces().stream()
                .mapToInt(force -> force.units().size())
                .sum();
    }
}

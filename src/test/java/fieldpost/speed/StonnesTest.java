package fieldpost.speed;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.dice.Seed;
import fieldpost.engine.Setup;
import fieldpost.format.ScenarioFile;
import fieldpost.orders.OrderFile;
import fieldpost.rulebook.Finding;
import fieldpost.simulation.Proofreading;
import java.util.List;
import org.junit.jupiter.api.Test;

class StonnesTest {
    @Test
    void copiesHaveAllTheForcesAndPlansAsSoundAsStonnes() {
        Setup<?> stonne = ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Setup<?> three = Stonnes.setup(3);

        assertThat(units(three)).isEqualTo(3 * units(stonne));
        assertThat(three.scenario().map().grid().columns())
                .isEqualTo(3 * stonne.scenario().map().grid().columns());
        assertThat(Proofreading.of(three, OrderFile.EMPTY)).noneMatch(Finding::isError);
    }

    private static int units(Setup<?> setup) {
        return setup.deploy(Seed.ofPhrase("count"), List.of()).truth().forces().stream()
                .mapToInt(force -> force.units().size())
                .sum();
    }
}

package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.dice.TwoDice;
import fieldpost.engine.map.Hex;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.ResultColumns;
import fieldpost.systems.platoon.rules.Tables;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chances that the base game promises, counted over all 36 rolls. */
class TablesTest {
    private static final Tables TABLES = Tables.read(ScenarioFile.read(
                    ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS)
            .scenario()
            .source());

    private static long rollsOf36(Predicate<TwoDice> test) {
        return IntStream.range(0, 36)
                .mapToObj(i -> new TwoDice(1 + i / 6, 1 + i % 6))
                .filter(test)
                .count();
    }

    @ParameterizedTest(name = "firepower {0} has an effect {1} times in 36, and takes a step {2} times")
    @CsvSource({"4, 18, 6", "15, 30, 18", "45, 36, 32"})
    void unshiftedAreaFire(int firepower, int effects, int losses) {
        ResultColumns.Column column = TABLES.areaFire().find(firepower, 0);

        assertThat(rollsOf36(dice -> column.result(dice.asDigits()) > 0)).isEqualTo(effects);
        assertThat(rollsOf36(dice -> column.result(dice.asDigits()) > 1)).isEqualTo(losses);
    }

    @Test
    void evenOddsKillAboutOneTimeInThreeAndTwoMoreArmourMakeItRare() {
        assertThat(rollsOf36(dice -> dice.sum() >= TABLES.get(PlatoonNumber.KILL)))
                .isBetween(10L, 14L);
        assertThat(rollsOf36(dice -> dice.sum() - 2 >= TABLES.get(PlatoonNumber.KILL)))
                .isLessThanOrEqualTo(3);
    }

    @Test
    void noStepIsFreeEvenForSlowCyclistsOnFoot() {
        String cyclists =
                "\nunit-types:\n  cyclists: {kind: infantry, steps: 5, firepower: 4, range: 5, morale: 3, mp: 4, moves: wheeled}\n";
        Theatre theatre = Theatre.of(ScenarioFile.read(
                        ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow() + cyclists,
                        Fieldpost.SYSTEMS)
                .scenario());
        List<Hex> road = theatre.map().roads().get(0);
        UnitType type = theatre.tables().unitType("cyclists").orElseThrow();

        assertThat(theatre.movement().cost(theatre.map(), type, true, road.get(0), road.get(1)))
                .isEqualTo(Theatre.ROAD_STEP);
    }
}

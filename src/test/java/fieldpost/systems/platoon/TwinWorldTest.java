package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TwinWorldTest {
    private static final int PAIRS = Integer.getInteger("twins", 60);
    /** The letter comes first because looking for the start of a word at every place is slow. */
    private static final Pattern RED_NAME = Pattern.compile("(?=[xgtf])\\b(xr[ab]|ghost|third|fourth)");

    private static final List<Twins> TWINS =
            IntStream.rangeClosed(1, PAIRS).parallel().mapToObj(Twins::of).toList();

    @Test
    void whatBlueNeitherPerceivesNorIsTouchedByChangesNoByteOfWhatItIsTold() {
        for (Twins twins : TWINS) {
            twins.leak(twins::toldToBlue)
                    .ifPresent(
                            turn -> assertThat(twins.toldToBlue(twins.haunted().get(turn)))
                                    .as("pair %d, turn %d", TWINS.indexOf(twins) + 1, turn)
                                    .isEqualTo(twins.toldToBlue(twins.plain().get(turn))));
        }
    }

    /** It takes longer to write than a report does, so only some pairs are asked. */
    @Test
    void norAnyByteOfWhatTheComputerWritesForBlue() {
        List<List<String>> written = TWINS.subList(0, Math.max(1, PAIRS / 15)).stream()
                .flatMap(twins -> IntStream.range(
                                0,
                                Math.min(twins.comparableTurns(), twins.plain().size() - 1))
                        .mapToObj(twins::computersOrders))
                .toList();

        assertThat(written)
                .hasSizeGreaterThan(4)
                .allSatisfy(both -> assertThat(both.get(1)).startsWith("# ").isEqualTo(both.get(0)));
    }

    @Test
    void enoughOfTheGamesCanBeCompared() {
        int[] turns = TWINS.stream().mapToInt(Twins::comparableTurns).toArray();
        long discarded = Arrays.stream(turns).filter(count -> count == 0).count();
        long whole =
                Arrays.stream(turns).filter(count -> count > RandomBattle.TURNS).count();
        System.out.printf(
                "Twin worlds: %d pairs; %d discarded, %d compared to the end, %d turns in all.%n",
                PAIRS, discarded, whole, Arrays.stream(turns).sum());

        assertThat(discarded).isLessThan(PAIRS / 2);
        assertThat(whole).isGreaterThanOrEqualTo(PAIRS / 4);
        assertThat(Arrays.stream(turns).sum()).isGreaterThan(4 * PAIRS);
    }

    @Test
    void aPlantedLeakIsCaught() {
        // As subtle as a real one: a line that says only that something, somewhere, changed its mode.
        assertThat(TWINS)
                .anyMatch(twins -> twins.leak(turn -> twins.toldToBlue(turn)
                                + turn.truth().events().stream()
                                        .filter(event -> event.type().equals("mode"))
                                        .count())
                        .isPresent());
    }

    @Test
    void noNameOfARedUnitEverReachesBlue() {
        for (Twins twins : TWINS.subList(0, Math.min(PAIRS, Twins.PLAYED_OUT))) {
            assertThat(twins.haunted())
                    .extracting(twins::toldToBlue)
                    .noneMatch(told -> RED_NAME.matcher(told).find());
        }
    }
}

package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds our geometry against values from other hex libraries, where that file is at hand. */
class OutsideGeometryTest {
    private static final Path VECTORS =
            Path.of(System.getProperty("fieldpost.samples", "samples"), "hex-geometry", "vectors.csv");
    private static final List<String> DIRECTIONS = List.of("N", "NE", "SE", "S", "SW", "NW");
    /** Puts every hex of the file on a map. An even number of columns keeps the stagger. */
    private static final int MARGIN = 20;

    @Test
    void distancesLinesRingsStepsAndSightAgree() throws IOException {
        assumeTrue(Files.exists(VECTORS), VECTORS + " is absent, so the outside geometry is not checked.");
        List<String[]> rows = Files.readAllLines(VECTORS).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();

        assertThat(rows).hasSizeGreaterThan(30).allSatisfy(OutsideGeometryTest::check);
    }

    private static void check(String[] row) {
        String system = row[2];
        Hex from = hex(system, row[3]);
        String extra = row[5];
        String expected = row[6];
        boolean dependsOnTies = row[7].contains("tie rule");
        switch (row[1]) {
            case "distance" -> assertThat(from.distanceTo(hex(system, row[4]))).isEqualTo(Integer.parseInt(expected));
            case "count_within" -> assertThat(from.within(last(extra))).hasSize(Integer.parseInt(expected));
            case "ring" ->
                assertThat(from.within(last(extra)))
                        .filteredOn(hex -> hex.distanceTo(from) == last(extra))
                        .containsExactlyInAnyOrderElementsOf(hexes(system, expected));
            case "step" ->
                assertThat(Stream.iterate(from, hex -> hex.neighbour(DIRECTIONS.indexOf(extra.split(" ")[0])))
                                .skip(last(extra))
                                .findFirst())
                        .contains(hex(system, expected));
            case "line" -> checkLine(hexes(system, expected));
            case "to_axial" -> assertThat(from).isEqualTo(hex("axial", expected));
            case "visible" ->
                checkSight(
                        from,
                        hex(system, row[4]),
                        hex(system, extra.replace("opaque ", "")),
                        Boolean.parseBoolean(expected),
                        dependsOnTies);
            default -> throw new AssertionError("unknown operation " + row[1]);
        }
    }

    /** Whichever way another library breaks a tie, its hex must be one of our two. */
    private static void checkLine(List<Hex> line) {
        List<LineStep> crossings = LineStep.between(line.get(0), line.get(line.size() - 1));
        assertThat(crossings).hasSize(Math.max(0, line.size() - 2));
        IntStream.range(0, crossings.size())
                .forEach(i -> assertThat(line.get(i + 1))
                        .isIn(crossings.get(i).one(), crossings.get(i).other()));
    }

    private static void checkSight(Hex from, Hex to, Hex opaque, boolean expected, boolean dependsOnTies) {
        if (!dependsOnTies) {
            assertThat(LineOfSight.over(Maps.flat(3 * MARGIN, 3 * MARGIN, opaque))
                            .isClear(from, to))
                    .isEqualTo(expected);
        }
    }

    private static int last(String words) {
        return Integer.parseInt(words.replaceAll(".*[ x]", ""));
    }

    private static List<Hex> hexes(String system, String list) {
        return Arrays.stream(list.split(";")).map(pair -> hex(system, pair)).toList();
    }

    private static Hex hex(String system, String pair) {
        int q = Integer.parseInt(pair.split(" ")[0]);
        int second = Integer.parseInt(pair.split(" ")[1]);
        return switch (system) {
            case "odd-q" -> new Hex(q + 1 + MARGIN, second + 1 + MARGIN);
            case "even-q" -> new Hex(q + 1 + MARGIN, second + 1 + MARGIN - Math.floorMod(q, 2));
            default -> Hex.axial(q + 1 + MARGIN, second + new Hex(1 + MARGIN, 1 + MARGIN).slant());
        };
    }
}

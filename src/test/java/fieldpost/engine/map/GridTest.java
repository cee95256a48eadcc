package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GridTest {
    private final Grid grid = new Grid(12, 12);

    private Hex hex(String label) {
        return grid.read(label).orElseThrow();
    }

    private List<String> labels(List<Hex> hexes) {
        return hexes.stream().map(grid::label).toList();
    }

    @Test
    void alongAHexsideALineTakesTheHigherRowThenColumn() {
        assertThat(labels(grid.line(List.of(hex("0105"), hex("0505")))))
                .containsExactly("0105", "0205", "0305", "0405", "0505");
        assertThat(labels(grid.line(List.of(hex("0205"), hex("0405"))))).containsExactly("0205", "0306", "0405");
        assertThat(labels(grid.line(List.of(hex("0101"), hex("0202"))))).containsExactly("0101", "0102", "0202");
        assertThat(labels(grid.line(List.of(hex("0212"), hex("0412"))))).containsExactly("0212", "0312", "0412");
    }

    @Test
    void anOutlineHoldsItsEdgeAndInside() {
        Area area = grid.outline(List.of(hex("0202"), hex("0902"), hex("0909"), hex("0209")));

        assertThat(area)
                .contains(hex("0202"), hex("0905"), hex("0505"))
                .doesNotContain(hex("0105"), hex("1005"), hex("0511"));
    }

    @Test
    void anyAreaIsTheSumOfItsRectangles() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Area area = Area.of(
                    grid.whole().stream().filter(hex -> random.nextInt(5) > 0).toList());

            assertThat(area.rectangles().stream()
                            .map(part -> Area.rectangle(part.topLeft(), part.bottomRight()))
                            .reduce(Area.NONE, Area::plus))
                    .isEqualTo(area);
        }
        assertThat(grid.label(Area.rectangle(hex("0806"), hex("0101")))).isEqualTo("0101-0806");
    }

    @Test
    void crossFireBeginsAtExactly120Degrees() {
        Hex target = hex("0505");

        assertThat(target.liesBetween(target.neighbour(0), target.neighbour(2))).isTrue();
        assertThat(target.liesBetween(
                        target.neighbour(0), target.neighbour(2).neighbour(2).neighbour(1)))
                .isFalse();
    }

    @Test
    void aPathGoesRoundWhatIsBarredOrAsNearAsItCan() {
        PathFinder.StepCost walled = (from, to) -> to.column() == 3 && to.row() < 4 ? PathFinder.BARRED : 2;
        PathFinder.StepCost shut = (from, to) -> to.column() == 3 ? PathFinder.BARRED : 2;

        assertThat(PathFinder.cheapest(grid, hex("0101"), Area.of(hex("0501")), 1, walled))
                .hasSize(8)
                .contains(hex("0304"))
                .endsWith(hex("0501"));
        assertThat(labels(PathFinder.cheapest(grid, hex("0101"), Area.of(hex("0501")), 1, shut)))
                .containsExactly("0201");
    }
}

package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.yaml.StockGround;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexsideSightTest {
    private static final HexsideKind HEDGE = StockGround.KINDS.hexside("hedge").orElseThrow();
    private static final double HAIR = 1e-5;

    private static HexMap hedged(HexMap ground, List<Hexside> hedges) {
        Grid grid = ground.grid();
        List<Hex> printed = grid.whole().stream()
                .sorted(Comparator.comparingInt(grid::index))
                .toList();
        return new HexMap(
                grid,
                Collections.nCopies(printed.size(), StockTerrain.OPEN),
                printed.stream().map(ground::height).toList(),
                List.of(),
                List.of(),
                new MapFeatures(
                        List.of(),
                        List.of(),
                        Area.NONE,
                        Area.NONE,
                        Area.NONE,
                        new Hexsides(grid, Map.of(HEDGE, hedges)),
                        ""));
    }

    private static Stream<Hexside> sidesOf(Grid grid) {
        return grid.whole().stream()
                .flatMap(hex -> hex.neighbours().stream().filter(grid::contains).map(next -> new Hexside(hex, next)))
                .distinct();
    }

    /** By plain geometry: whether the line, moved a little to one hand, cuts a hedge below its top. */
    private static boolean isCut(HexMap map, Hex from, Hex to, double aside) {
        double east = to.x() - from.x();
        double south = to.y() - from.y();
        double x = from.x() - aside * south;
        double y = from.y() + aside * east;
        return map.hexsides().of(HEDGE).stream().anyMatch(side -> {
            Hex one = side.one();
            Hex other = side.other();
            double acrossX = other.x() - one.x();
            double acrossY = other.y() - one.y();
            double toMiddleX = one.x() + acrossX / 2 - x;
            double toMiddleY = one.y() + acrossY / 2 - y;
            double share = (toMiddleX * acrossX + toMiddleY * acrossY) / (east * acrossX + south * acrossY);
            double offMiddle = Math.hypot(share * east - toMiddleX, share * south - toMiddleY);
            double line = map.height(from) + 0.1 + share * (map.height(to) - map.height(from));
            return Collections.disjoint(List.of(one, other), List.of(from, to))
                    && share > 0
                    && share < 1
                    && offMiddle < 0.5 / Math.sqrt(3)
                    && Math.max(map.height(one), map.height(other)) + 1 > line + 1e-3;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void amongRandomHedgesSightIsTheSameBothWaysAndAsGeometryHasIt(int seed) {
        Random random = new Random(seed);
        HexMap ground = Maps.random(random, 8 + seed, 13 - seed);
        HexMap map = hedged(
                ground,
                sidesOf(ground.grid()).filter(side -> random.nextInt(7) == 0).toList());
        LineOfSight sight = LineOfSight.over(map);
        LineOfSight bare = LineOfSight.over(hedged(ground, List.of()));
        int hidden = 0;
        for (Hex from : map.whole()) {
            for (Hex to : map.whole().where(hex -> bare.isClear(from, hex))) {
                boolean isClear = sight.isClear(from, to);
                assertThat(sight.isClear(to, from)).as("%s and %s", from, to).isEqualTo(isClear);
                if (!(map.grid().isEdge(from) && map.grid().isEdge(to))) {
                    assertThat(isCut(map, from, to, HAIR) && isCut(map, from, to, -HAIR))
                            .as("%s to %s", from, to)
                            .isEqualTo(!isClear);
                }
                hidden += isClear ? 0 : 1;
            }
        }
        assertThat(hidden).isGreaterThan(100);
    }

    @Test
    void noLineSlipsThroughAnUnbrokenHedgeOrRoundItsEnds() {
        HexMap flat = Maps.flat(10, 7);
        LineOfSight sight = LineOfSight.over(hedged(
                flat,
                sidesOf(flat.grid())
                        .filter(side -> side.one().column() == 5 && side.other().column() == 6)
                        .toList()));
        for (Hex from : flat.whole().where(hex -> hex.column() < 5)) {
            assertThat(sight.from(from)).allMatch(seen -> seen.column() <= 6).anyMatch(seen -> seen.column() == 6);
        }
    }
}

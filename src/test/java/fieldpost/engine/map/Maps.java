package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Maps for tests. */
final class Maps {
    private Maps() {}

    static HexMap random(Random random, int columns, int rows) {
        List<Terrain> terrain = Stream.generate(() -> random.nextInt(6) == 0 ? StockTerrain.WOODS : StockTerrain.OPEN)
                .limit((long) columns * rows)
                .toList();
        List<Integer> heights = Stream.generate(() -> Math.max(0, random.nextInt(12) - 8))
                .limit((long) columns * rows)
                .toList();
        return new HexMap(new Grid(columns, rows), terrain, heights, List.of(), List.of());
    }

    static HexMap flat(int columns, int rows, Hex... woods) {
        Grid grid = new Grid(columns, rows);
        List<Terrain> terrain = new ArrayList<>(Collections.nCopies(columns * rows, StockTerrain.OPEN));
        Arrays.stream(woods).forEach(hex -> terrain.set(grid.index(hex), StockTerrain.WOODS));
        return new HexMap(grid, terrain, Collections.nCopies(columns * rows, 0), List.of(), List.of());
    }
}

package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.List;
import java.util.Random;

/** For every third random battle, lines of hexsides of all kinds, one of them its own. */
final class RandomGround {
    private static final Grid GRID = new Grid(RandomBattle.COLUMNS, RandomBattle.ROWS);
    private static final List<String> KINDS = List.of("stream", "river", "hedge", "wall", "cliff", "bocage");

    private final Random random;
    private final String hexsides;

    RandomGround(long number) {
        random = new Random(
                Seed.ofPhrase("ground " + number).draw(0, new RollKey("ground", "", "", ""), 0, Integer.MAX_VALUE));
        hexsides = number % 3 == 0
                ? KINDS.stream().map(kind -> kind + ": " + line()).collect(joining(", ", "  hexsides: {", "}\n"))
                : "";
    }

    /** The western rim of a patch of hexes. */
    private List<List<String>> line() {
        Hex middle = new Hex(4 + random.nextInt(GRID.columns() - 6), 1 + random.nextInt(GRID.rows()));
        List<Hex> patch = GRID.within(middle, 1 + random.nextInt(4));
        return patch.stream()
                .filter(hex -> hex.column() <= middle.column())
                .flatMap(hex -> hex.neighbours().stream()
                        .filter(next -> GRID.contains(next) && !patch.contains(next))
                        .map(next -> List.of(GRID.label(hex), GRID.label(next))))
                .toList();
    }

    /** For the top of the file. */
    String keys() {
        return hexsides.isEmpty() ? "" : "hexside-kinds: {bocage: {stands: 1, foot: 1, tracked: 4, wheeled: road}}\n";
    }

    /** For its map. */
    String hexsides() {
        return hexsides;
    }
}

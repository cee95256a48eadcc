package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.List;
import java.util.Random;

/** For some random battles, lines of hexsides of all kinds, one of them their own; for others mist, or a night with star shells. */
final class RandomGround {
    private static final Grid GRID = new Grid(RandomBattle.COLUMNS, RandomBattle.ROWS);
    private static final List<String> KINDS = List.of("stream", "river", "hedge", "wall", "cliff", "bocage");

    private final Random random;
    private final String hexsides;
    private final String light;
    private final boolean isDark;

    RandomGround(long number) {
        random = new Random(
                Seed.ofPhrase("ground " + number).draw(0, new RollKey("ground", "", "", ""), 0, Integer.MAX_VALUE));
        isDark = number % 5 == 0;
        light = number % 4 == 1
                ? "visibility: {1: %d, %d: 7, 8: any}\n".formatted(1 + random.nextInt(4), 2 + random.nextInt(5))
                : "";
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
        return light
                + (hexsides.isEmpty()
                        ? ""
                        : "hexside-kinds: {bocage: {stands: 1, foot: 1, tracked: 4, wheeled: road}}\n");
    }

    boolean isDark() {
        return isDark;
    }

    /** One formation's for one turn. */
    String orders() {
        Hex aim = new Hex(5 + random.nextInt(15), 1 + random.nextInt(GRID.rows()));
        return isDark && random.nextInt(3) == 0 ? "artillery light " + GRID.label(aim) + " illum\n" : "";
    }

    /** For its map. */
    String hexsides() {
        return hexsides;
    }
}

package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** The minefields of a {@link RandomBattle}, and what its pioneers are told. Every other battle has none. */
final class RandomMines {
    private final Random random;
    private final boolean hasAny;
    private final Map<String, String> fields = new HashMap<>();

    RandomMines(long number) {
        random = new Random(
                Seed.ofPhrase("mines " + number).draw(0, new RollKey("battle", "", "", ""), 0, Integer.MAX_VALUE));
        hasAny = random.nextBoolean();
        // Blue's are scattered, and Red's are a belt that must be crossed.
        fields.put("blue", Stream.generate(() -> hex(7)).limit(8).collect(joining(" ")));
        int column = 13 + random.nextInt(3);
        fields.put("red", RandomBattle.label(column, 1) + "-" + RandomBattle.label(column, 8 + random.nextInt(9)));
    }

    private String hex(int firstColumn) {
        return RandomBattle.label(firstColumn + random.nextInt(6), 1 + random.nextInt(RandomBattle.ROWS));
    }

    /** With some more fields, which may be none. */
    String sideKeys(String side, String more) {
        return "    minefields: [%s]\n    mines: %d\n"
                .formatted(((hasAny ? fields.get(side) : "") + " " + more).strip(), hasAny ? 3 : 0);
    }

    /** Pioneers for the second company of a formation. */
    List<String> units(String mark, Function<Random, String> freeHex) {
        return hasAny
                ? List.of("{id: %sp, type: pioneer-platoon, hex: %s, company: %sy}"
                        .formatted(mark, freeHex.apply(random), mark))
                : List.of();
    }

    String orders(String mark, int turn) {
        if (!hasAny) {
            return "";
        } else if (turn == 0) {
            return "deploy mines at " + hex(10) + "\n";
        }
        String work = List.of("lay", "lay " + hex(8), "clear " + hex(8), "clear " + hex(11))
                .get(random.nextInt(4));
        return random.nextInt(4) == 0 ? "unit " + mark + (random.nextBoolean() ? "x " : "y ") + work + "\n" : "";
    }
}

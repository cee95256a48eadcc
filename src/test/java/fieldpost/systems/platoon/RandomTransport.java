package fieldpost.systems.platoon;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** The carriers of a {@link RandomBattle}, and who is told to get in and out. Every other battle has none. */
final class RandomTransport {
    private final Random random;
    private final boolean hasAny;

    RandomTransport(long number) {
        random = new Random(
                Seed.ofPhrase("transport " + number).draw(0, new RollKey("battle", "", "", ""), 0, Integer.MAX_VALUE));
        hasAny = random.nextBoolean();
    }

    /** Most battles with carriers allow riders. */
    String switches(String others) {
        return hasAny && random.nextInt(5) > 0 ? others.replace("no-riders: true", "no-riders: false") : others;
    }

    /** Two for the first company of a formation. */
    List<String> units(String mark, Function<Random, String> freeHex) {
        return Stream.of("t", "u")
                .filter(any -> hasAny)
                .map(id -> "{id: %s%s, type: %s, hex: %s, company: %sx}"
                        .formatted(
                                mark, id, random.nextInt(3) == 0 ? "half-track" : "truck", freeHex.apply(random), mark))
                .toList();
    }

    String orders(String mark) {
        String line = List.of(
                        "unit %s%d load %st".formatted(mark, random.nextInt(3), mark),
                        "unit " + mark + "t unload",
                        "unit " + mark + "x move "
                                + RandomBattle.label(5 + random.nextInt(15), 1 + random.nextInt(RandomBattle.ROWS)))
                .get(random.nextInt(3));
        return hasAny && random.nextInt(5) == 0 ? line + "\n" : "";
    }
}

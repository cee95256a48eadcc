package fieldpost.simulation.cases;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.orders.Line;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A case's dice. A line reads {@code [turn N] PURPOSE [ACTOR]: FACES}; any die that no line names shows 1. */
final class LoadedDice implements DiceSource {
    private static final Pattern LINE = Pattern.compile(
            "(?:turn (\\d{1,3}) +)?([a-z-]+)(?: +([^:]+?))? *: *(none|\\d{1,3}(?: +\\d{1,3})*) *(?:#.*)?");

    /** Its faces come in turn for each key, and then over again. With none, it must not be rolled. */
    private record Loaded(
            Line line,
            @Nullable String turn,
            String purpose,
            @Nullable String actor,
            List<Integer> faces) {
        boolean isFor(int now, RollKey key) {
            return (turn == null || Integer.parseInt(turn) == now)
                    && purpose.equals(key.purpose())
                    && (actor == null || actor.equals(key.actor()));
        }
    }

    private final List<Loaded> loaded;
    private final Set<Loaded> used = new HashSet<>();

    LoadedDice(List<Line> lines) {
        loaded = lines.stream()
                .filter(line -> !line.isBlank())
                .map(LoadedDice::read)
                .toList();
    }

    private static Loaded read(Line line) {
        Matcher parts = LINE.matcher(line.text().strip());
        if (!parts.matches()) {
            throw new ScenarioFault(
                    line.number(), "dice are written as in \"area-fire b1: 6 4\" or \"turn 2 initiative: 2\".");
        }
        return new Loaded(
                line,
                parts.group(1),
                parts.group(2),
                parts.group(3),
                Arrays.stream(parts.group(4).split(" +", -1))
                        .filter(face -> !face.equals("none"))
                        .map(Integer::valueOf)
                        .toList());
    }

    @Override
    public int draw(int turn, RollKey key, int count, int faces) {
        for (Loaded dice : loaded) {
            if (dice.isFor(turn, key)) {
                used.add(dice);
                if (dice.faces().isEmpty()) {
                    return 1;
                }
                int face = dice.faces().get(count % dice.faces().size());
                if (face < 1 || face > faces) {
                    throw new ScenarioFault(
                            dice.line().number(), "this die shows 1 to " + faces + ", not " + face + ".");
                }
                return face;
            }
        }
        return 1;
    }

    /** The lines whose dice were not rolled as they say. */
    List<String> failures() {
        return loaded.stream()
                .filter(dice -> used.contains(dice) == dice.faces().isEmpty())
                .map(dice -> "Line " + dice.line().number()
                        + (dice.faces().isEmpty()
                                ? ": this die must not be rolled, and was."
                                : ": no such die was rolled."))
                .toList();
    }
}

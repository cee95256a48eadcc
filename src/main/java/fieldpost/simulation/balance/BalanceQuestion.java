package fieldpost.simulation.balance;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.StrengthUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is being weighed: enough to word the answer without the scenario.
 *
 * @param rule the house rule that is played both on and off, if any
 */
public record BalanceQuestion(
        String title,
        List<Party> sides,
        List<String> places,
        StrengthUnit strength,
        @Nullable Rule rule) {
    /** Who writes a seat's orders. */
    public enum Player {
        COMPUTER("the computer"),
        EASY_COMPUTER("the easy computer"),
        GIVEN_ORDERS("the given orders"),
        STOCK_PLANS("the stock plans");

        private final String words;

        Player(String words) {
            this.words = words;
        }
    }

    /** A side. It has no players if it has no orders at all. */
    public record Party(String id, String name, List<Player> players) {}

    /** Who played each side, as a sentence. */
    public String cast() {
        return sides.stream()
                .map(side -> (side.players().isEmpty()
                                ? "nobody"
                                : Names.list(side.players(), player -> player.words, "and"))
                        + " for " + side.name())
                .collect(Collectors.joining(", and by ", "Played by ", "."));
    }

    /** The same by the sides' ids. */
    public Map<String, List<String>> players() {
        return bySide(side -> sides.get(side).players().stream().map(Names::of).toList());
    }

    /** By the sides' ids, in the scenario's order. */
    <T> Map<String, T> bySide(IntFunction<T> figure) {
        Map<String, T> figures = new LinkedHashMap<>();
        for (int side = 0; side < sides.size(); side++) {
            figures.put(sides.get(side).id(), figure.apply(side));
        }
        return figures;
    }

    /** The sides' ids and {@link SeriesSummary#DRAW}, with their names. */
    public Map<String, String> outcomes() {
        Map<String, String> names = bySide(side -> sides.get(side).name());
        names.put(SeriesSummary.DRAW, "Drawn");
        return names;
    }
}

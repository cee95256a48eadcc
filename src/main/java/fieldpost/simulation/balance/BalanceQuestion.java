package fieldpost.simulation.balance;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.StrengthUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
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
    public record Party(String id, String name, boolean hasPlans) {}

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

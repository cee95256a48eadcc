package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import java.util.List;

/** One number for each class of cover. */
public record ValuesByCover(int billiard, int open, int partlyProtective, int protective) {
    /** Stands for "any range". */
    public static final int ANY = 9999;

    /** What stands for a faulty row is never played with, since its fault is thrown in the end. */
    static ValuesByCover read(ScenarioEntry row, ScenarioFaults faults) {
        return faults.attempt(() -> read(row)).orElse(new ValuesByCover(0, 0, 0, 0));
    }

    private static ValuesByCover read(ScenarioEntry row) {
        List<Integer> numbers = row.items().stream()
                .map(item -> item.text().equalsIgnoreCase("any") ? ANY : item.number(-99, 99))
                .toList();
        if (numbers.size() != Cover.values().length) {
            throw row.fault(
                    "\"" + row.name() + "\" has four numbers: billiard, open, partly protective and protective.");
        }
        return new ValuesByCover(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
    }

    public int in(Cover cover) {
        return switch (cover) {
            case BILLIARD -> billiard;
            case OPEN -> open;
            case PARTLY_PROTECTIVE -> partlyProtective;
            case PROTECTIVE -> protective;
        };
    }
}

package fieldpost.systems.platoon.rules;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import java.util.List;

/** A value that changes in steps, as a shift does with range. */
public record BandedValue(List<Band> bands) {
    public record Band(int from, int value) {}

    static BandedValue read(ScenarioEntry table, ScenarioFaults faults) {
        List<Band> bands = faults.each(table.items(), pair -> {
            if (pair.items().size() != 2) {
                throw pair.fault("each entry of \"" + table.name() + "\" is a pair such as [4, -1].");
            }
            return new Band(
                    pair.items().get(0).number(0, 999), pair.items().get(1).number(-99, 99));
        });
        return new BandedValue(bands.stream().sorted(comparingInt(Band::from)).toList());
    }

    /** 0 below the first band. */
    public int at(int measure) {
        int value = 0;
        for (Band band : bands) {
            value = measure >= band.from() ? band.value() : value;
        }
        return value;
    }
}

package fieldpost.engine.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets one reading go on past a faulty unit, type or value, so that all that is wrong is told at once. */
public final class ScenarioFaults {
    /** A reading that has found so many stops. */
    public static final int MOST = 200;

    private final List<ScenarioFault> found = new ArrayList<>();

    private ScenarioFaults() {}

    /** If any fault is noted or thrown, the first is thrown with {@link ScenarioFault#all all} of them. */
    public static <T> T collecting(Function<ScenarioFaults, T> reading) {
        var faults = new ScenarioFaults();
        try {
            T read = reading.apply(faults);
            if (faults.found.isEmpty()) {
                return read;
            }
        } catch (ScenarioFault last) {
            faults.found.add(last);
        }
        ScenarioFault first = faults.found.remove(0);
        faults.found.forEach(first::addSuppressed);
        throw first;
    }

    public void note(ScenarioFault fault) {
        if (found.size() >= MOST) {
            throw fault;
        }
        found.add(fault);
    }

    /** Empty if it is faulty. */
    public <T> Optional<T> attempt(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (ScenarioFault fault) {
            note(fault);
            return Optional.empty();
        }
    }

    /** Those that are sound. */
    public <F, T> List<T> each(List<F> things, Function<F, T> reading) {
        List<T> sound = new ArrayList<>();
        things.forEach(thing -> attempt(() -> reading.apply(thing)).ifPresent(sound::add));
        return List.copyOf(sound);
    }
}

package fieldpost.files.sheets;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Asks the rule system what it has against the rows, and names each objection by the cell or row that it is about. */
final class ImportCheck {
    private final Map<YamlPath, Origin> origins = new HashMap<>();

    /** The units and types whose rows are faulty. To name one of them is not a second fault. */
    private final Set<String> faulty = new HashSet<>();

    /**
     * @param rank its place in the order of reading
     * @param defines the unit or type of its row; else empty
     * @param names the unit or type that its cell refers to; else empty
     */
    private record Origin(int rank, String place, String defines, String names) {}

    void item(YamlPath path, SheetRow row, String name, List<ScenarioKey> keys) {
        from(path, new Origin(origins.size(), row.place(), name, ""));
        for (ScenarioKey key : keys) {
            boolean refers = key.kind() == ScenarioKey.Kind.UNIT || key.kind() == ScenarioKey.Kind.UNIT_TYPE;
            row.cell(key)
                    .ifPresent(cell -> from(
                            path.then(key.name()),
                            new Origin(origins.size(), cell.place(), name, refers ? cell.text() : "")));
        }
    }

    void value(YamlPath path, String place) {
        from(path, new Origin(origins.size(), place, "", ""));
    }

    void withdraw(String name) {
        if (!name.isEmpty()) {
            faulty.add(Names.key(name));
        }
    }

    private void from(YamlPath path, Origin origin) {
        origins.put(new YamlPath(path.steps().stream().map(Names::key).toList()), origin);
    }

    List<String> objections(ScenarioEntry file, RuleSystem<?> system) {
        List<ScenarioFault> faults = origins.isEmpty() ? List.of() : faultsOf(file, system);
        Set<String> objections = new LinkedHashSet<>();
        for (ScenarioFault fault :
                faults.stream().sorted(comparingInt(this::rankOf)).toList()) {
            originOf(fault).ifPresent(origin -> {
                if (!faulty.contains(Names.key(origin.names()))) {
                    objections.add(origin.place() + ": " + fault.reason());
                }
                withdraw(origin.defines());
            });
        }
        if (faults.size() > ScenarioFaults.MOST) {
            objections.add("Checking stopped here, and there may be more.");
        }
        return List.copyOf(objections);
    }

    private int rankOf(ScenarioFault fault) {
        return originOf(fault).map(Origin::rank).orElse(0);
    }

    private Optional<Origin> originOf(ScenarioFault fault) {
        return fault.path().map(YamlPath::new).flatMap(this::originOf);
    }

    /** The cell or row that holds it. */
    private Optional<Origin> originOf(YamlPath path) {
        return origins.containsKey(path) || path.steps().isEmpty()
                ? Optional.ofNullable(origins.get(path))
                : originOf(path.parent());
    }

    /** The reading goes on past a faulty cell that its row can do without, and so finds the row's other faults. */
    private List<ScenarioFault> faultsOf(ScenarioEntry file, RuleSystem<?> system) {
        List<ScenarioFault> faults = new ArrayList<>();
        Predicate<ScenarioFault> noted =
                fault -> faults.size() < ScenarioFaults.MOST && originOf(fault).isPresent() && faults.add(fault);
        try {
            ScenarioFile.read(file.located(noted), new RuleSystems(List.of(system)));
        } catch (ScenarioFault first) {
            faults.addAll(first.all());
        }
        return faults;
    }
}

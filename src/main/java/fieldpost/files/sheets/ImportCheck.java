package fieldpost.files.sheets;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Asks the rule system what it has against the rows. It stops at its first fault and names a line, so each value from
 * a sheet gets a line of its own, and what is at fault is taken out before it is asked again.
 */
final class ImportCheck {
    private static final int FIRST_LINE = 1_000_000;
    private static final int MOST_READINGS = 40;

    private final Map<YamlPath, Integer> lines = new HashMap<>();
    private final List<Origin> origins = new ArrayList<>();

    /** Names that no longer stand in the scenario. Their absence is not a second fault. */
    private final Set<String> withdrawn = new HashSet<>();

    /** If it is {@code vital}, its row is taken out with it. */
    private record Origin(YamlPath path, String place, String name, boolean vital) {}

    void item(YamlPath path, SheetRow row, String name, List<ScenarioKey> keys) {
        from(path, row.place(), name, false);
        keys.forEach(key -> row.cell(key)
                .ifPresent(cell -> from(
                        path.then(key.name()),
                        cell.place(),
                        "",
                        key.required() || key.kind() == ScenarioKey.Kind.HEX)));
    }

    void value(YamlPath path, String place) {
        from(path, place, "", false);
    }

    /** One of a row of values, which means nothing without it. */
    void part(YamlPath path, String place) {
        from(path, place, "", true);
    }

    void withdraw(String name) {
        withdrawn.add(Names.key(name));
    }

    private void from(YamlPath path, String place, String name, boolean vital) {
        lines.put(keyed(path), FIRST_LINE + origins.size());
        origins.add(new Origin(keyed(path), place, name, vital));
    }

    private static YamlPath keyed(YamlPath path) {
        return new YamlPath(path.steps().stream().map(Names::key).toList());
    }

    List<String> objections(ScenarioEntry file, RuleSystem<?> system) {
        Set<String> objections = new LinkedHashSet<>();
        ScenarioEntry rest = numbered(file, YamlPath.of(), 0);
        boolean turned = false;
        for (int reading = 0; reading < MOST_READINGS; reading++) {
            Optional<ScenarioFault> fault = origins.isEmpty() ? Optional.empty() : firstFault(rest, system);
            if (fault.isPresent() && fault.get().line() >= FIRST_LINE) {
                int line = fault.get().line();
                Origin origin = origins.get(line - FIRST_LINE);
                if (!followsFromAnother(fault.get().reason())) {
                    objections.add(origin.place() + ": " + fault.get().reason());
                }
                int culprit = origin.vital() ? lineOfRow(origin, line) : line;
                withdraw(origins.get(culprit - FIRST_LINE).name());
                rest = without(rest, entry -> entry.line() == culprit);
            } else if (fault.isPresent() && !turned) {
                rest = withOtherFaultsAside(rest);
                turned = true;
            } else {
                return List.copyOf(objections);
            }
        }
        objections.add("Checking stopped here, and there may be more.");
        return List.copyOf(objections);
    }

    private int lineOfRow(Origin origin, int otherwise) {
        return lines.getOrDefault(origin.path().parent(), otherwise);
    }

    private boolean followsFromAnother(String cause) {
        return Pattern.compile("no [a-z ]*\"([^\"]+)\"")
                .matcher(cause)
                .results()
                .anyMatch(name -> withdrawn.contains(Names.key(name.group(1))));
    }

    private static Optional<ScenarioFault> firstFault(ScenarioEntry file, RuleSystem<?> system) {
        try {
            ScenarioFile.read(file, new RuleSystems(List.of(system)));
            return Optional.empty();
        } catch (ScenarioFault fault) {
            return Optional.of(fault);
        }
    }

    /** A fault that is no row's may hide those that are: an objective with no place, or a first side with no units. */
    private static ScenarioEntry withOtherFaultsAside(ScenarioEntry file) {
        List<ScenarioEntry> members = new ArrayList<>();
        for (ScenarioEntry member : file.children()) {
            if (Names.key(member.name()).equals("sides")) {
                List<ScenarioEntry> sides = new ArrayList<>(member.children());
                Collections.reverse(sides);
                members.add(EntryLookup.holding(member, sides));
            } else if (!Set.of("victory", "orders").contains(Names.key(member.name()))) {
                members.add(member);
            }
        }
        return without(
                EntryLookup.holding(file, members),
                entry -> entry.name().equals("variants") || entry.name().equals("companies"));
    }

    private ScenarioEntry numbered(ScenarioEntry entry, YamlPath path, int inherited) {
        int line = lines.getOrDefault(path, inherited);
        List<ScenarioEntry> children = new ArrayList<>();
        for (ScenarioEntry child : entry.children()) {
            Object step = entry.shape() == ScenarioEntry.Shape.LIST ? children.size() : Names.key(child.name());
            children.add(numbered(child, path.then(step), line));
        }
        return new ScenarioEntry(entry.name(), line, line, entry.shape(), entry.value(), children);
    }

    private static ScenarioEntry without(ScenarioEntry entry, Predicate<ScenarioEntry> unwanted) {
        return EntryLookup.holding(
                entry,
                entry.children().stream()
                        .filter(unwanted.negate())
                        .map(child -> without(child, unwanted))
                        .toList());
    }
}

package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.ScenarioFile;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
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
final class Trial {
    private static final int FIRST_LINE = 1_000_000;
    private static final int MOST_READINGS = 40;

    private final Map<Trail, Integer> lines = new HashMap<>();
    private final List<Origin> origins = new ArrayList<>();

    /** Names that no longer stand in the scenario. Their absence is not a second fault. */
    private final Set<String> withdrawn = new HashSet<>();

    /** If it is {@code vital}, its row is taken out with it. */
    private record Origin(Trail trail, String place, String name, boolean vital) {}

    void item(Trail trail, SheetRow row, String name, List<Key> keys) {
        from(trail, row.place(), name, false);
        keys.forEach(key -> row.cell(key)
                .ifPresent(cell ->
                        from(trail.then(key.name()), cell.place(), "", key.required() || key.kind() == Key.Kind.HEX)));
    }

    void value(Trail trail, String place) {
        from(trail, place, "", false);
    }

    /** One of a row of values, which means nothing without it. */
    void part(Trail trail, String place) {
        from(trail, place, "", true);
    }

    void withdraw(String name) {
        withdrawn.add(Names.key(name));
    }

    private void from(Trail trail, String place, String name, boolean vital) {
        lines.put(keyed(trail), FIRST_LINE + origins.size());
        origins.add(new Origin(keyed(trail), place, name, vital));
    }

    private static Trail keyed(Trail trail) {
        return new Trail(trail.steps().stream().map(Names::key).toList());
    }

    List<String> objections(Entry file, RuleSystem<?> system) {
        Set<String> objections = new LinkedHashSet<>();
        Entry rest = numbered(file, Trail.of(), 0);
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
        return lines.getOrDefault(origin.trail().parent(), otherwise);
    }

    private boolean followsFromAnother(String cause) {
        return Pattern.compile("no [a-z ]*\"([^\"]+)\"")
                .matcher(cause)
                .results()
                .anyMatch(name -> withdrawn.contains(Names.key(name.group(1))));
    }

    private static Optional<ScenarioFault> firstFault(Entry file, RuleSystem<?> system) {
        try {
            ScenarioFile.read(file, new RuleSystems(List.of(system)));
            return Optional.empty();
        } catch (ScenarioFault fault) {
            return Optional.of(fault);
        }
    }

    /** A fault that is no row's may hide those that are: an objective with no place, or a first side with no units. */
    private static Entry withOtherFaultsAside(Entry file) {
        List<Entry> members = new ArrayList<>();
        for (Entry member : file.children()) {
            if (Names.key(member.name()).equals("sides")) {
                List<Entry> sides = new ArrayList<>(member.children());
                Collections.reverse(sides);
                members.add(Entries.holding(member, sides));
            } else if (!Set.of("victory", "orders").contains(Names.key(member.name()))) {
                members.add(member);
            }
        }
        return without(
                Entries.holding(file, members),
                entry -> entry.name().equals("variants") || entry.name().equals("companies"));
    }

    private Entry numbered(Entry entry, Trail trail, int inherited) {
        int line = lines.getOrDefault(trail, inherited);
        List<Entry> children = new ArrayList<>();
        for (Entry child : entry.children()) {
            Object step = entry.shape() == Entry.Shape.LIST ? children.size() : Names.key(child.name());
            children.add(numbered(child, trail.then(step), line));
        }
        return new Entry(entry.name(), line, line, entry.shape(), entry.value(), children);
    }

    private static Entry without(Entry entry, Predicate<Entry> unwanted) {
        return Entries.holding(
                entry,
                entry.children().stream()
                        .filter(unwanted.negate())
                        .map(child -> without(child, unwanted))
                        .toList());
    }
}

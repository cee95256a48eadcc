package fieldpost.simulation;

import fieldpost.engine.Entry;
import fieldpost.engine.MapReader;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.engine.Setup;
import fieldpost.format.ScenarioFile;
import fieldpost.format.TextFile;
import fieldpost.format.Yaml;
import fieldpost.orders.Line;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes a scenario of a case's short forms. Its sides are blue and red. */
final class CaseScenario {
    private static final List<String> SIDES = List.of("blue", "red");
    private static final List<String> OWN_KEYS = List.of(
            "case",
            "units",
            "blue",
            "red",
            "orders",
            "rulings",
            "dice",
            "expect",
            "map",
            "height",
            "nobody",
            "deploy",
            "formations");

    private CaseScenario() {}

    static String folder(RuleSystem<?> system) {
        return "systems/" + system.key() + "/cases/";
    }

    static Setup<?> of(Entry written, RuleSystems systems) {
        Entry source = TextFile.bundled(folder(systems.of(written)) + "defaults.yaml")
                .map(defaults -> Yaml.read("the defaults", defaults).overlaidWith(written))
                .orElse(written);
        int line = source.line();
        List<Entry> map = new ArrayList<>(List.of(source.get("map").renamed("terrain")));
        Stream.concat(Stream.of("height"), MapReader.LISTS.stream())
                .flatMap(key -> source.find(key).stream())
                .forEach(map::add);
        List<Entry> keys = new ArrayList<>(source.members().stream()
                .filter(member -> !OWN_KEYS.contains(member.name()) && !MapReader.LISTS.contains(member.name()))
                .toList());
        keys.add(text("format", line, "1"));
        keys.add(keys("map", line, map));
        keys.add(list(
                "sides", line, SIDES.stream().map(side -> side(source, side)).toList()));
        return ScenarioFile.read(keys("the case", line, keys), systems);
    }

    /** A unit is a line: side, formation, id, type, hex, and any other fields as key=value. */
    private static Entry side(Entry source, String side) {
        Map<String, List<Entry>> formations = new LinkedHashMap<>();
        for (Line line : source.get("units").lines().stream()
                .filter(each -> !each.isBlank())
                .toList()) {
            List<String> words =
                    List.of(line.text().replaceAll("#.*", "").strip().split("\\s+", -1));
            if (words.size() < 5 || !SIDES.contains(words.get(0))) {
                throw new ScenarioFault(
                        line.number(), "a unit is written as in \"blue first b1 rifle-platoon 0102 mode=move\".");
            }
            if (words.get(0).equals(side)) {
                formations
                        .computeIfAbsent(words.get(1), id -> new ArrayList<>())
                        .add(unit(line.number(), words.subList(2, words.size())));
            }
        }
        if (formations.isEmpty()) {
            formations.put(
                    side + "-rear",
                    List.of(unit(
                            source.line(), List.of(source.get("nobody").text().split(" ", -1)))));
        }
        List<Entry> keys = new ArrayList<>(source.members(side));
        keys.add(text("id", source.line(), side));
        keys.add(list(
                "formations",
                source.line(),
                formations.entrySet().stream()
                        .map(formation -> keys(
                                "formations",
                                source.line(),
                                formation(source, formation.getKey(), formation.getValue())))
                        .toList()));
        return keys(side, source.line(), keys);
    }

    private static List<Entry> formation(Entry source, String id, List<Entry> units) {
        List<Entry> keys = new ArrayList<>(List.of(text("id", source.line(), id), list("units", source.line(), units)));
        source.find("formations").ifPresent(all -> keys.addAll(all.members(id)));
        source.find("deploy").flatMap(areas -> areas.find(id)).ifPresent(area -> keys.add(area.renamed("deploy")));
        return keys;
    }

    private static Entry unit(int line, List<String> words) {
        List<Entry> fields = new ArrayList<>(List.of(
                text("id", line, words.get(0)),
                text("type", line, words.get(1)),
                text("hex", line, words.get(2).equals("-") ? "" : words.get(2))));
        for (String field : words.subList(3, words.size())) {
            String[] pair = field.split("=", 2);
            fields.add(text(pair[0], line, pair.length == 2 ? pair[1] : "true"));
        }
        return keys("units", line, fields);
    }

    private static Entry text(String name, int line, String value) {
        return new Entry(name, line, line, Entry.Shape.TEXT, value, List.of());
    }

    private static Entry list(String name, int line, List<Entry> items) {
        return new Entry(name, line, line, Entry.Shape.LIST, "", items);
    }

    private static Entry keys(String name, int line, List<Entry> members) {
        return new Entry(name, line, line, Entry.Shape.KEYS, "", members);
    }
}

package fieldpost.simulation.cases;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Line;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes a scenario of a case's short forms. Its sides are blue and red. */
public final class CaseScenario {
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

    public static GameSetup<?> of(ScenarioEntry written, RuleSystems systems) {
        ScenarioEntry source = TextFile.bundled(folder(systems.of(written)) + "defaults.yaml")
                .map(defaults -> YamlReader.read("the defaults", defaults).overlaidWith(written))
                .orElse(written);
        int line = source.line();
        List<ScenarioEntry> map = new ArrayList<>(List.of(source.get("map").renamed("terrain")));
        Stream.concat(Stream.of("height"), MapReader.LISTS.stream())
                .flatMap(key -> source.find(key).stream())
                .forEach(map::add);
        List<ScenarioEntry> keys = new ArrayList<>(source.members().stream()
                .filter(member -> !OWN_KEYS.contains(member.name()) && !MapReader.LISTS.contains(member.name()))
                .toList());
        keys.add(text("format", line, "1"));
        keys.add(keys("map", line, map));
        keys.add(list(
                "sides", line, SIDES.stream().map(side -> side(source, side)).toList()));
        return ScenarioFile.read(keys("the case", line, keys), systems);
    }

    /** A unit is a line: side, formation, id, type, hex, and any other fields as key=value. */
    private static ScenarioEntry side(ScenarioEntry source, String side) {
        Map<String, List<ScenarioEntry>> formations = new LinkedHashMap<>();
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
        List<ScenarioEntry> keys = new ArrayList<>(source.members(side));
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

    private static List<ScenarioEntry> formation(ScenarioEntry source, String id, List<ScenarioEntry> units) {
        List<ScenarioEntry> keys =
                new ArrayList<>(List.of(text("id", source.line(), id), list("units", source.line(), units)));
        source.find("formations").ifPresent(all -> keys.addAll(all.members(id)));
        source.find("deploy").flatMap(areas -> areas.find(id)).ifPresent(area -> keys.add(area.renamed("deploy")));
        return keys;
    }

    private static ScenarioEntry unit(int line, List<String> words) {
        List<ScenarioEntry> fields = new ArrayList<>(List.of(
                text("id", line, words.get(0)),
                text("type", line, words.get(1)),
                text("hex", line, words.get(2).equals("-") ? "" : words.get(2))));
        for (String field : words.subList(3, words.size())) {
            String[] pair = field.split("=", 2);
            fields.add(text(pair[0], line, pair.length == 2 ? pair[1] : "true"));
        }
        return keys("units", line, fields);
    }

    private static ScenarioEntry text(String name, int line, String value) {
        return new ScenarioEntry(name, line, line, ScenarioEntry.Shape.TEXT, value, List.of());
    }

    private static ScenarioEntry list(String name, int line, List<ScenarioEntry> items) {
        return new ScenarioEntry(name, line, line, ScenarioEntry.Shape.LIST, "", items);
    }

    private static ScenarioEntry keys(String name, int line, List<ScenarioEntry> members) {
        return new ScenarioEntry(name, line, line, ScenarioEntry.Shape.KEYS, "", members);
    }
}

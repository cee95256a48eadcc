package fieldpost.engine;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RulePreset;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.scenario.Seat;
import java.time.LocalTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the parts of a scenario that are the same for every rule system. */
final class ScenarioReader {
    private static final int FORMAT = 1;
    private static final int MOST_TURNS = 999;
    private static final int MOST_UNITS = 5_000;
    private static final int MOST_FORMATIONS = 100;
    private static final int MOST_POINTS = 10_000;
    private static final int USUAL_TURNS = 20;
    private static final List<String> RESERVED = List.of("referee", "draw");

    private final RuleSystem<?> system;
    private final ScenarioKeys keys;
    private final Set<String> seatIds = new HashSet<>();

    ScenarioReader(RuleSystem<?> system) {
        this.system = system;
        this.keys = system.scenarioKeys();
    }

    Scenario read(ScenarioEntry file, ScenarioFaults faults) {
        file.allowing(keys(
                keys.scenario(),
                "format",
                "title",
                "description",
                "system",
                "start",
                "turns",
                "night",
                "rules",
                GroundKindsReader.TERRAIN,
                GroundKindsReader.HEXSIDES,
                "map",
                "sides",
                "victory",
                "orders"));
        if (file.get("format").number(0, 999) != FORMAT) {
            throw file.get("format")
                    .fault("this Fieldpost reads format " + FORMAT + ", not "
                            + file.get("format").text() + ".");
        }
        HexMap map = MapReader.read(file.get("map"), GroundKindsReader.read(file));
        if (!map.hexsides().isEmpty() && !ScenarioKey.names(keys.scenario()).contains(GroundKindsReader.HEXSIDES)) {
            throw file.get("map")
                    .get("hexsides")
                    .fault("the " + system.key() + " system has no rules for hexsides. Remove them from the map.");
        }
        List<Scenario.Side> sides =
                file.get("sides").items().stream().map(this::side).toList();
        if (sides.size() != 2) {
            throw file.get("sides").fault("a scenario has two sides, not " + sides.size() + ".");
        }
        requireFewEnoughUnits(file.get("sides"), sides);
        List<VocabularyTerm> seats =
                Scenario.seatsOf(sides).stream().map(Seat::term).toList();
        RuleCatalogue catalogue = system.catalogue(file);
        ScenarioClock timetable = timetable(file);
        return new Scenario(
                file.label("title", "Untitled battle"),
                file.text("description", ""),
                timetable,
                catalogue,
                file.find("rules").map(rules -> switches(rules, catalogue)).orElse(catalogue.switches(RulePreset.FULL)),
                map,
                sides,
                file.find("victory")
                        .flatMap(victory -> faults.attempt(() -> objectives(victory, map, timetable.turns())))
                        .orElse(List.of()),
                file.find("orders")
                        .flatMap(orders -> faults.attempt(() -> stockOrders(orders, seats)))
                        .orElse(OrderFile.EMPTY),
                system.strength(),
                file);
    }

    private static void requireFewEnoughUnits(ScenarioEntry source, List<Scenario.Side> sides) {
        int units = sides.stream()
                .flatMap(side -> side.formations().stream())
                .mapToInt(formation -> formation
                        .source()
                        .find("units")
                        .map(list -> list.children().size())
                        .orElse(0))
                .sum();
        if (units > MOST_UNITS) {
            throw source.fault("a scenario may have 5,000 units, and this one has " + units + ".");
        }
    }

    private static OrderFile stockOrders(ScenarioEntry orders, List<VocabularyTerm> seats) {
        if (orders.value().length() > Submission.LONGEST) {
            throw orders.fault("the orders in a scenario may be 256 KB long, and these are longer.");
        }
        return OrderFile.of(orders.lines(), seats);
    }

    private ScenarioClock timetable(ScenarioEntry file) {
        return new ScenarioClock(
                file.find("start").map(ScenarioEntry::time).orElse(LocalTime.of(8, 0)),
                system.minutesPerTurn(),
                file.number("turns", 1, MOST_TURNS, USUAL_TURNS),
                file.find("night").map(ScenarioReader::night).orElse(null),
                file.find("visibility").map(ScenarioReader::visibility).orElse(Collections.emptyNavigableMap()));
    }

    private static NavigableMap<Integer, Integer> visibility(ScenarioEntry entry) {
        if (entry.shape() == ScenarioEntry.Shape.LIST) {
            throw entry.fault("\"visibility\" gives hexes from which turns on, such as {1: 2, 4: 6, 6: any}.");
        }
        NavigableMap<Integer, Integer> bands = new TreeMap<>();
        for (ScenarioEntry band :
                entry.shape() == ScenarioEntry.Shape.TEXT ? List.of(entry.renamed("1")) : entry.members()) {
            int hexes = band.text().equalsIgnoreCase("any")
                    ? ScenarioClock.ANY_RANGE
                    : TypedNumbers.whole(band.text())
                            .filter(number -> number >= 0)
                            .orElseThrow(() -> band.fault(
                                    "visibility is a number of hexes, or any; not \"" + band.text() + "\"."));
            bands.put(band.key().number(0, MOST_TURNS), hexes);
        }
        return Collections.unmodifiableNavigableMap(bands);
    }

    private static ScenarioClock.Night night(ScenarioEntry night) {
        List<ScenarioEntry> times = night.shape() == ScenarioEntry.Shape.KEYS
                ? List.of(night.allowing("from", "to").get("from"), night.get("to"))
                : night.parts("(?:[\\s,–-]|to)+");
        if (times.size() != 2) {
            throw night.fault("\"night\" must be two times, such as [21:00, 05:00].");
        }
        return new ScenarioClock.Night(times.get(0).time(), times.get(1).time());
    }

    private static RuleSwitches switches(ScenarioEntry rules, RuleCatalogue catalogue) {
        rules.allowing(both(catalogue.rules().stream().map(Rule::key).toList(), "preset"));
        RulePreset preset = rules.choice("preset", RulePreset.FULL);
        for (Rule rule : catalogue.rules()) {
            if (!rule.hasSwitch()
                    && !rules.find(rule.key()).map(ScenarioEntry::flag).orElse(true)) {
                throw rules.get(rule.key()).fault(rule.key() + " is part of the base game and cannot be switched off.");
            }
        }
        List<String> displaced = catalogue.rules().stream()
                .filter(rule -> rules.flag(rule.key()))
                .flatMap(rule -> rule.conflicts().stream())
                .toList();
        RuleSwitches switches = catalogue.switches(rule -> rules.find(rule.key())
                .map(ScenarioEntry::flag)
                .orElse(preset.turnsOn(rule) && !displaced.contains(rule.key())));
        List<String> conflicts = catalogue.conflicts(switches);
        if (!conflicts.isEmpty()) {
            throw rules.fault(conflicts.get(0));
        }
        return switches;
    }

    private Scenario.Side side(ScenarioEntry side) {
        side.allowing(keys(keys.side(), "id", "name", "briefing", "formations"));
        String id = seatId(side.get("id"));
        List<Scenario.Formation> formations =
                side.get("formations").items().stream().map(this::formation).toList();
        if (formations.size() > MOST_FORMATIONS) {
            throw side.fault("a side may have " + MOST_FORMATIONS + " formations, and " + id + " has "
                    + formations.size() + ".");
        }
        if (formations.isEmpty()) {
            throw side.fault("the side " + id + " needs at least one formation.");
        }
        return new Scenario.Side(id, side.label("name", id), side.text("briefing", ""), formations, side);
    }

    private Scenario.Formation formation(ScenarioEntry formation) {
        formation.allowing(keys(keys.formation(), "id", "name", "units"));
        String id = seatId(formation.get("id"));
        return new Scenario.Formation(id, formation.label("name", id), formation);
    }

    /** A seat's id goes into file names and links. */
    private String seatId(ScenarioEntry entry) {
        String id = entry.id();
        if (id.contains("/") || id.contains(".")) {
            throw entry.fault("the id of a side or formation can have no / or full stop; change \"" + id + "\".");
        }
        if (RESERVED.contains(Names.key(id))) {
            throw entry.fault("\"" + id + "\" cannot be the id of a side or formation; choose another.");
        }
        if (!seatIds.add(Names.key(id))) {
            throw entry.fault("the id \"" + id + "\" is used twice; each side and formation needs its own.");
        }
        return id;
    }

    private List<Objective> objectives(ScenarioEntry victory, HexMap map, int turns) {
        return victory.allowing(keys(keys.victory(), "objectives")).items("objectives").stream()
                .map(objective -> new Objective(
                        place(
                                objective
                                        .allowing(keys(keys.objective(), "place", "points"))
                                        .get("place"),
                                map),
                        objective.number(
                                "points",
                                0,
                                MOST_POINTS,
                                objective.find("each-turn").isPresent() ? 0 : 1),
                        objective.number("by", 1, turns, turns),
                        objective.number("each-turn", 0, MOST_POINTS, 0)))
                .toList();
    }

    private static Place place(ScenarioEntry name, HexMap map) {
        return map.places().stream()
                .filter(place -> Names.same(place.name(), name.text()))
                .findFirst()
                .orElseThrow(() -> name.fault("the map has no place \"" + name.text() + "\"."
                        + Names.suggestion(
                                name.text(),
                                map.places().stream().map(Place::name).toList())));
    }

    private static List<String> keys(List<ScenarioKey> systems, String... common) {
        return both(ScenarioKey.names(systems), common);
    }

    private static List<String> both(List<String> some, String... more) {
        return Stream.concat(some.stream(), Stream.of(more)).toList();
    }
}

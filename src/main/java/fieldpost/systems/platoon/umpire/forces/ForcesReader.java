package fieldpost.systems.platoon.umpire.forces;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.Scenario;
import fieldpost.fog.Heading;
import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Bands;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Mode;
import fieldpost.systems.platoon.rules.Preparation;
import fieldpost.systems.platoon.rules.SetUp;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one side of a scenario. */
public final class ForcesReader {
    private static final int MOST_BATTERIES = 200;
    private static final int MOST_VARIANTS = 20;
    private static final int LATEST = 999;

    private final Theatre theatre;
    private final Scenario.Side side;
    private final Set<String> ids = new HashSet<>();
    private final Map<String, String> companySpellings = new HashMap<>();

    /** By the key of a unit's id, and by that of its company. */
    private final Map<String, List<Unit.Saved>> unitsByName = new HashMap<>();

    /** Each unit with the entry that it came from, for messages. */
    private final Map<Unit.Saved, Entry> units = new LinkedHashMap<>();

    /** By formation. */
    private final Map<String, SetUpArea> areas = new LinkedHashMap<>();

    /** The ids of the units that have no hex. */
    private final Set<String> hexless = new HashSet<>();

    private ForcesReader(Theatre theatre, Scenario.Side side) {
        this.theatre = theatre;
        this.side = side;
    }

    public static List<OrderOfBattle> read(Scenario scenario, Theatre theatre) {
        List<ForcesReader> readers = scenario.sides().stream()
                .map(side -> new ForcesReader(theatre, side))
                .toList();
        readers.forEach(ForcesReader::readUnits);
        List<OrderOfBattle> both = List.of(
                readers.get(0).read(0, scenario.sides().get(1)),
                readers.get(1).read(1, scenario.sides().get(0)));
        Area first = Area.of(readers.get(0).startingHexes(both.get(0)).keySet());
        readers.get(1).startingHexes(both.get(1)).forEach((hex, entry) -> {
            if (first.contains(hex)) {
                String label = theatre.map().label(hex);
                throw entry.fault(
                        both.stream()
                                        .anyMatch(force ->
                                                force.side().setUp().whole().contains(hex))
                                ? "both sides could start in " + label
                                        + "; keep each set-up area clear of the other side's areas and units."
                                : "both sides have units in " + label + "; move one.");
            }
        });
        return both;
    }

    /** Every hex in which a unit could stand in turn 0, with the entry that lets it. */
    private Map<Hex, Entry> startingHexes(OrderOfBattle force) {
        Map<Hex, Entry> hexes = new LinkedHashMap<>();
        areas.values().forEach(setUp -> setUp.area().forEach(hex -> hexes.putIfAbsent(hex, setUp.source())));
        units.forEach((unit, entry) -> {
            List<OrderOfBattle.Variant> variants = force.variants().getOrDefault(unit.formation(), List.of());
            Stream.concat(Stream.of(unit), variants.stream().map(variant -> variant.applyTo(unit, theatre.map())))
                    .filter(start -> start.arrives() == 0)
                    .forEach(start -> hexes.putIfAbsent(start.hex(), entry));
        });
        return hexes;
    }

    private void readUnits() {
        Map<Hex, Integer> steps = new HashMap<>();
        Map<Unit.Saved, Entry> written = new LinkedHashMap<>();
        for (Scenario.Formation formation : side.formations()) {
            formation
                    .source()
                    .find("deploy")
                    .filter(entry ->
                            entry.shape() != Entry.Shape.LIST || !entry.items().isEmpty())
                    .ifPresent(entry -> areas.put(formation.id(), SetUpArea.read(entry, theatre)));
            for (Entry entry : formation.source().items("units")) {
                Unit.Saved unit = unit(entry, formation.id());
                written.put(unit, entry);
                if (unit.arrives() == 0
                        && !hexless.contains(unit.badge().id())
                        && steps.merge(unit.hex(), unit.steps(), Integer::sum) > theatre.figure(Figure.STACKING)) {
                    throw entry.fault("more than " + theatre.figure(Figure.STACKING) + " steps stand in "
                            + theatre.map().label(unit.hex()) + "; move a unit.");
                }
            }
        }
        if (written.isEmpty()) {
            throw side.source().fault("the side " + side.id() + " has 0 units; it needs at least one.");
        }
        Map<String, Hex> hexes = new HashMap<>();
        areas.forEach((formation, area) -> hexes.putAll(area.place(
                written.keySet().stream()
                        .filter(unit -> unit.formation().equals(formation)
                                && hexless.contains(unit.badge().id()))
                        .toList(),
                steps)));
        var byTheStaff = new OrderOfBattle.Variant("", hexes, Map.of());
        written.forEach((unit, entry) -> keep(byTheStaff.applyTo(unit, theatre.map()), entry));
    }

    private void keep(Unit.Saved unit, Entry entry) {
        units.put(unit, entry);
        Stream.of(unit.badge().id(), unit.badge().company())
                .map(Names::key)
                .distinct()
                .forEach(key -> unitsByName
                        .computeIfAbsent(key, none -> new ArrayList<>())
                        .add(unit));
    }

    private SetUp setUp() {
        Map<String, Area> byFormation = new TreeMap<>();
        areas.forEach((formation, setUp) -> byFormation.put(formation, setUp.area()));
        return new SetUp(byFormation, Set.copyOf(hexless));
    }

    private OrderOfBattle read(int number, Scenario.Side enemy) {
        Entry source = side.source();
        Grid grid = theatre.grid();
        Hex base = source.find("base").map(hex -> hex.hex(grid)).orElseGet(this::nearestEdge);
        // A base that the scenario names is known to both sides. One that follows from the enemy's units is not.
        Hex front = enemy.source().find("base").map(hex -> hex.hex(grid)).orElse(grid.opposite(base));
        Map<String, String> companies = new TreeMap<>();
        Map<String, List<OrderOfBattle.Variant>> variants = new TreeMap<>();
        for (Scenario.Formation formation : side.formations()) {
            formation
                    .source()
                    .members("companies")
                    .forEach(company -> companies.put(
                            named(company, formation).get(0).badge().company(), company.text()));
            formation
                    .source()
                    .find("variants")
                    .filter(list -> !list.items().isEmpty())
                    .ifPresent(list -> variants.put(
                            formation.id(),
                            atMost(MOST_VARIANTS, list).stream()
                                    .map(variant -> variant(variant, formation))
                                    .toList()));
        }
        Side known = new Side(
                side.id(),
                side.name(),
                number,
                side.briefing(),
                side.formations().stream()
                        .map(formation -> new Heading.Formation(formation.id(), formation.name()))
                        .toList(),
                companies,
                base,
                front,
                source.choice("observers", Side.Doctrine.ANY),
                source.choice("preparation", Preparation.AVERAGE),
                source.find("sorties").map(ForcesReader::sorties).orElse(new Bands(List.of())),
                setUp(),
                EstablishmentReader.read(side));
        return new OrderOfBattle(
                known,
                List.copyOf(units.keySet()),
                source.find("batteries").map(list -> atMost(MOST_BATTERIES, list)).orElse(List.of()).stream()
                        .map(this::battery)
                        .toList(),
                variants);
    }

    private static List<Entry> atMost(int most, Entry list) {
        if (list.items().size() > most) {
            throw list.fault("there may be " + most + " " + list.name() + " here, not "
                    + list.items().size() + ".");
        }
        return list.items();
    }

    private Hex nearestEdge() {
        Hex centre =
                Area.of(units.keySet().stream().map(Unit.Saved::hex).toList()).centre();
        return Area.of(theatre.grid().whole().stream()
                        .filter(theatre.grid()::isEdge)
                        .toList())
                .nearestTo(centre);
    }

    /** One number for every turn, a list with one for each turn, or the numbers from some turns on. */
    private static Bands sorties(Entry entry) {
        List<Bands.Band> bands = new ArrayList<>();
        switch (entry.shape()) {
            case TEXT -> bands.add(new Bands.Band(1, entry.number(0, 99)));
            case LIST -> {
                entry.items().forEach(item -> bands.add(new Bands.Band(bands.size() + 1, item.number(0, 99))));
                bands.add(new Bands.Band(bands.size() + 1, 0));
            }
            case KEYS ->
                entry.members()
                        .forEach(member ->
                                bands.add(new Bands.Band(member.key().number(0, LATEST), member.number(0, 99))));
        }
        return new Bands(bands.stream().sorted(comparingInt(Bands.Band::from)).toList());
    }

    private String newId(Entry entry) {
        if (!ids.add(Names.key(entry.id()))) {
            throw entry.fault("the id \"" + entry.id() + "\" is used twice on the side " + side.id() + ".");
        }
        return entry.id();
    }

    private Unit.Saved unit(Entry entry, String formation) {
        entry.allowing(Key.names(ForcesKeys.UNIT));
        String id = newId(entry.get("id"));
        String typeName = entry.get("type").text();
        UnitType type = theatre.tables()
                .unitType(Names.key(typeName))
                .orElseThrow(() -> entry.get("type")
                        .fault("there is no unit type \"" + typeName + "\". The nearest is \""
                                + Names.nearest(
                                                typeName,
                                                theatre.tables().unitTypes().keySet())
                                        .orElse("") + "\"; or add it under unit-types."));
        SetUpArea area = entry.find("hex").isEmpty() ? areas.get(formation) : null;
        // A unit with no hex gets its own once all the others have theirs.
        Hex hex = area == null
                ? entry.get("hex").hex(theatre.grid())
                : area.area().iterator().next();
        if (area != null) {
            hexless.add(id);
        } else if (entry.flag("hidden") && !theatre.isVillage(hex)) {
            throw entry.fault(id + " can be hidden only in a village hex, and "
                    + theatre.map().label(hex) + " is none.");
        }
        int arrives = entry.number("arrives", 0, LATEST, 0);
        int steps = entry.number("steps", 1, type.steps(), type.steps());
        return Unit.Saved.fresh(
                new Unit.Badge(
                        id,
                        entry.label("name", id),
                        type.key(),
                        entry.find("company").map(this::company).orElse(""),
                        entry.flag("recon"),
                        steps),
                formation,
                arrives,
                hex,
                steps,
                entry.choice("mode", Mode.FIRE),
                entry.flag("hidden") && theatre.rules().sighting().canHide(),
                theatre.map().hasRoad(hex));
    }

    /** A company keeps the spelling with which it first appears. */
    private String company(Entry entry) {
        return companySpellings.computeIfAbsent(Names.key(entry.id()), key -> entry.id());
    }

    private Battery battery(Entry entry) {
        entry.allowing(Key.names(ForcesKeys.BATTERY));
        String observer = entry.find("observer")
                .map(name -> units.keySet().stream()
                        .map(Unit.Saved::badge)
                        .filter(badge -> Names.key(badge.id()).equals(Names.key(name.text()))
                                && theatre.tables()
                                                .unitType(badge.type())
                                                .orElseThrow()
                                                .kind()
                                        == Kind.OBSERVER)
                        .map(Unit.Badge::id)
                        .findFirst()
                        .orElseThrow(() ->
                                name.fault("the side " + side.id() + " has no observer unit \"" + name.text() + "\".")))
                .orElse("");
        String id = newId(entry.get("id"));
        return new Battery(
                id,
                Names.key(entry.text("battalion", id)),
                entry.number("calibre", 1, 999, 105),
                observer,
                entry.number("he", 0, 999, theatre.figure(Figure.HIGH_EXPLOSIVE)),
                entry.number("smoke", 0, 999, theatre.figure(Figure.SMOKE_SHELLS)),
                entry.number("guns", 1, 24, theatre.figure(Figure.BATTERY_GUNS)),
                entry.flag("mortars"));
    }

    private OrderOfBattle.Variant variant(Entry entry, Scenario.Formation formation) {
        entry.allowing("name", "hexes", "arrives");
        Map<String, Hex> hexes = new HashMap<>();
        Map<String, Integer> arrivals = new HashMap<>();
        entry.members("hexes")
                .forEach(change -> named(change, formation)
                        .forEach(unit -> hexes.put(unit.badge().id(), change.hex(theatre.grid()))));
        entry.members("arrives")
                .forEach(change -> named(change, formation)
                        .forEach(unit -> arrivals.put(unit.badge().id(), change.number(0, LATEST))));
        return new OrderOfBattle.Variant(entry.text("name", ""), hexes, arrivals);
    }

    /** The units that an entry's key names. */
    private List<Unit.Saved> named(Entry entry, Scenario.Formation formation) {
        List<Unit.Saved> found = unitsByName.getOrDefault(Names.key(entry.name()), List.of()).stream()
                .filter(unit -> unit.formation().equals(formation.id()))
                .toList();
        if (found.isEmpty()) {
            throw entry.fault("the formation " + formation.id() + " has no unit or company \"" + entry.name() + "\".");
        }
        return found;
    }
}

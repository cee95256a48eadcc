package fieldpost.systems.platoon.umpire.forces;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.platoon.rules.BandedValue;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.PreparationRating;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.KnownMines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads one side of a scenario. */
public final class ForcesReader {
    private static final int MOST_BATTERIES = 200;
    private static final int MOST_VARIANTS = 20;
    private static final int MOST_MINES = 500;

    private final Theatre theatre;
    private final Scenario.Side side;
    private final UnitsReader units;
    private final ScenarioFaults faults;

    private ForcesReader(Theatre theatre, Scenario.Side side, ScenarioFaults faults) {
        this.faults = faults;
        this.theatre = theatre;
        this.side = side;
        units = new UnitsReader(theatre, side, faults);
    }

    public static List<OrderOfBattle> read(Scenario scenario, Theatre theatre) {
        return ScenarioFaults.collecting(faults -> read(scenario, theatre, faults));
    }

    private static List<OrderOfBattle> read(Scenario scenario, Theatre theatre, ScenarioFaults faults) {
        List<ForcesReader> readers = faults.each(scenario.sides(), side -> new ForcesReader(theatre, side, faults));
        if (readers.size() < 2) {
            return List.of();
        }
        List<OrderOfBattle> both = List.of(
                readers.get(0).read(0, scenario.sides().get(1)),
                readers.get(1).read(1, scenario.sides().get(0)));
        Area first = Area.of(readers.get(0).units.startingHexes(both.get(0)).keySet());
        readers.get(1).units.startingHexes(both.get(1)).forEach((hex, entry) -> {
            if (first.contains(hex)) {
                String label = theatre.map().label(hex);
                faults.note(entry.fault(
                        both.stream()
                                        .anyMatch(force ->
                                                force.side().setUp().whole().contains(hex))
                                ? "both sides could start in " + label
                                        + "; keep each set-up area clear of the other side's areas and units."
                                : "both sides have units in " + label + "; move one."));
            }
        });
        return both;
    }

    private OrderOfBattle read(int number, Scenario.Side enemy) {
        ScenarioEntry source = side.source();
        Grid grid = theatre.grid();
        Hex base = source.find("base").map(hex -> hex.hex(grid)).orElseGet(units::nearestEdge);
        // A base that the scenario names is known to both sides. One that follows from the enemy's units is not.
        Hex front = enemy.source().find("base").map(hex -> hex.hex(grid)).orElse(grid.opposite(base));
        Map<String, String> companies = new TreeMap<>();
        Map<String, List<OrderOfBattle.Variant>> variants = new TreeMap<>();
        for (Scenario.Formation formation : side.formations()) {
            faults.each(
                            formation.source().members("companies"),
                            company -> Map.entry(
                                    units.named(company, formation)
                                            .get(0)
                                            .badge()
                                            .company(),
                                    company.text()))
                    .forEach(company -> companies.put(company.getKey(), company.getValue()));
            formation
                    .source()
                    .find("variants")
                    .filter(list -> !list.items().isEmpty())
                    .ifPresent(list -> variants.put(
                            formation.id(),
                            faults.each(atMost(MOST_VARIANTS, list), variant -> variant(variant, formation))));
        }
        SideSetup known = new SideSetup(
                side.id(),
                side.name(),
                number,
                side.briefing(),
                side.formations().stream()
                        .map(formation -> new ReportHeading.Formation(formation.id(), formation.name()))
                        .toList(),
                units.all().stream().collect(toMap(SavedUnit::formation, unit -> 1, Integer::sum)),
                units.all().stream()
                        .collect(toMap(unit -> unit.badge().id(), SavedUnit::formation, (first, twin) -> first)),
                companies,
                base,
                front,
                source.choice("observers", SideSetup.Doctrine.ANY),
                source.choice("preparation", PreparationRating.AVERAGE),
                source.find("sorties").map(ForcesReader::sorties).orElse(new BandedValue(List.of())),
                units.setUp(),
                CommandStructureReader.read(side, faults));
        return new OrderOfBattle(
                known,
                units.all(),
                faults.each(
                        source.find("batteries")
                                .map(list -> atMost(MOST_BATTERIES, list))
                                .orElse(List.of()),
                        this::battery),
                faults.attempt(this::mines).orElse(KnownMines.Saved.NONE),
                variants);
    }

    private KnownMines.Saved mines() {
        Area fields = side.source()
                .find(ForcesKeys.MINEFIELDS.name())
                .filter(entry -> entry.shape() != ScenarioEntry.Shape.LIST
                        || !entry.items().isEmpty())
                .map(entry -> AreaReader.read(entry, "the minefields", theatre.map()))
                .orElse(Area.NONE);
        return KnownMines.Saved.opening(fields, side.source().number("mines", 0, MOST_MINES, 0));
    }

    private static List<ScenarioEntry> atMost(int most, ScenarioEntry list) {
        if (list.items().size() > most) {
            throw list.fault("there may be " + most + " " + list.name() + " here, not "
                    + list.items().size() + ".");
        }
        return list.items();
    }

    /** One number for every turn, a list with one for each turn, or the numbers from some turns on. */
    private static BandedValue sorties(ScenarioEntry entry) {
        List<BandedValue.Band> bands = new ArrayList<>();
        switch (entry.shape()) {
            case TEXT -> bands.add(new BandedValue.Band(1, entry.number(0, 99)));
            case LIST -> {
                entry.items().forEach(item -> bands.add(new BandedValue.Band(bands.size() + 1, item.number(0, 99))));
                bands.add(new BandedValue.Band(bands.size() + 1, 0));
            }
            case KEYS ->
                entry.members()
                        .forEach(member -> bands.add(new BandedValue.Band(
                                member.key().number(0, CommonKeys.LATEST_ARRIVAL), member.number(0, 99))));
        }
        return new BandedValue(
                bands.stream().sorted(comparingInt(BandedValue.Band::from)).toList());
    }

    private Battery battery(ScenarioEntry entry) {
        entry.allowing(ScenarioKey.names(ForcesKeys.BATTERY));
        String observer = entry.find(
                        "observer",
                        name -> units.all().stream()
                                .map(SavedUnit::badge)
                                .filter(badge -> Names.key(badge.id()).equals(Names.key(name.text()))
                                        && theatre.tables()
                                                        .unitType(badge.type())
                                                        .orElseThrow()
                                                        .kind()
                                                == UnitKind.OBSERVER)
                                .map(Unit.Badge::id)
                                .findFirst()
                                .orElseThrow(() -> name.fault(
                                        "the side " + side.id() + " has no observer unit \"" + name.text() + "\".")))
                .orElse("");
        String id = units.newId(entry.get("id"));
        return new Battery(
                id,
                Names.key(entry.text("battalion", id)),
                entry.number("calibre", 1, 999, 105),
                observer,
                entry.number("he", 0, 999, theatre.number(PlatoonNumber.HIGH_EXPLOSIVE)),
                entry.number("smoke", 0, 999, theatre.number(PlatoonNumber.SMOKE_SHELLS)),
                entry.number("illum", 0, 999, 0),
                entry.number("guns", 1, 24, theatre.number(PlatoonNumber.BATTERY_GUNS)),
                entry.flag("mortars"));
    }

    private OrderOfBattle.Variant variant(ScenarioEntry entry, Scenario.Formation formation) {
        entry.allowing("name", "hexes", "arrives");
        Map<String, Hex> hexes = new HashMap<>();
        Map<String, Integer> arrivals = new HashMap<>();
        entry.members("hexes")
                .forEach(change -> units.named(change, formation)
                        .forEach(unit -> hexes.put(unit.badge().id(), change.hex(theatre.grid()))));
        entry.members("arrives")
                .forEach(change -> units.named(change, formation)
                        .forEach(unit -> arrivals.put(unit.badge().id(), change.number(0, CommonKeys.LATEST_ARRIVAL))));
        return new OrderOfBattle.Variant(entry.text("name", ""), hexes, arrivals);
    }
}

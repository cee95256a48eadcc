package fieldpost.systems.initiative.umpire;

import fieldpost.engine.AreaReader;
import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.Scenario;
import fieldpost.engine.ScenarioKeys;
import fieldpost.fog.OpsheetBook;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Command;
import fieldpost.systems.initiative.rules.Establishment;
import fieldpost.systems.initiative.rules.Figure;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.Tabletop;
import fieldpost.systems.initiative.rules.Tally;
import fieldpost.systems.initiative.staff.Records;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what a scenario says of its sides. */
public final class OrderOfBattle {
    private static final int MOST_BATTALIONS = 100;

    public static final ScenarioKeys KEYS = new ScenarioKeys(
            List.of(
                    Key.of("unit-types", "Unit types", Key.Kind.NAMED).eachWith(Establishment.KEYS),
                    Key.of("tables", "Tables", Key.Kind.FREE).eachWith(Figure.keys())),
            List.of(
                    Key.of("base", "Base", Key.Kind.HEX).hinted("Its rally zone, toward which it falls back"),
                    Key.of("initiative", "Begins with the initiative", Key.Kind.FLAG)
                            .hinted("The first side does, if neither is marked"),
                    Key.of("breakthrough", "Breakthrough area", Key.Kind.AREA)
                            .hinted("Each of its battalions there scores at the end")),
            List.of(Key.of("rating", "Commander's rating", Key.Kind.NUMBER)
                    .hinted("The chance, in percent, that his battalions come in support")),
            List.of(
                    Key.of("id", "Id", Key.Kind.ID).needed().hinted("What orders call it"),
                    Key.of("type", "Type", Key.Kind.UNIT_TYPE).needed(),
                    Key.of("hex", "Hex", Key.Kind.HEX).needed(),
                    Key.of("name", "Name", Key.Kind.TEXT),
                    Key.of("stands", "Stands", Key.Kind.NUMBER)
                            .hinted("All, if left out. The others begin in the rally zone"),
                    Key.of("hidden", "Hidden", Key.Kind.FLAG),
                    Key.of("arrives", "Arrives", Key.Kind.NUMBER).hinted("The turn in which a reinforcement enters")),
            List.of());

    private final Scenario scenario;
    private final Tabletop table;
    private final List<Command> commands = new ArrayList<>();
    private final List<Records> records = new ArrayList<>();
    private final Map<Hex, String> taken = new HashMap<>();

    OrderOfBattle(Scenario scenario, Tabletop table) {
        this.scenario = scenario;
        this.table = table;
        scenario.source().members("unit-types").forEach(Establishment::read);
        Entry second = scenario.sides().get(1).source();
        if (second.flag("initiative") && scenario.sides().get(0).source().flag("initiative")) {
            throw second.get("initiative").fault("only one side can begin with the initiative.");
        }
        for (Scenario.Side side : scenario.sides()) {
            List<Battalion> battalions = battalions(side);
            boolean begins = records.isEmpty() != second.flag("initiative");
            records.add(new Records(battalions, OpsheetBook.empty(), Tally.NONE, begins));
            commands.add(command(side, battalions.get(0).hex()));
        }
    }

    Command command(int side) {
        return commands.get(side);
    }

    Records records(int side) {
        return records.get(side);
    }

    private Command command(Scenario.Side side, Hex firstHex) {
        Map<String, Integer> ratings = new HashMap<>();
        side.formations()
                .forEach(brigade -> brigade.source()
                        .find("rating")
                        .ifPresent(rating -> ratings.put(brigade.id(), rating.number(0, 100))));
        return new Command(
                side.briefing(),
                side.source()
                        .find("base")
                        .map(base -> base.hex(table.map().grid()))
                        .orElse(firstHex),
                Map.copyOf(ratings),
                side.source()
                        .find("breakthrough")
                        .map(area -> AreaReader.read(area, "the breakthrough area", table.map()))
                        .orElse(Area.NONE));
    }

    private List<Battalion> battalions(Scenario.Side side) {
        List<Battalion> battalions = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Scenario.Formation brigade : side.formations()) {
            for (Entry unit : brigade.source().items("units")) {
                Battalion battalion = battalion(unit.allowing(Key.names(KEYS.unit())), brigade.id());
                if (!ids.add(Names.key(battalion.id()))) {
                    throw unit.fault(
                            "the id \"" + battalion.id() + "\" is used twice; each battalion of a side needs its own.");
                }
                String there = battalion.isOnMap() ? taken.put(battalion.hex(), battalion.id()) : null;
                if (there != null) {
                    throw unit.fault(there + " and " + battalion.id() + " both stand in "
                            + table.map().label(battalion.hex()) + "; a hex holds one battalion.");
                }
                battalions.add(battalion);
            }
        }
        if (battalions.isEmpty() || battalions.size() > MOST_BATTALIONS) {
            throw side.source()
                    .fault("a side needs from 1 to " + MOST_BATTALIONS + " battalions, and " + side.id() + " has "
                            + battalions.size() + ".");
        }
        return List.copyOf(battalions);
    }

    private Battalion battalion(Entry unit, String brigade) {
        String id = unit.get("id").id();
        Establishment type = Establishment.of(unit, scenario.source());
        Hex hex = unit.get("hex").hex(table.map().grid());
        if (!table.canStand(hex)) {
            throw unit.fault(id + " cannot stand in " + table.map().label(hex)
                    + ", which is water or mountain with no way across.");
        }
        return new Battalion(
                id,
                unit.label("name", id),
                brigade,
                type,
                unit.number("stands", 1, type.stands(), type.stands()),
                hex,
                unit.flag("hidden") && table.isOn(InitiativeRule.HIDDEN),
                unit.number("arrives", 0, 999, 0));
    }
}

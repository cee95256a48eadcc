package fieldpost.systems.initiative.umpire;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoringDeeds;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what a scenario says of its sides. */
public final class InitiativeForces {
    private static final int MOST_BATTALIONS = 100;

    public static final ScenarioKeys KEYS = new ScenarioKeys(
            CommonKeys.typesAndTables(BattalionType.KEYS, InitiativeNumber.keys()),
            List.of(
                    CommonKeys.BASE.hinted("Its rally zone, toward which it falls back"),
                    ScenarioKey.of("initiative", "Begins with the initiative", ScenarioKey.Kind.FLAG)
                            .hinted("The first side does, if neither is marked"),
                    ScenarioKey.of("breakthrough", "Breakthrough area", ScenarioKey.Kind.AREA)
                            .hinted("Each of its battalions there scores at the end")),
            List.of(ScenarioKey.of("rating", "Commander's rating", ScenarioKey.Kind.NUMBER)
                    .hinted("The chance, in percent, that his battalions come in support")),
            List.of(
                    CommonKeys.ID,
                    CommonKeys.TYPE,
                    CommonKeys.HEX.needed(),
                    CommonKeys.NAME,
                    ScenarioKey.of("stands", "Stands", ScenarioKey.Kind.NUMBER)
                            .hinted("All, if left out. The others begin in the rally zone"),
                    CommonKeys.HIDDEN,
                    CommonKeys.ARRIVES),
            List.of());

    private final Scenario scenario;
    private final InitiativeRulesInForce table;
    private final List<DivisionSetup> commands;
    private final List<DivisionKnowledge> records = new ArrayList<>();
    private final Map<Hex, String> taken = new HashMap<>();

    InitiativeForces(Scenario scenario, InitiativeRulesInForce table) {
        this.scenario = scenario;
        this.table = table;
        commands = ScenarioFaults.collecting(this::read);
    }

    private List<DivisionSetup> read(ScenarioFaults faults) {
        faults.each(scenario.source().members("unit-types"), BattalionType::read);
        ScenarioEntry second = scenario.sides().get(1).source();
        if (second.flag("initiative") && scenario.sides().get(0).source().flag("initiative")) {
            throw second.get("initiative").fault("only one side can begin with the initiative.");
        }
        return faults.each(scenario.sides(), side -> {
            List<Battalion> battalions = battalions(side, faults);
            boolean begins = records.isEmpty() != second.flag("initiative");
            records.add(new DivisionKnowledge(battalions, OpsheetBook.empty(), ScoringDeeds.NONE, begins));
            return command(side, battalions.get(0).hex());
        });
    }

    DivisionSetup command(int side) {
        return commands.get(side);
    }

    DivisionKnowledge records(int side) {
        return records.get(side);
    }

    private DivisionSetup command(Scenario.Side side, Hex firstHex) {
        Map<String, Integer> ratings = new HashMap<>();
        side.formations()
                .forEach(brigade -> brigade.source()
                        .find("rating")
                        .ifPresent(rating -> ratings.put(brigade.id(), rating.number(0, 100))));
        return new DivisionSetup(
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

    private List<Battalion> battalions(Scenario.Side side, ScenarioFaults faults) {
        List<Battalion> battalions = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Scenario.Formation brigade : side.formations()) {
            battalions.addAll(faults.each(brigade.source().items("units"), unit -> {
                Battalion battalion = battalion(unit.allowing(ScenarioKey.names(KEYS.unit())), brigade.id());
                if (!ids.add(Names.key(battalion.id()))) {
                    throw unit.fault(
                            "the id \"" + battalion.id() + "\" is used twice; each battalion of a side needs its own.");
                }
                String there = battalion.isOnMap() ? taken.putIfAbsent(battalion.hex(), battalion.id()) : null;
                if (there != null) {
                    throw unit.fault(there + " and " + battalion.id() + " both stand in "
                            + table.map().label(battalion.hex()) + "; a hex holds one battalion.");
                }
                return battalion;
            }));
        }
        if (battalions.isEmpty() || battalions.size() > MOST_BATTALIONS) {
            throw side.source()
                    .fault("a side needs from 1 to " + MOST_BATTALIONS + " battalions, and " + side.id() + " has "
                            + battalions.size() + ".");
        }
        return List.copyOf(battalions);
    }

    private Battalion battalion(ScenarioEntry unit, String brigade) {
        String id = unit.get("id").id();
        BattalionType type = BattalionType.of(unit, scenario.source());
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
                unit.flag("hidden") && table.canHide(),
                CommonKeys.arrival(unit));
    }
}

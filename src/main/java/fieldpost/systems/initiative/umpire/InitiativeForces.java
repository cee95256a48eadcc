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
import fieldpost.systems.common.rules.KeyBook;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what a scenario says of its sides. */
public final class InitiativeForces {
    private static final KeyBook BOOK = new KeyBook("initiative");
    private static final int MOST_BATTALIONS = 100;

    public static final ScenarioKeys KEYS = new ScenarioKeys(
            CommonKeys.typesAndTables(BattalionType.KEYS, InitiativeNumber.keys()),
            List.of(
                    BOOK.hinted(CommonKeys.BASE),
                    BOOK.of("initiative", ScenarioKey.Kind.FLAG),
                    BOOK.of("breakthrough", ScenarioKey.Kind.AREA)),
            List.of(BOOK.of("rating", ScenarioKey.Kind.NUMBER)),
            List.of(
                    CommonKeys.ID,
                    CommonKeys.TYPE,
                    CommonKeys.HEX.needed(),
                    CommonKeys.NAME,
                    BOOK.of("stands", ScenarioKey.Kind.NUMBER),
                    CommonKeys.HIDDEN,
                    CommonKeys.ARRIVES),
            List.of(),
            List.of());

    private final Scenario scenario;
    private final InitiativeRulesInForce rules;
    private final List<DivisionSetup> setups;
    private final List<DivisionKnowledge> records = new ArrayList<>();
    private final Map<Hex, String> taken = new HashMap<>();

    InitiativeForces(Scenario scenario, InitiativeRulesInForce rules) {
        this.scenario = scenario;
        this.rules = rules;
        setups = ScenarioFaults.collecting(this::read);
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
            records.add(new DivisionKnowledge(battalions, OpsheetBook.empty(), ScoreTally.NONE, begins));
            return setup(side, battalions.get(0).hex());
        });
    }

    DivisionSetup setup(int side) {
        return setups.get(side);
    }

    DivisionKnowledge records(int side) {
        return records.get(side);
    }

    private DivisionSetup setup(Scenario.Side side, Hex firstHex) {
        Map<String, Integer> ratings = new HashMap<>();
        side.formations()
                .forEach(brigade -> brigade.source()
                        .find("rating")
                        .ifPresent(rating -> ratings.put(brigade.id(), rating.number(0, 100))));
        return new DivisionSetup(
                side.briefing(),
                side.source()
                        .find("base")
                        .map(base -> base.hex(rules.map().grid()))
                        .orElse(firstHex),
                Map.copyOf(ratings),
                side.source()
                        .find("breakthrough")
                        .map(area -> AreaReader.read(area, "the breakthrough area", rules.map()))
                        .orElse(Area.NONE),
                scenario.objectives());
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
                            + rules.map().label(battalion.hex()) + "; a hex holds one battalion.");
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
        Hex hex = unit.get("hex").hex(rules.map().grid());
        if (!rules.canStand(hex)) {
            throw unit.fault(id + " cannot stand in " + rules.map().label(hex)
                    + ", which is water or mountain with no way across.");
        }
        return new Battalion(
                id,
                unit.label("name", id),
                brigade,
                type,
                unit.number("stands", 1, type.stands(), type.stands()),
                hex,
                unit.flag("hidden") && rules.canHide(),
                CommonKeys.arrival(unit));
    }
}

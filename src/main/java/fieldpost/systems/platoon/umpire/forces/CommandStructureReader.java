package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.systems.platoon.rules.CommandStructure;
import fieldpost.systems.platoon.rules.CommandStructure.Handicap;
import fieldpost.systems.platoon.rules.CommandStructure.Level;
import fieldpost.systems.platoon.rules.CommandStructure.Nation;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a side's nation, handicaps and headquarters. */
final class CommandStructureReader {

    private static final String STOCK_TYPE = "headquarters";

    private CommandStructureReader() {}

    static CommandStructure read(Scenario.Side side, ScenarioFaults faults) {
        Map<String, String> hqs = new TreeMap<>();
        for (Scenario.Formation formation : side.formations()) {
            List<ScenarioEntry> units = formation.source().items("units");
            for (ScenarioEntry unit : units) {
                unit.find("hq").ifPresent(level -> {
                    String seat = level.choice(Level.class) == Level.REGIMENT ? side.id() : formation.id();
                    String earlier = hqs.putIfAbsent(seat, unit.get("id").id());
                    if (earlier != null) {
                        faults.note(level.fault(
                                earlier + " is already the HQ of " + seat + "; take \"hq\" off one of the two."));
                    }
                });
            }
            units.stream()
                    .filter(unit -> unit.find("hq").isEmpty()
                            && Names.key(unit.get("type").text()).equals(STOCK_TYPE))
                    .forEach(unit ->
                            hqs.putIfAbsent(formation.id(), unit.get("id").id()));
        }
        return new CommandStructure(
                side.source().choice("nation", Nation.OTHER),
                Stream.of(Handicap.values())
                        .filter(handicap -> side.source().flag(Names.of(handicap)))
                        .toList(),
                hqs);
    }
}

package fieldpost.systems.common.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Who holds each objective: the last side that was alone in it.
 *
 * @param holders by the place's name
 */
public record ObjectiveHolders(SortedMap<String, String> holders) {
    public static final ObjectiveHolders NONE = new ObjectiveHolders(new TreeMap<>());

    /** After a turn that ends with each side's units in these hexes. Each change of hands is logged. */
    public ObjectiveHolders after(Scenario scenario, Map<String, List<Hex>> sides, Consumer<Event> log) {
        SortedMap<String, String> now = new TreeMap<>(holders);
        for (Scenario.Objective objective : scenario.objectives()) {
            Place place = objective.place();
            List<String> present = sides.entrySet().stream()
                    .filter(side -> side.getValue().stream().anyMatch(place.area()::contains))
                    .map(Map.Entry::getKey)
                    .toList();
            if (present.size() == 1 && !present.get(0).equals(now.put(place.name(), present.get(0)))) {
                String holder = scenario.seat(present.get(0)).orElseThrow().name();
                log.accept(Event.of("objective", present.get(0), place.name() + " is held by " + holder + ".")
                        .at(place.area().centre()));
            }
        }
        return new ObjectiveHolders(now);
    }

    public List<Scenario.Objective> heldBy(String side, List<Scenario.Objective> objectives) {
        return objectives.stream()
                .filter(objective -> side.equals(holders.get(objective.place().name())))
                .toList();
    }

    public List<Truth.Holder> list() {
        return holders.entrySet().stream()
                .map(held -> new Truth.Holder(held.getKey(), held.getValue()))
                .toList();
    }
}

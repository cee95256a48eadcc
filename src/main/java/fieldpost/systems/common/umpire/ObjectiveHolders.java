package fieldpost.systems.common.umpire;

import fieldpost.engine.Truth;
import fieldpost.engine.map.Place;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Who holds each objective: the last side that was alone in it.
 *
 * @param holders by the place's name
 */
public record ObjectiveHolders(SortedMap<String, String> holders) {
    public static final ObjectiveHolders NONE = new ObjectiveHolders(new TreeMap<>());

    public boolean holds(String side, Place place) {
        return side.equals(holders.get(place.name()));
    }

    ObjectiveHolders with(String side, Place place) {
        SortedMap<String, String> changed = new TreeMap<>(holders);
        changed.put(place.name(), side);
        return new ObjectiveHolders(changed);
    }

    public List<Truth.Holder> list() {
        return holders.entrySet().stream()
                .map(held -> new Truth.Holder(held.getKey(), held.getValue()))
                .toList();
    }
}

package fieldpost.render.map;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Explains the counters on a side's map, and only the signs that they bear. */
public final class MapLegend {
    private MapLegend() {}

    public static String of(Report report) {
        List<Counter.Bearing> bearings = Stream.concat(
                        report.units().stream().map(Counter.Bearing::of),
                        report.contacts().stream()
                                .map(contact -> Counter.Bearing.of(
                                        contact, report.heading().turn())))
                .toList();
        List<String> signs = new ArrayList<>();
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.MOVING))) {
            signs.add("A spur means moving.");
        }
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.ABOARD))) {
            signs.add("Two wheels mean aboard a vehicle.");
        }
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.DUG_IN))) {
            signs.add("A parapet means dug in.");
        }
        if (bearings.stream().anyMatch(Counter.Bearing::unseen)) {
            signs.add("A broken frame means hidden, or lost from sight.");
        }
        if (bearings.stream().anyMatch(Counter.Bearing::shaken)) {
            signs.add("“!” means shaken, or worse.");
        }
        if (report.marks().stream().anyMatch(MapMark::isMinefield)) {
            signs.add("Three dots mean a minefield, and crossed ones the enemy’s.");
        }
        bearings.stream()
                .mapToInt(Counter.Bearing::age)
                .filter(age -> age > 0)
                .min()
                .ifPresent(age -> signs.add("“−" + age + "” means last seen " + Names.count(age, "turn") + " ago."));
        return ("Your side’s counters are rectangles and the enemy’s diamonds; each tag gives name and "
                        + report.heading().strength().many() + ". " + String.join(" ", signs))
                .strip();
    }
}

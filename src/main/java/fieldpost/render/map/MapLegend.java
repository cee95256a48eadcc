package fieldpost.render.map;

import static fieldpost.render.map.UnitPhrases.say;

import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Explains the counters on a side's map, and only the signs that they bear. */
public final class MapLegend {
    private MapLegend() {}

    public static Words of(Report report) {
        List<Counter.Bearing> bearings = Stream.concat(
                        report.units().stream().map(Counter.Bearing::of),
                        report.contacts().stream()
                                .map(contact -> Counter.Bearing.of(
                                        contact, report.heading().turn())))
                .toList();
        List<Fact> signs = new ArrayList<>(List.of(
                say("legend.counters", Words.term(report.heading().strength().many()))));
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.MOVING))) {
            signs.add(say("legend.moving"));
        }
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.ABOARD))) {
            signs.add(say("legend.aboard"));
        }
        if (bearings.stream().anyMatch(bearing -> bearing.mode().equals(Counter.DUG_IN))) {
            signs.add(say("legend.dug-in"));
        }
        if (bearings.stream().anyMatch(Counter.Bearing::unseen)) {
            signs.add(say("legend.unseen"));
        }
        if (bearings.stream().anyMatch(Counter.Bearing::shaken)) {
            signs.add(say("legend.shaken"));
        }
        if (report.marks().stream().anyMatch(MapMark::isMinefield)) {
            signs.add(say("legend.mines"));
        }
        bearings.stream()
                .mapToInt(Counter.Bearing::age)
                .filter(age -> age > 0)
                .min()
                .ifPresent(age -> signs.add(say("legend.age", age)));
        if (report.marks().stream()
                .anyMatch(mark -> mark.kind() == MapMark.Kind.TRAIL || mark.kind() == MapMark.Kind.OWN_FIRE)) {
            signs.add(say("legend.moves"));
        }
        if (report.marks().stream().anyMatch(mark -> mark.kind() == MapMark.Kind.LOSS)) {
            signs.add(say("legend.losses"));
        }
        signs.add(say("legend.contours"));
        return Words.of(new Paragraph(signs));
    }
}

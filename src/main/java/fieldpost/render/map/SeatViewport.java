package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.Report;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The part of the field that concerns one seat. A whole large map, shrunk into a mail, could not be read. */
final class SeatViewport {
    /** Enemies this many hexes from a unit of his are his business. */
    private static final int NEAR = 8;

    private static final double MARGIN = 2.5 * Point.HEX;

    /** Its edges fall between two columns, where they cut no counter's tag. */
    private static final double CLOSE_WIDTH = 9.7 * Point.HEX;

    private static final double CLOSE_HEIGHT = 7 * Point.HEX;
    private static final double LEAST_WIDTH = 18 * Point.HEX;
    private static final double LEAST_HEIGHT = 13 * Point.HEX;

    /** Or an unbroken front would draw the frame out to the whole map. */
    private static final int MOST_WIDENINGS = 3;

    private SeatViewport() {}

    /** His units, where they are bound, and the enemy near them. */
    static List<Hex> of(List<Place> places, Report report, List<MapMark> marks, Predicate<String> his) {
        List<Hex> hexes = new ArrayList<>();
        report.units().stream().filter(unit -> his.test(unit.formation())).forEach(unit -> hexes.add(unit.hex()));
        boolean offMap = hexes.isEmpty();
        marks.stream()
                .filter(mark -> his.test(mark.formation()))
                .filter(mark -> mark.kind() == MapMark.Kind.OBJECTIVE
                        || mark.kind() == MapMark.Kind.MISSION
                        || mark.kind() == MapMark.Kind.SET_UP
                        || (offMap && mark.kind() == MapMark.Kind.ENTRY))
                .forEach(mark -> mark.area().forEach(hexes::add));
        if (marks.stream().noneMatch(mark -> mark.kind() == MapMark.Kind.OBJECTIVE && his.test(mark.formation()))) {
            // He has no plan yet, and will make one for the places that his briefing names.
            places.stream()
                    .filter(place -> report.briefing().toString().contains(place.name()))
                    .forEach(place -> place.area().forEach(hexes::add));
        }
        boolean overall = his.test(report.heading().side());
        hexes.addAll(report.contacts().stream()
                .filter(enemy -> (overall && enemy.current())
                        || hexes.stream().anyMatch(hex -> hex.distanceTo(enemy.hex()) <= NEAR))
                .map(Contact::hex)
                .toList());
        return hexes;
    }

    /** It takes in whole any stack that its edge would cut. */
    static Box frame(Grid grid, List<Hex> hexes, List<Box> stacks, Box sheet) {
        if (hexes.isEmpty()) {
            return sheet;
        }
        Box box = Box.around(grid, hexes.stream()).grownBy(MARGIN);
        Box frame = box.joinedWith(Box.around(box.centre(), LEAST_WIDTH, LEAST_HEIGHT))
                .keptWithin(sheet);
        for (int pass = 0; pass < MOST_WIDENINGS; pass++) {
            Box before = frame;
            frame = stacks.stream()
                    .filter(stack -> stack.overlapWith(before) > 0)
                    .reduce(before, Box::joinedWith);
        }
        return frame.keptWithin(sheet);
    }

    /** Around the counters that are his to command, if he has any. */
    static Optional<Box> core(List<CounterStack> stacks) {
        return stacks.stream()
                .filter(stack -> stack.counters().stream()
                        .anyMatch(counter ->
                                counter.livery().bright() && !counter.units().isEmpty()))
                .map(CounterStack::box)
                .reduce(Box::joinedWith)
                .map(box -> box.grownBy(Point.HEX / 2));
    }

    /** Around his heaviest fighting, or else his march: so few hexes that a phone shows their counters legibly. */
    static Optional<Box> closeUp(Grid grid, Report report, Predicate<String> his, Box sheet) {
        return report.events().stream()
                .filter(event -> event.topic() == Topic.GIST && his.test(event.formation()))
                .flatMap(event -> Stream.ofNullable(event.hex()))
                .findFirst()
                .map(hex -> Box.around(Point.of(grid, hex), CLOSE_WIDTH, CLOSE_HEIGHT)
                        .keptWithin(sheet));
    }
}

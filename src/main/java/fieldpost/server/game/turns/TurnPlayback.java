package fieldpost.server.game.turns;

import fieldpost.engine.Event;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resolved turn, one event at a time, pieced together from its record. Step 0 is its start, step N follows its Nth
 * event, and the last step is its end.
 *
 * <p>Moves are on record hex by hex, but losses and modes only at the turn's end. So a counter keeps its old face
 * until the last event that touches it.
 */
record TurnPlayback(ReviewPosition before, ReviewPosition after) {

    List<Event> events() {
        return after.truth().events();
    }

    int lastStep() {
        return events().size() + 1;
    }

    /** Null at the start and the end. */
    @Nullable
    Event eventOf(int step) {
        return step >= 1 && step < lastStep() ? events().get(step - 1) : null;
    }

    ReviewPosition at(int step) {
        if (step <= 0 || step >= lastStep()) {
            return step <= 0 ? before : after;
        }
        List<Truth.Force> forces = new ArrayList<>();
        List<Report> reports = new ArrayList<>();
        for (int number = 0; number < after.reports().size(); number++) {
            Truth.Force force = forceAt(step, number);
            forces.add(force);
            reports.add(reportAt(step, number, force));
        }
        Truth end = after.truth();
        return new ReviewPosition(
                new Truth(end.turn(), end.time(), end.first(), forces, List.of(), List.of(), List.of(), null), reports);
    }

    private Truth.Force forceAt(int step, int number) {
        Truth.Force end = after.truth().forces().get(number);
        Map<String, OwnUnit> first = byId(before.truth().forces().get(number));
        Map<String, OwnUnit> last = byId(end);
        List<OwnUnit> units = Stream.concat(last.keySet().stream(), first.keySet().stream())
                .distinct()
                .flatMap(id -> unitAt(step, end.side(), id, first.get(id), last.get(id)).stream())
                .toList();
        Event now = events().get(step - 1);
        List<MapMark> marks = new ArrayList<>(gapsAt(step, end));
        MapMark mines = minesAt(step, before.truth().forces().get(number), end);
        if (!mines.area().isEmpty()) {
            marks.add(mines);
        }
        if (now.side().equals(end.side())) {
            marks.addAll(marks(now));
        }
        return new Truth.Force(end.side(), units, marks);
    }

    /** Plans are left out of a step, but gaps in wire are ground. One that is cut in this turn shows from then on. */
    private List<MapMark> gapsAt(int step, Truth.Force end) {
        Area uncut = stillToCome(step, Event.WIRE);
        return end.marks().stream()
                .filter(mark -> mark.kind() == MapMark.Kind.GAP)
                .map(mark -> MapMark.over(MapMark.Kind.GAP, "", "", mark.area().minus(uncut)))
                .toList();
    }

    /** So are minefields. Each is as it was until the event that lays or clears it. */
    private MapMark minesAt(int step, Truth.Force start, Truth.Force end) {
        Area unchanged = stillToCome(step, Event.MINEFIELD);
        return MapMark.over(
                MapMark.Kind.MINEFIELD,
                "",
                "",
                minesOf(end).minus(unchanged).plus(minesOf(start).sharedWith(unchanged)));
    }

    private static Area minesOf(Truth.Force force) {
        return force.marks().stream()
                .filter(MapMark::isMinefield)
                .map(MapMark::area)
                .reduce(Area.NONE, Area::plus);
    }

    /** The hexes of the later events of a type. */
    private Area stillToCome(int step, String type) {
        return Area.of(events().subList(step, events().size()).stream()
                .filter(event -> event.type().equals(type))
                .flatMap(event -> Stream.ofNullable(event.hex()))
                .toList());
    }

    private Optional<OwnUnit> unitAt(
            int step, String side, String id, @Nullable OwnUnit first, @Nullable OwnUnit last) {
        Predicate<Event> itsDeed =
                event -> event.side().equals(side) && event.actors().contains(id);
        Predicate<Event> touches = itsDeed.or(event -> event.targets().contains(id));
        List<Event> past = events().subList(0, step).stream().filter(touches).toList();
        List<Event> coming =
                events().subList(step, events().size()).stream().filter(touches).toList();
        if (coming.isEmpty()) {
            // A unit that is destroyed is still shown under the fire that does it.
            if (last != null || !touches.test(events().get(step - 1))) {
                return Optional.ofNullable(last);
            }
        } else if (first == null && past.isEmpty()) {
            return Optional.empty();
        }
        Predicate<Event> itsMove = itsDeed.and(TurnPlayback::isMove);
        Optional<Hex> place = coming.stream()
                .filter(itsMove)
                .findFirst()
                .map(move -> move.path().get(0))
                .or(() -> past.stream()
                        .filter(itsMove)
                        .reduce((earlier, later) -> later)
                        .map(Event::hex));
        return Optional.ofNullable(first == null ? last : first)
                .map(unit -> place.map(hex -> movedTo(hex, unit)).orElse(unit));
    }

    /** A contact of the coming report is shown once the side has spotted or fired into its hex. */
    private Report reportAt(int step, int number, Truth.Force own) {
        Report end = after.reports().get(number);
        Set<Hex> lookedAt = events().subList(0, step).stream()
                .filter(event ->
                        event.side().equals(own.side()) && !event.targets().isEmpty())
                .flatMap(event -> Stream.ofNullable(event.hex()))
                .collect(Collectors.toSet());
        Map<String, Contact> contacts = new LinkedHashMap<>();
        before.reports().get(number).contacts().forEach(contact -> contacts.put(contact.id(), contact));
        end.contacts().stream()
                .filter(contact -> lookedAt.contains(contact.hex()))
                .forEach(contact -> contacts.put(contact.id(), contact));
        return new Report(
                end.heading(),
                Words.NONE,
                own.units(),
                List.of(),
                List.copyOf(contacts.values()),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                own.marks(),
                null);
    }

    private static List<MapMark> marks(Event event) {
        Hex target = event.hex();
        if (target == null) {
            return List.of();
        }
        if (isMove(event)) {
            return List.of(MapMark.along(MapMark.Kind.TRAIL, "", "", event.path()));
        }
        return event.path().stream()
                .distinct()
                .filter(from -> !from.equals(target))
                .map(from -> MapMark.along(MapMark.Kind.OWN_FIRE, "", "", List.of(from, target)))
                .toList();
    }

    private static boolean isMove(Event event) {
        List<Hex> path = event.path();
        return event.targets().isEmpty()
                && event.firepower() == null
                && path.size() > 1
                && path.get(path.size() - 1).equals(event.hex());
    }

    private static Map<String, OwnUnit> byId(Truth.Force force) {
        Map<String, OwnUnit> units = new LinkedHashMap<>();
        force.units().forEach(unit -> units.put(unit.id(), unit));
        return units;
    }

    private static OwnUnit movedTo(Hex hex, OwnUnit unit) {
        return new OwnUnit(
                unit.id(),
                unit.name(),
                unit.formation(),
                unit.company(),
                unit.type(),
                unit.symbol(),
                hex,
                unit.steps(),
                unit.fullSteps(),
                unit.mode(),
                unit.hidden(),
                unit.morale(),
                unit.opsheet(),
                unit.inContact(),
                unit.remark(),
                unit.aboard());
    }
}

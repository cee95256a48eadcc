package fieldpost.systems.common.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.staff.OpsheetBook;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a seat knows, in the measures that the commander thinks in.
 *
 * @param turn the one for which it writes
 * @param book with what its colleagues have sent for that turn
 */
public record CommonBriefing(
        ReportHeading heading,
        int turn,
        Vocabulary vocabulary,
        Hex base,
        List<Troop> troops,
        List<Enemy> enemies,
        List<Prize> prizes,
        OpsheetBook<?> book) {
    /**
     * A unit of the side that is on the map, or is to come.
     *
     * @param power its worth in a fight, on a scale that is the system's own
     * @param pace the hexes that it can count on in a turn
     */
    public record Troop(
            String id,
            String formation,
            Hex hex,
            double power,
            double pace,
            int arrives,
            boolean hidden,
            Predicate<Hex> canStand) {
        public boolean isIn(Area area) {
            return arrives == 0 && area.contains(hex);
        }
    }

    public record Enemy(Contact contact, double power) {}

    /**
     * Ground that is worth having.
     *
     * @param pointsEach what each troop scores that ends there
     */
    public record Prize(String name, Area area, int points, int pointsEach) {
        public static Prize of(Objective objective) {
            return new Prize(objective.place().name(), objective.place().area(), objective.points(), 0);
        }
    }

    HexMap map() {
        return vocabulary.map();
    }

    /** The coming one among them. Nothing moves in turn 0. */
    public int turnsLeft() {
        return Math.max(1, heading.lastTurn() - Math.max(1, turn) + 1);
    }

    /** Whether it lies in the half of the map that is away from the side's base. */
    public boolean isOnFarSide(Area area) {
        return area.distanceTo(base) > area.distanceTo(map().grid().opposite(base));
    }

    /** Ground that scores nothing, under the name by which a report would call it. */
    Prize ground(Area area) {
        return new Prize(Names.list(map().namesOf(area), "and").toString(), area, 0, 0);
    }

    /** Where its opsheet sends a troop in the end. With none, it stays. */
    Area goalOf(Troop troop) {
        return book.of(troop.id())
                .flatMap(sheet -> Stream.concat(sheet.route().stream().map(Waypoint::area), Stream.of(sheet.goal()))
                        .filter(area -> !area.isEmpty())
                        .reduce((earlier, later) -> later))
                .orElse(Area.of(troop.hex()));
    }

    /** The turns that a troop needs to get somewhere unopposed; infinite if the ground bars it. */
    double turnsTo(Troop troop, Area goal) {
        List<Hex> way = PathFinder.cheapest(
                map().grid(),
                troop.hex(),
                goal,
                1,
                (from, to) -> troop.canStand().test(to) ? 1 : PathFinder.BARRED);
        return goal.contains(way.isEmpty() ? troop.hex() : way.get(way.size() - 1))
                ? Math.max(0, troop.arrives() - Math.max(1, turn)) + way.size() / troop.pace()
                : Double.POSITIVE_INFINITY;
    }
}

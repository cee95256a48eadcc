package fieldpost.engine.scenario;

import fieldpost.engine.map.Place;

/**
 * A place that scores. Both sides know it, and what it is worth.
 *
 * @param by the turn at whose end it is scored for good; the last, unless the scenario says otherwise
 * @param eachTurn what its holder earns at the end of every turn until then
 */
public record Objective(Place place, int points, int by, int eachTurn) {
    /** To a side that holds it from a turn on. */
    public int worthFrom(int turn) {
        return turn > by ? 0 : points + eachTurn * (by - turn + 1);
    }
}

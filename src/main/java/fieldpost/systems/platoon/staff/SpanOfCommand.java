package fieldpost.systems.platoon.staff;

import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;

/**
 * How many units a formation's commander has to handle, and how many he can.
 *
 * @param points by how much he is overstretched; 0 within his span
 */
public record SpanOfCommand(int units, int span, int points) {
    /** As the formation stands. */
    public static SpanOfCommand of(Headquarters hq, String formation) {
        return with(hq, formation, hq.roster().count(formation, SpanOfCommand::counts));
    }

    /** As it would stand with so many units. */
    public static SpanOfCommand with(Headquarters hq, String formation, int units) {
        int span = Math.max(
                hq.theatre().number(PlatoonNumber.SPAN),
                hq.side().formationSizes().getOrDefault(formation, 0));
        int points = units > span ? 1 + (units - span - 1) / hq.theatre().number(PlatoonNumber.UNITS_PER_STRETCH) : 0;
        return new SpanOfCommand(units, span, Math.min(points, hq.theatre().number(PlatoonNumber.MOST_STRETCH)));
    }

    public static boolean counts(Unit unit) {
        return unit.isOnMap() || unit.isPromised();
    }

    public boolean isOverstretched() {
        return points > 0;
    }
}

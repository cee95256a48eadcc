package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import java.util.List;

/**
 * The end of one turn of a rehearsal.
 *
 * @param awaited the conditions that the side's opsheets hold
 * @param enemies where the supposed enemies stand
 * @param enemyLosses in steps, since the rehearsal began
 */
public record RehearsalScene(
        int turn,
        List<Stand> stands,
        List<OpsheetIncident> incidents,
        List<OpsheetIncident> awaited,
        List<Hex> enemies,
        int enemyLosses) {
    /** A company, or a unit that is in none. */
    public record Company(String formation, String id, String name) {}

    /**
     * How a company stands.
     *
     * @param hexes of its units on the map
     * @param losses in steps, since the rehearsal began
     */
    public record Stand(Company company, List<Hex> hexes, int steps, int losses, List<Goal> goals) {}

    /** Where an opsheet sends a company, and whether any of it is there under that opsheet. */
    public record Goal(String opsheet, String objective, boolean reached) {}
}

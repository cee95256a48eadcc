package fieldpost.render;

import fieldpost.fog.Contact;
import fieldpost.fog.Mark;
import fieldpost.map.Hex;
import java.util.List;
import java.util.SortedMap;

/**
 * What is drawn for one turn of a rehearsal.
 *
 * @param enemies the contacts and pencilled enemies, where they begin
 * @param thrusts where those make for
 * @param enemyShares by hex, the percentage of runs in which an enemy stands there
 * @param extent hexes to keep in view
 */
public record RehearsalOverlay(
        List<Cloud> clouds,
        List<Contact> enemies,
        List<Mark> thrusts,
        SortedMap<Hex, Integer> enemyShares,
        List<Hex> extent) {}

package fieldpost.render.map;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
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
        List<LikelyHexes> clouds,
        List<Contact> enemies,
        List<MapMark> thrusts,
        SortedMap<Hex, Integer> enemyShares,
        List<Hex> extent) {}

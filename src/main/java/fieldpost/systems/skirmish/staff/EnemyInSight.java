package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;

/**
 * An enemy section in sight.
 *
 * @param hexes those in which its men are seen
 */
public record EnemyInSight(String contact, Area hexes, boolean inMelee) {}

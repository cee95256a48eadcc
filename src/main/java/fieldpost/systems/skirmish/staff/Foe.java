package fieldpost.systems.skirmish.staff;

import fieldpost.map.Area;

/**
 * An enemy section in sight.
 *
 * @param hexes those in which its men are seen
 */
public record Foe(String contact, Area hexes, boolean inMelee) {}

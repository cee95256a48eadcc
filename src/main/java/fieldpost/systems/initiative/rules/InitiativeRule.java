package fieldpost.systems.initiative.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** The rules as players read them. Their figures are in the tables. */
public final class InitiativeRule {
    public static final Rule BATTALIONS = Rule.of("battalions", "Battalions and brigades", Rule.Standing.FIXED, """
            A battalion is three companies of three stands, of any mix; a reinforced one has two of infantry and one of
            tanks. Battalions form brigades, with one commander each. † Losses fall on the
            companies in turn, from the first. † A battalion that loses its last stand is destroyed.""");
    public static final Rule STANDING_ORDERS = Rule.of("standing-orders", "Standing orders", Rule.Standing.FIXED, """
            An opsheet gives battalions their route, objective and order of targets, and says whether they close and
            whether they rally. † It takes effect in the turn for which it is sent, and stands until it is replaced.
            † A battalion with none stays where it is, fires at the nearest enemy and does not rally.""");
    public static final Rule CYCLES = Rule.of("cycles", "Cycles", Rule.Standing.FIXED, """
            A side keeps the initiative until it fails. In each cycle it moves, contacts are fought, it fires, and damage
            is settled. † One turn plays a set number of cycles, and the initiative carries over to the next turn.
            † The scenario says who begins.""");
    public static final Rule MOVEMENT = Rule.of("battalion-movement", "Movement", Rule.Standing.FIXED, """
            Each battalion of the active side may make one move. † Distances become whole hexes, rounded down. † Ground
            does not slow it, but water is crossed only by road, bridge or ford, and a mountain by road or path. † It
            passes through friends, and keeps a hex away from any enemy that it sees, unless it is told to close: then
            it attacks one that is within a move.""");
    public static final Rule CLOSE_COMBAT = Rule.of("battalion-combat", "Close combat", Rule.Standing.FIXED, """
            Contacts are fought at once, by one lead battalion a side and never a gang. † Battalions in neighbouring
            hexes are in contact. † Each company fires once, and each hit gives the enemy's lead a marker. † More hits
            wins, and the loser falls back a move. † On a tie the attacker falls back, and nobody has won.""");
    public static final Rule SUPPORT = Rule.of("support-unit", "Support", Rule.Standing.ESSENTIAL, """
            In a close combat each side may try once to bring in one friend within the support distance, at the chance in
            the table, or at that friend's commander's rating where the scenario gives one. † The nearest is asked that is
            not in contact and has not fought in this cycle. † Its companies fire from where they stand.""")
            .otherwise("The two lead battalions fight alone.");
    public static final Rule FIRE = Rule.of("initiative-fire", "Fire", Rule.Standing.FIXED, """
            Percentile dice give the number of battalions that must hit. With fewer targets than that († enemies that the
            side sees) the initiative passes at once. A company's stands fire together at one target, with less chance
            for each that is missing. A miss before the number is reached passes the initiative († as does running out
            of firers). A target that is hit fires back, and every hit, by either, gives a marker. With the number
            reached, the side fires on until it misses, and keeps the initiative. † A battalion fires its best company,
            once a cycle, within range and along a clear line of sight; the best shots go first.""");
    public static final Rule DAMAGE = Rule.of("damage-markers", "Damage", Rule.Standing.FIXED, """
            At the end of every cycle, also when the initiative has passed, each marker may take a stand.""");
    public static final Rule RALLY = Rule.of("rally-zone", "The rally zone", Rule.Standing.ESSENTIAL, """
            Lost stands go to the rally zone, from which each attempt may bring one back. † A battalion that is told to
            rally tries once in each of its side's cycles, just before damage is settled. † A stand that fails stays in
            the zone. † Those of a destroyed battalion are gone.""")
            .otherwise("Lost stands are gone for good.");
    public static final Rule POINTS = Rule.of("victory-points", "Victory points", Rule.Standing.ESSENTIAL, """
            A side scores for a hit whose return fire misses, for a close combat won, and for each rally that the enemy
            fails. † It learns of the enemy's failed rallies only at the end. † The points of the scenario's objectives
            and of a breakthrough are added, and the higher total wins. † An objective counts for the last side that was
            alone in it. † If a side is wiped out, the game ends and the other holds every objective.""")
            .otherwise("Only objectives and a breakthrough score.");
    public static final Rule HIDDEN = Rule.of("hidden-defenders", "Hidden battalions", Rule.Standing.ESSENTIAL, """
            A hidden battalion is revealed when it fires, or when an enemy comes within the revealing distance. † It can
            be told to hold its fire until then. † Any other is seen within that distance, or along a clear line of sight
            up to the sighting distance, as things stand after each battalion's move.""")
            .otherwise("No battalion is hidden.");

    public static final RuleCatalogue CATALOGUE = new RuleCatalogue(List.of(new RuleCatalogue.Chapter(
            "The battalion game",
            "From Wally Simon's battalion game. † marks Fieldpost's choice, where he is silent.",
            List.of(
                    BATTALIONS,
                    STANDING_ORDERS,
                    CYCLES,
                    MOVEMENT,
                    CLOSE_COMBAT,
                    SUPPORT,
                    FIRE,
                    DAMAGE,
                    RALLY,
                    POINTS,
                    HIDDEN))));

    private InitiativeRule() {}
}

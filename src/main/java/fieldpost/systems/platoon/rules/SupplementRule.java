package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** The options for fire and close combat from the Rapid Fire players' supplement. */
public final class SupplementRule {

    public static final Rule PLANNED_BARRAGE = Rule.of("planned-barrage", "Planned barrage", OPTIONAL, """
            A whole battery of more than 75 mm, never mortars or a single gun, is given in advance a first turn, a
            number of turns and one target: a hex, or a named place († its middle hex). Its fire falls by the nine-place
            template of suppression fire, and infantry and crewed weapons where it lands test morale at once. † It needs
            no observer. † Each gun rolls on the template, each turn takes one mission of high explosive, and the
            battery serves no request meanwhile. † Planned after turn 0, it needs notice.""");

    public static final Rule SUPPRESSION_FIRE = Rule.of("suppression-fire", "Suppression fire", OPTIONAL, """
            A heavy machine gun, an autocannon or a vehicle firing high explosive may shoot at a terrain feature or
            building that it can see († any hex with cover, or in a named place). Aircraft may not. The fire falls by a
            nine-place template († three results on the aim hex, and one on each neighbour). Infantry and crewed weapons
            where it lands test morale at once, † friends too. † It takes no steps, and does not reach hidden
            units.""");

    public static final Rule POINTS_CLOSE_COMBAT = Rule.of(
                    "points-close-combat", "Close combat by points", OPTIONAL, """
            Foot and horse that enter an enemy's hex fight after all movement († of both sides; until then those in the
            hex do nothing else). Each side adds up the points of its figures († a step is a figure), and the lower
            total loses half the difference in figures, rounded up. Survivors may fire afterwards, but on a 1 on a d6
            they hit their own side. † Then the loser falls back a hex, and on a tie the attacker. Cavalry must
            dismount († go to fire mode) to fire, Cossacks aside. † A cavalry charge is one ordered as such. Infantry
            may board a stationary armoured train after a turn spent breaking in. † Any other fight with a vehicle in it
            is an assault.""")
            .otherwise("Every fight for a hex is an assault.");

    static final RuleCatalogue.Chapter CHAPTER = new RuleCatalogue.Chapter(
            "Barrage, suppression and close combat",
            "From the Rapid Fire players' supplement. † marks Fieldpost's choice, where the supplement is silent.",
            List.of(PLANNED_BARRAGE, SUPPRESSION_FIRE, POINTS_CLOSE_COMBAT));

    private SupplementRule() {}
}

package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FIXED;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** Fieldpost's own base game. */
public final class BaseRule {
    public static final Rule TURN = Rule.of("turn", "The turn", FIXED, """
            A hex is 125 yards and a turn 20 minutes. First comes command: reinforcements, failures, opsheets,
            conditions, and the allotment of artillery and air. Then the artillery fires. Then each side has an action
            phase, in an order rolled each turn, in which a unit moves or fires but not both. Turn 0 is for planning:
            nobody acts, but each side is told what it can spot.""");
    public static final Rule MOVEMENT = Rule.of("movement", "Movement and modes", FIXED, """
            A unit moves in move mode and fires in fire mode; only vehicles can fire in move mode, and worse. Going to
            move mode costs half its movement points (MP). Going to fire mode is free, but is its move for that turn.
            A step along a road costs 1/2, and climbing off the road costs extra. A unit that has spent nothing can
            always make one step. A unit that digs for three quiet turns is dug in until it leaves.""");
    public static final Rule LINE_OF_SIGHT = Rule.of("line-of-sight", "Line of sight", FIXED, """
            Sight runs straight between the centres of two hexes, a tenth of a contour above the ground. A hex between
            them blocks it if its ground, with one contour more for woods or a village, rises above that line. Along a
            hexside both hexes must block. Smoke blocks, and units do not. At night nobody sees beyond 2 hexes.""");
    public static final Rule AREA_FIRE = Rule.of("area-fire", "Area fire", FIXED, """
            Against men and guns, the firers add their firepower to find a column, shift it, and roll two dice as 11 to
            66. The result is nothing, a morale check, or steps lost and a check. Mortars may fire or lay smoke at any
            hex that a unit of their formation sees.""");
    public static final Rule POINT_FIRE = Rule.of("point-fire", "Point fire", FIXED, """
            Against a vehicle, each gun rolls two dice, adds its gun value less the target's armour and the modifiers,
            and kills or misses.""");
    public static final Rule MORALE = Rule.of("morale", "Morale", FIXED, """
            The column is the unit's morale value, plus the steps it has lost, its formation's morale and the shifts;
            lower is better. A suppressed unit fires worse, cannot advance, and spends an action to recover. A routed
            one runs from the enemy, and is destroyed if it cannot, or runs into one unseen. A routed or paralysed
            unit recovers to suppressed first. A unit surrenders only to an enemy next to it, and is otherwise
            paralysed. Heavy losses in one turn worsen a formation's morale, which recovers by a die roll.""");
    public static final Rule OVERWATCH = Rule.of("overwatch", "Overwatch and fire policy", FIXED, """
            Each hex that a spotted unit enters draws fire from enemies that see it and have it in range, and that fire
            may be answered once. Fire policies bind overwatch and the staff alike: "free" fires at any spotted enemy,
            "within N" only so close, "return" only when fired on in this turn or the last, and "hold" never. Firing,
            changing mode and routing draw no overwatch. Neither overwatch nor its answer is a unit's action.""");
    public static final Rule ASSAULT = Rule.of("assault", "Assault and overrun", FIXED, """
            Entering an enemy's hex starts rounds of fire at range 0, both sides at once and in its cover, with morale values
            doubled.
            Infantry attack vehicles by anti-tank rolls. A unit that is suppressed twice falls back, and one that is
            paralysed surrenders. It ends when one side is gone; after the last round the attacker falls back.""");
    public static final Rule OPSHEET = Rule.of("opsheet", "Opsheets", FIXED, """
            An opsheet has a type, units of the commander's own, a zone, an objective, and a failure route that ends at
            a rally point. Its routes and objectives lie in its zone. A unit follows one opsheet at a time, until that
            is replaced or fails. A standby opsheet ripens and then waits to be started by an order, a condition, or the
            end of another's failure.""");
    public static final Rule OPSHEET_DELAY = Rule.of("opsheet-delay", "Opsheets take time", ESSENTIAL, """
            Each turn a waiting opsheet gains weight: 3 if its units have no orders, 2 if they have, 1 if any is in
            contact. It is ripe when weight and one die reach what its type, its size and the side's staff need.
            Preliminary instructions move its units to an assembly area meanwhile. Opsheets of turn 0 are ripe at once.
            One sent again with the same name, type, units and objective is amended, and loses no time.""")
            .otherwise("An opsheet is ripe in the turn in which it is sent.");
    public static final Rule OPSHEET_DISCIPLINE = Rule.of(
                    "opsheet-discipline", "Units keep to the plan", ESSENTIAL, """
            An instruction may take a unit no farther than 3 hexes from its opsheet's routes and objectives, unless it
            moves toward them. It may assault only under an attack opsheet, or to retake its objective.""")
            .otherwise("An instruction may take a unit anywhere in its zone.");
    public static final Rule ATTACHMENT = Rule.of("attachment", "Attachment", FIXED, """
            The overall commander may attach companies, units or observers to another formation. From the next turn they
            count as its own, and have no orders until it gives them some. What is attached in turn 0 can be named in
            the opening opsheets.""");
    public static final Rule DEPLOYMENT = Rule.of("deployment", "Set-up by the players", FIXED, """
            A formation that has a set-up area deploys in it in turn 0, in secret and before its opsheets are checked.
            A unit may be put in any hex that it could enter and that has room: in move or fire mode, dug in if the
            scenario has it so, and hidden in a village. A line that names a unit counts before one that names its
            company. Units that are not deployed stay where the staff has put them. Nothing is spotted by or of the
            units in an area until turn 0 has been played.""");

    public static final Rule REINFORCEMENTS = Rule.of("reinforcements", "Reinforcements", FIXED, """
            A commander knows what he is promised and when, and can write opsheets for it beforehand. It enters in
            column at its hex, or at the nearest edge hex with room. Entering on an unseen enemy is an ambush.""");
    public static final Rule WITHOUT_ORDERS = Rule.of("without-orders", "Units without orders", FIXED, """
            A unit on no opsheet stays where it is, fires only overwatch, and checks morale 2 columns worse. It changes
            mode, digs or hides if told to. It cannot be told to move or fire, except that a vehicle may overrun a
            spotted enemy within one move.""");
    public static final Rule CONTACT = Rule.of("contact", "Contact", FIXED, """
            A unit is in contact if it fired or was fired on in the last turn, or has a line of sight to a spotted enemy
            within 8 hexes. An enemy that is lost from sight is remembered where it was for 6 turns. Found again
            elsewhere, it gets a new number, and the staff strikes as much off the lost contacts of its kind that could
            have come so far.""");
    public static final Rule ARTILLERY = Rule.of("artillery", "Artillery", FIXED, """
            Batteries are off the map and have limited ammunition. Two dice adjust each mission: no fire, scattered, poor
            or good. It falls on its hex, and at half firepower on the six around, on friend and foe alike. Smoke covers
            the same seven hexes, thins to one in the next turn, and is then gone. A request for several turns is put
            afresh in each, and once adjusted needs no further sight of its target.""");
    public static final Rule AIR = Rule.of("air", "Sorties", FIXED, """
            The scenario gives each side its sorties for each turn. A sortie rolls to find its target, and then makes an
            area or a point attack.""");
    public static final Rule VICTORY = Rule.of("victory", "Victory", FIXED, """
            Places held and losses are scored after the last turn, and stay secret until then. A place is held by the
            last side that was alone in it at the end of a turn.""");

    static final RuleCatalogue.Chapter CHAPTER = new RuleCatalogue.Chapter(
            "The base game",
            "Fieldpost's own rules and tables.",
            List.of(
                    TURN,
                    MOVEMENT,
                    LINE_OF_SIGHT,
                    AREA_FIRE,
                    POINT_FIRE,
                    MORALE,
                    OVERWATCH,
                    ASSAULT,
                    OPSHEET,
                    OPSHEET_DELAY,
                    OPSHEET_DISCIPLINE,
                    ATTACHMENT,
                    DEPLOYMENT,
                    REINFORCEMENTS,
                    WITHOUT_ORDERS,
                    CONTACT,
                    ARTILLERY,
                    AIR,
                    VICTORY));

    private BaseRule() {}
}

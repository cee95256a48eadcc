package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.ESSENTIAL;
import static fieldpost.engine.rules.Rule.Standing.FULL;
import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** The house rules. {@link RulesInForce} says what each one does. */
public final class HouseRule {
    public static final Rule BOUNDARIES = Rule.of("boundaries", "Boundaries", ESSENTIAL, """
            Every opsheet shows its zone, and its units leave that only in dire need († a rout, a forced retreat, a
            failure route, or the shortest way into the zone). A unit that strays into another formation's zone may be
            shot by its friends. Zones of two formations may not overlap without a pass-through; † the later submission
            takes the error, and one commander's own zones may overlap. If the overall commander gives a formation a
            sector, its zones must lie inside that, unless a neighbour lets it through. The referee can waive a finding
            or return an opsheet; the old one then stands, and the returned one keeps its date.""");
    public static final Rule PASS_THROUGH = Rule.of("pass-through", "Passing through", ESSENTIAL, """
            One opsheet says "pass-through" and the other "let-through". That opens the shared hexes to both, for
            movement and fire. † With only the first, the other commander is told and the units halt at the boundary.
            In a turn in which the passing units move in the shared hexes, those of the other opsheet do not move;
            † the passing units go first.""");
    public static final Rule CROSS_BOUNDARY_FIRE =
            Rule.of("cross-boundary-fire", "Fire across a boundary", ESSENTIAL, """
            Fire at a hex in another formation's zone needs "fire-into" on one opsheet and "allow-fire" on the other. It
            is never allowed on the part of the other's route that still lies ahead of it. † The same goes for requests
            for artillery and air. † A unit may always defend its own hex.""");
    public static final Rule NO_PRELIMINARY_IN_CONTACT =
            Rule.of("no-preliminary-in-contact", "No assembly in contact", ESSENTIAL, """
            An opsheet cannot have preliminary instructions if any of its units is in contact of any kind.""");
    public static final Rule FAILURE_FIRST = Rule.of("failure-first", "Failure comes first", ESSENTIAL, """
            After a declared failure, units reach their rally point before they begin the preliminary instructions of a
            new opsheet.""");
    public static final Rule CONTACT_RETREAT = Rule.of("contact-retreat", "Retreat from contact", ESSENTIAL, """
            A company's units without orders retreat once they have ended 3 turns running in significant contact.
            Contact is significant when the spotted enemy, by their side's own estimate, is at least a third of their
            strength († a vehicle counts as 3 steps). † They go toward their base until out of contact; † observers
            stay. The referee can rule a contact significant or not.""")
            .otherwise("Units without orders retreat after 3 turns running in contact of any kind.");
    public static final Rule MOVE_UNDER_CONTACT = Rule.of("move-under-contact", "Moving under contact", ESSENTIAL, """
            A company on a move opsheet halts in significant contact and acts as if without orders, though it does not
            retreat. After 3 such turns it goes on and that contact halts it no more, or it declares failure, as the
            opsheet says († going on is the default). Its vehicles may still overrun.""")
            .otherwise("A move opsheet fails at first contact.");

    public static final Rule SPOTTING =
            Rule.of("spotting", "Spotting", ESSENTIAL, """
            A unit is spotted by an enemy with a line of sight within the range in the table. Machine guns, mortars,
            observers and anti-tank guns up to 37 mm count as infantry, other guns as vehicles. A unit that fires, or
            moves on a road († its last step was along one, or it was set up on one in move mode), is spotted at any
            range. At the start of its own action phase a side's units lose their spotted marks and the table applies
            afresh, so a unit in cover that stops firing fades. Being spotted does not lengthen overwatch range.
            † A unit that no enemy can see is lost at once.""").otherwise("Everything in sight is spotted.");
    public static final Rule UNSPOTTED_FIRE = Rule.of("unspotted-fire", "Fire at unspotted targets", ESSENTIAL, """
            An unspotted unit cannot be the target of point fire or aimed area fire. Area fire at a hex with no spotted
            target has half firepower, † and its side learns nothing of the result.""");
    public static final Rule HIDDEN_TOWN = Rule.of("hidden-town", "Hiding in a village", ESSENTIAL, """
            A unit in a village hex may hide. It then neither sees nor is seen outside its hex, and direct fire cannot
            touch it; † its spotted mark comes off. Artillery affects it in full, mortars and infantry guns as unspotted
            fire. Hiding or unhiding costs half its MP and draws no overwatch. It can move hidden from one village hex to
            the next, † and must unhide to leave.""");
    public static final Rule AMBUSH = Rule.of("ambush", "Ambush", ESSENTIAL, """
            Moving into the hex of an unspotted enemy starts an assault, in whose first round the defender counts as
            having cross-fire.""")
            .otherwise("Moving into the hex of an unspotted enemy starts an ordinary assault.");
    public static final Rule CAUTIOUS_MOVEMENT = Rule.of("cautious-movement", "Cautious movement", ESSENTIAL, """
            A cautious unit pays double MP for each step, and denies the enemy the advantage of an ambush.""");
    public static final Rule INTELLIGENCE_ESTIMATES = Rule.of("intelligence-estimates", "Estimates", ESSENTIAL, """
            A side learns only the rough kind and an estimated strength of what it spots. Estimates are worse at range
            and in cover, and stand until there is a better look. Reconnaissance units estimate better, and spot
            better († 1 hex farther where the table gives a number). † The enemies in a hex make one contact for each
            kind.""")
            .otherwise("The kind and strength of a spotted enemy are exact.");

    public static final Rule CROSS_FIRE = Rule.of("cross-fire", "Cross-fire", FULL, """
            Direct fire on one hex from two directions († 120° or more apart) gives +2 columns of area fire, +2 columns
            of morale, and +2 on each point fire.""")
            .otherwise("Cross-fire gives +1 column of area fire and +2 columns of morale.");
    public static final Rule HEIGHT_ADVANTAGE = Rule.of("height-advantage", "Height advantage", FULL, """
            Firing downhill is +1 and uphill −1, in area columns and on the point-fire roll. † Of several firers the
            lowest counts.""");
    public static final Rule COMPANY_FIRES = Rule.of("company-fires", "Companies fire apart", FULL, """
            Units of different companies cannot add their firepower into one fire. A support weapon may join any fire of
            its own formation. In a cross-fire all may combine.""");
    public static final Rule FRIENDLY_MASK = Rule.of("friendly-mask", "Friends mask fire", FULL, """
            Direct area fire cannot pass through a friendly unit's hex next to the target, unless the target is 2 or more
            contours above that hex. Point fire can.""");
    public static final Rule LAST_STEP = Rule.of("last-step", "The last step", FULL, """
            Infantry with one step left has half firepower.""");
    public static final Rule SMALL_TARGET = Rule.of("small-target", "Small targets", FULL, """
            Area fire is −1 column against a hex that holds only 1 or 2 steps.""");
    public static final Rule MOTORCYCLES = Rule.of("motorcycles", "Motorcycles", FULL, """
            Motorcyclists may ride right up to the enemy. Area fire at them while they ride is +1 column.""")
            .otherwise("Motorcyclists dismount 3 hexes from a spotted enemy, and go on foot so close to him.");
    public static final Rule LIGHT_ARMOUR = Rule.of("light-armour", "Light armour", FULL, """
            A B-target of armour 1 is treated as a P-target, and anti-tank rolls against it do better († +1).""");
    public static final Rule PIONEERS = Rule.of("pioneers", "Pioneers", FULL, """
            In an assault a pioneer's morale value is doubled, and then 1 is taken off.""");
    public static final Rule NO_RIDERS = Rule.of("no-riders", "No riders", FULL, """
            Foot units ride on no vehicle, and join a combined assault on foot.""")
            .otherwise(
                    "A vehicle carries one foot unit that is in its hex and told to make the same move. The rider shares"
                            + " its fate until it goes to fire mode or they part.");
    public static final Rule LIGHT_WOODS =
            Rule.of("light-woods", "Light woods", FULL, """
            Foot units pay 1 MP in woods.""").otherwise("Foot units pay 2 MP in woods.");
    public static final Rule DOUBLE_MACHINE_GUNS = Rule.of("double-machine-guns", "Double machine guns", OPTIONAL, """
            Machine guns have double firepower.""");

    public static final Rule ARTILLERY_ALLOTMENT = Rule.of(
                    "artillery-allotment", "Allotment of artillery", ESSENTIAL, """
            Battalion commanders ask, and none is sure to get. A dedicated battery serves only its formation. The others
            go by the overall commander's priorities, which stand until changed, and within a formation in the order
            written. A request is refused if nobody has a line of sight to its hex, or no battery or ammunition is left.
            The referee may overrule. Conditions can test the outcome in the same turn.""")
            .otherwise("Batteries go to requests in the order of the formations.");
    public static final Rule FORWARD_OBSERVERS = Rule.of("forward-observers", "Forward observers", ESSENTIAL, """
            Each battery has an observer, who needs no opsheet; † he ignores boundaries, and can be told to follow a
            company and find his own viewpoints. By his side's doctrine he calls any battery, or only those of his own
            battalion. He adjusts better from above the target. If he is killed, his battery sends another († from the
            base, after 3 hours or more). An infantry platoon can call any battery, at a severe penalty.""")
            .otherwise("Any unit calls fire, without penalty.");
    public static final Rule AIR_SUPPORT = Rule.of("air-support", "Air support", ESSENTIAL, """
            A request names a hex, a number of sorties and the type of attack. The overall commander divides the sorties
            between direct support and interdiction, and ranks the formations. Direct support strikes in its side's
            action phase († at its start).""");
    public static final Rule AIR_SAFETY = Rule.of("air-safety", "Air safety", ESSENTIAL, """
            Aircraft cannot be asked to strike a hex that holds a friendly unit or is next to one. † If a friend has come
            so close by the time of the strike, it is called off.""");
    public static final Rule INTERDICTION = Rule.of("interdiction", "Interdiction", ESSENTIAL, """
            Any commander may ask for aircraft to watch an area, and name the targets that he prefers. They act as
            overwatch in the enemy's action phase, and arrive at a minute rolled on a d20. † A move spends the turn's
            20 minutes in proportion to its MP, and only a unit that is moving in the area at that minute can be
            attacked. † Another target than the preferred is attacked only if none of those came, and it is still in
            the area.""");
    public static final Rule SECRET_REINFORCEMENTS = Rule.of(
                    "secret-reinforcements", "Secret reinforcements", ESSENTIAL, """
            The referee may add, delay or cancel reinforcements, and no side is told.""")
            .otherwise("A side is told at once of any change to its reinforcements.");

    private static final String CREDIT =
            "House rules that the referee Lee published for an e-mail game of The Gamers' Tactical Combat Series.";

    public static final RuleCatalogue CATALOGUE = new RuleCatalogue(List.of(
            BaseRule.CHAPTER,
            new RuleCatalogue.Chapter(
                    "Orders and boundaries",
                    CREDIT,
                    List.of(
                            BOUNDARIES,
                            PASS_THROUGH,
                            CROSS_BOUNDARY_FIRE,
                            NO_PRELIMINARY_IN_CONTACT,
                            FAILURE_FIRST,
                            CONTACT_RETREAT,
                            MOVE_UNDER_CONTACT)),
            new RuleCatalogue.Chapter(
                    "Spotting and intelligence",
                    CREDIT,
                    List.of(SPOTTING, UNSPOTTED_FIRE, HIDDEN_TOWN, AMBUSH, CAUTIOUS_MOVEMENT, INTELLIGENCE_ESTIMATES)),
            new RuleCatalogue.Chapter(
                    "Fire",
                    CREDIT,
                    List.of(
                            CROSS_FIRE,
                            HEIGHT_ADVANTAGE,
                            COMPANY_FIRES,
                            FRIENDLY_MASK,
                            LAST_STEP,
                            SMALL_TARGET,
                            MOTORCYCLES,
                            LIGHT_ARMOUR,
                            PIONEERS,
                            NO_RIDERS,
                            LIGHT_WOODS,
                            DOUBLE_MACHINE_GUNS)),
            new RuleCatalogue.Chapter(
                    "Artillery, air and reinforcements",
                    CREDIT,
                    List.of(
                            ARTILLERY_ALLOTMENT,
                            FORWARD_OBSERVERS,
                            AIR_SUPPORT,
                            AIR_SAFETY,
                            INTERDICTION,
                            SECRET_REINFORCEMENTS)),
            CommandRule.CHAPTER,
            SupplementRule.CHAPTER,
            GridMovement.CHAPTER));

    private HouseRule() {}
}

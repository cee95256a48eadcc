package fieldpost.systems.skirmish.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** The rules as players read them. The figures in force stand in the tables under each. */
public final class SkirmishRule {
    public static final Rule TURN = Rule.of("action-phases", "The turn", Rule.Standing.FIXED, """
    Both sides roll a die for the initiative, again if they tie. The winner has two action phases, then the other
    side has two, and then comes morale. In an action phase a man moves or charges, fires, changes his weapon or
    rearms. A fit man has 2 actions and a wounded man 1. † One morale phase serves both sides.
    """);
    public static final Rule POINTS = Rule.of("points-budget", "Forces and points", Rule.Standing.FIXED, """
    One figure is one man. A side has up to 100, in sections of up to 12 with their
    commander: infantry, cavalry or the crew of a machine gun. Men and weapons cost points, and a force that costs
    more than its budget is refused. † The prices are Fieldpost’s.
    """);
    public static final Rule ORDERS = Rule.of("section-orders", "Orders by section", Rule.Standing.FIXED, """
    Commanders give orders by section. † An opsheet stands until another takes its sections. To move is to march
    with both actions, and to fire only on arrival. To attack is to fire in the first action phase and advance in
    the second. To defend is to halt and fire as soon as an enemy is in range. A section with no opsheet holds its
    ground and fires.
    """);
    public static final Rule MOVEMENT = Rule.of("figure-movement", "Movement", Rule.Standing.FIXED, """
    A man moves a fixed distance in each action, and less in bad ground. † The distances are Fieldpost’s. He can
    always move one hex, a road is good ground, and he stops short of an enemy. His section forms up around its
    commander, whose hex the map shows.
    """);
    public static final Rule SPOTTING = Rule.of("figure-spotting", "Seeing the enemy", Rule.Standing.FIXED, """
    † A man in the open is seen along any line of sight. One in cover is seen only from near by, unless his section
    has fired in this turn or the last. A section that starts hidden in cover is seen only from very near, until it
    moves, fires or fights. A contact’s strength is the number of its men who are seen.
    """);
    public static final Rule SHOOTING = Rule.of("opposed-shooting", "Shooting", Rule.Standing.FIXED, """
    The firer rolls his quality die, less the total of the defender’s two dice: d6, d8, d10 or d12 for the range,
    and d4, d6 or d8 for cover. 0 or less misses. The casualty is drawn at random from the men whom the firer can
    hit. † The margins are Fieldpost’s. A graze only brings a morale check, and a second wound disables. A machine
    gun fires a burst while any of its crew stands. Nobody fires into a melee or out of one.
    """);
    public static final Rule OPPORTUNITY = Rule.of("opportunity-fire", "Opportunity fire", Rule.Standing.FIXED, """
    The passive side may fire on opportunity. † Each section may do so once a turn, at no cost in actions, at an
    enemy that ends a move or a charge in its sight. Its orders on fire apply.
    """);
    public static final Rule MELEE = Rule.of("melee", "Melee", Rule.Standing.FIXED, """
    Each man who charges home and his opponent roll their quality dice, with modifiers. By the margin, the loser is
    pushed back, wounded, disabled or killed. A tie goes on into the next action phase. † The modifiers and margins
    are Fieldpost’s. Men fight from neighbouring hexes, and only the weapon in hand counts. A machine gun’s crew
    never charges.
    """);
    public static final Rule MORALE = Rule.of("section-morale", "Morale", Rule.Standing.FIXED, """
    Morale is a modified roll on a short chart. † A section rolls its quality die if any of its men was hit or
    beaten in this turn, or if it is not steady. Shaken, it fires but does not advance. Falling back, it spends its
    actions in making for its side’s base. Routed, it leaves the field, and its men count as lost.
    """);
    public static final Rule VICTORY = Rule.of("skirmish-victory", "Victory", Rule.Standing.FIXED, """
    † A side scores for each objective in which it was the last to stand alone, and for each enemy who is killed,
    disabled or routed. The game ends with its last turn, or when a side has no men left; the other then takes
    every objective.
    """);
    public static final Rule QUALITY = Rule.of("troop-quality", "Troop quality", Rule.Standing.ESSENTIAL, """
    Recruits roll a d6 and veterans a d12, to shoot, in melee and for morale. † Trained men roll a d8, and regulars
    a d10.
    """)
            .otherwise("All roll as trained men.");
    public static final Rule COMMAND = Rule.of("section-command", "Section command", Rule.Standing.ESSENTIAL, """
    A man is in command within 16 cm of his commander. A lost commander is not replaced, and his section is
    handicapped for the rest of the game. † A man out of command spends his action in rejoining, and fires on
    opportunity and fights at a handicap. All men of a leaderless section have that handicap, and its morale is worse.
    """)
            .otherwise("Men are always in command, and a commander’s loss is that of any man.");
    public static final Rule LINE = Rule.of("line-formation", "Line formation", Rule.Standing.FULL, """
    A line is slower than skirmish order, and has a bonus to morale and in melee. Its second rank always fires,
    where skirmishers need a gap, and only its front rank takes casualties. † A skirmisher has a gap if he is at the
    front of his hex and no friend stands in a hex between. Other sections mask a line too. † In a melee
    both ranks fight, and either may fall. † To change order takes an action, and a machine gun’s crew forms
    no line.
    """)
            .otherwise("Every section is in skirmish order.");
    public static final Rule JAMS =
            Rule.of("jams", "Jams", Rule.Standing.FULL, """
    A jam loses the shot. After two running the weapon is useless, until the man spends an action phase standing by
    a fallen comrade. † Each shot rolls a die for a jam. While his section is halted, the man goes to the nearest
    fallen comrade of it within the reach of command whose weapon is sound. A jam ends a machine gun’s burst, and
    its gunner clears a useless gun in one action.
    """).otherwise("Weapons never jam.");
    public static final Rule HIGHER_DIE = Rule.of("higher-die", "Only the higher die", Rule.Standing.OPTIONAL, """
    Shooting as in A State of War: only the higher of the defender’s two dice counts. A margin of 1 grazes, 2 or 3
    wounds, 4 or 5 disables, and more kills.
    """)
            .otherwise("The defender’s two dice are added.");
    public static final Rule HEROES =
            Rule.of("heroes", "Heroes", Rule.Standing.ESSENTIAL, """
    In any two scenarios of a campaign a side may replace an officer with a hero or staff officer, who leads that
    section. Sections that see him gain morale. If he is killed, every section checks morale in the next morale
    phase at a large penalty, and has a smaller one for the rest of the game. † The figures are Fieldpost’s. He is
    named in the opening orders, one to a battle, and the enemy is not told.
    """).otherwise("No officer may be replaced.");
    public static final Rule EVENTS = Rule.of("campaign-events", "Campaign events", Rule.Standing.ESSENTIAL, """
    An event of the campaign may raise or lower a side’s morale for one scenario. Its modifier is added to each of
    that side’s morale rolls.
    """)
            .otherwise("A side’s morale modifier is ignored.");

    private static final String CREDIT =
            "From A Colony at War, after Richard Bradley’s A State of War. † marks Fieldpost’s choice where the source is silent.";

    public static final RuleCatalogue CATALOGUE = new RuleCatalogue(List.of(
            new RuleCatalogue.Chapter(
                    "The skirmish",
                    CREDIT,
                    List.of(TURN, POINTS, ORDERS, MOVEMENT, SPOTTING, SHOOTING, OPPORTUNITY, MELEE, MORALE, VICTORY)),
            new RuleCatalogue.Chapter(
                    "Men and their weapons", CREDIT, List.of(QUALITY, COMMAND, LINE, JAMS, HIGHER_DIE)),
            new RuleCatalogue.Chapter("In a campaign", CREDIT, List.of(HEROES, EVENTS))));

    private SkirmishRule() {}
}

package fieldpost.systems.platoon.rules;

import static fieldpost.engine.rules.Rule.Standing.OPTIONAL;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import java.util.List;

/** The options by which headquarters command. */
public final class CommandRule {

    public static final Rule ORDER_CARDS =
            Rule.of("order-cards", "Order cards", OPTIONAL, """
            This takes the place of opsheet-delay. A unit's default order is defend, and artillery († guns and anti-tank
            guns) always defends. Before the game a battalion HQ picks 3 cards and the regimental HQ 7: take a named
            objective, which the referee sees; rally; attack; or withdraw. A card goes to a whole battalion or to single
            companies. † It is played with an opsheet, and is then spent. † "Take" fits an opsheet for that objective,
            "attack" any attack, "withdraw" a declared failure or a move or defence toward the base, and "rally" a move
            or defence beside units of the battalion, and steadies its units. † A defence where the units stand needs no
            card, and only a defence may divide a company. A unit's first card is free. A later change is tried at the start of a turn on one die, and takes that
            whole turn: United States 1+; British and Commonwealth, German and Russian 2+; all others 3+. It is one
            worse († for each cause) for paratroops behind the lines, civilians, a beachhead, jungle, pinned units, and
            an HQ that was shelled in the last turn. Units must be within 24 inches of their battalion HQ, and that
            within 36 of the regiment's. A unit that takes its objective reverts to defend for at least a turn, and must
            roll to change. A lost HQ loses its cards, and its units defend until another HQ takes them over. † An HQ
            that has no unit on the map is always in reach. † Inches to a hex, and the other figures below, are
            Fieldpost's choice.""").inPlaceOf(BaseRule.OPSHEET_DELAY);

    public static final Rule SIGNAL_FLARES = Rule.of("signal-flares", "Signal flares", OPTIONAL, """
            A battalion or regimental HQ signals its whole front from defend to attack, from attack to defend, or from
            defend to withdraw. Each unit obeys on 2+ on one die. † It does so at once, with no card and no delay. † It
            attacks by an attack opsheet that waits for it from an earlier turn, or else the nearest known enemy in its
            zone; it defends where it stands; it withdraws by its failure route. † The enemy sees roughly where a flare
            rises, but not what it means; the figures below are Fieldpost's choice.""");

    static final RuleCatalogue.Chapter CHAPTER = new RuleCatalogue.Chapter(
            "Cards and flares",
            "Options from the Rapid Fire players' supplement.",
            List.of(ORDER_CARDS, SIGNAL_FLARES));

    private CommandRule() {}
}

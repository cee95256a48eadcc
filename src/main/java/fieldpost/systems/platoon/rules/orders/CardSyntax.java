package fieldpost.systems.platoon.rules.orders;

import static fieldpost.engine.orders.Syntax.Use.ONCE;
import static fieldpost.systems.platoon.rules.CommandRule.ORDER_CARDS;
import static fieldpost.systems.platoon.rules.CommandRule.SIGNAL_FLARES;

import fieldpost.engine.orders.Grammar.Section;
import fieldpost.engine.orders.Grammar.Writer;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How cards are picked, played and passed on, and flares fired. */
final class CardSyntax {

    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
    private static final int MOST = 7;
    private static final Slot<List<Waypoint>> TAKE =
            Slots.hexes("Objectives to take").after("take").optional(List.of());
    private static final Slot<Integer> ATTACK =
            Slots.number("Attack cards", "CARDS", 0, MOST).after("attack").optional(0);
    private static final Slot<Integer> RALLY =
            Slots.number("Rally cards", "CARDS", 0, MOST).after("rally").optional(0);
    private static final Slot<Integer> WITHDRAW =
            Slots.number("Withdraw cards", "CARDS", 0, MOST).after("withdraw").optional(0);
    private static final Slot<Card.Suit> SUIT = Slots.choice("Card", List.of(Card.Suit.values()));
    private static final Slot<String> FORMATION = Slots.formation("Formation");
    private static final Slot<List<Waypoint>> NAMED =
            Slots.hexes("Objective on the card").optional(List.of());
    private static final Slot<String> BY =
            Slots.formation("By the HQ of").after("by").optional("");
    private static final Slot<HqOrder.Signal> SIGNAL = Slots.choice("Signal", List.of(HqOrder.Signal.values()));

    static final Syntax CLAUSE =
            BOOK.from("card", Clause.Played::new, SUIT).used(ONCE).under(ORDER_CARDS);

    static final Section HEADQUARTERS = new Section(
            "Headquarters",
            Writer.ANY_COMMANDER,
            List.of(
                    BOOK.of("hand", CardSyntax::hand, TAKE, ATTACK, RALLY, WITHDRAW)
                            .onlyIn(Syntax.Time.OPENING)
                            .used(ONCE)
                            .under(ORDER_CARDS),
                    BOOK.from("flare", HqOrder.Flare::new, SIGNAL)
                            .onlyIn(Syntax.Time.BATTLE)
                            .used(ONCE)
                            .under(SIGNAL_FLARES)));

    static final Section REGIMENT = new Section(
            "The regiment’s cards",
            Writer.OVERALL,
            List.of(
                    BOOK.from("give", HqOrder.Give::new, FORMATION, SUIT, NAMED).under(ORDER_CARDS),
                    BOOK.from("take-over", HqOrder.TakeOver::new, FORMATION, BY).under(ORDER_CARDS)));

    private CardSyntax() {}

    private static HqOrder hand(SlotValues values) {
        List<Card> cards = new ArrayList<>();
        values.of(TAKE).forEach(objective -> cards.add(new Card(Card.Suit.TAKE, objective)));
        cards.addAll(Collections.nCopies(values.of(ATTACK), Card.of(Card.Suit.ATTACK)));
        cards.addAll(Collections.nCopies(values.of(RALLY), Card.of(Card.Suit.RALLY)));
        cards.addAll(Collections.nCopies(values.of(WITHDRAW), Card.of(Card.Suit.WITHDRAW)));
        return new HqOrder.Hand(List.copyOf(cards));
    }
}

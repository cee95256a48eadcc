package fieldpost.systems.platoon.staff.cards;

import static java.util.Comparator.comparing;

import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.CardGiven;
import fieldpost.systems.platoon.staff.OpsheetFacts.CardsPicked;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hand;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Fills the hands that commanders have left short: first for their opsheets, and then for what may come. */
public record HandFilling(Headquarters hq) {

    private static final List<Card.Suit> STANDBYS = List.of(Card.Suit.ATTACK, Card.Suit.WITHDRAW, Card.Suit.RALLY);

    private record Wish(Plan plan, Card card) {}

    /** By seat, the cards that were picked. An overall commander who picks none leaves his staff to hand them out too. */
    public void deal(Map<String, List<Card>> picked) {
        ChainOfCommand chain = new ChainOfCommand(hq);
        List<Wish> unmet = new ArrayList<>();
        for (String seat : chain.seats().stream()
                .filter(each -> !hq.cards().hasPicked(each))
                .toList()) {
            List<Card> hand = new ArrayList<>(picked.getOrDefault(seat, List.of()));
            int size = chain.handSize(seat);
            for (Wish wish : wishes(seat, hand)) {
                if (hand.size() < size) {
                    hand.add(wish.card());
                } else {
                    unmet.add(wish);
                }
            }
            List<Wish> handedOut = seat.equals(chain.regiment()) && !picked.containsKey(seat)
                    ? unmet.stream()
                            .sorted(comparing(wish -> !wish.plan().isWanted()))
                            .limit(size)
                            .toList()
                    : List.of();
            handedOut.forEach(wish -> hand.add(wish.card()));
            for (int next = 0; hand.size() < size; next++) {
                hand.add(Card.of(STANDBYS.get(next % STANDBYS.size())));
            }
            hq.cards().hold(seat, hand);
            hq.cards()
                    .record(
                            chain.addressOf(seat),
                            new CardsPicked(
                                    chain.nameOf(seat), Hand.of(hq.cards().hand(seat))));
            handedOut.forEach(wish -> give(wish.plan().formation(), wish.card()));
        }
    }

    public void give(String formation, Card card) {
        ChainOfCommand chain = new ChainOfCommand(hq);
        hq.cards().remove(chain.regiment(), card);
        hq.cards().add(chain.over(formation), card);
        hq.cards().tell(Topic.PLANS, formation, new CardGiven(card.words(), chain.nameOf(chain.over(formation))));
    }

    /** Nobody knows where a standby will find its units, so each is taken to need a card. */
    private List<Wish> wishes(String formation, List<Card> hand) {
        List<Card> spare = new ArrayList<>(hand);
        List<Wish> wishes = new ArrayList<>();
        hq
                .plans()
                .where(plan ->
                        plan.status() == Plan.Status.WAITING && plan.formation().equals(formation))
                .stream()
                .sorted(comparing((Plan plan) -> !plan.isWanted())
                        .thenComparing(plan -> plan.type().isDefence()))
                .map(plan -> new OrderChange(hq, plan))
                .filter(change -> change.needsCard()
                        || (!change.plan().isWanted()
                                && change.units().stream().anyMatch(new ChainOfCommand(hq)::takesCards)))
                .forEach(change -> change.bestOf(spare)
                        .ifPresentOrElse(spare::remove, () -> wishes.add(new Wish(change.plan(), cardFor(change)))));
        return wishes;
    }

    private Card cardFor(OrderChange change) {
        Card.Suit suit = change.namedSuit()
                .orElse(change.plan().type() == OpsheetType.ATTACK ? Card.Suit.ATTACK : Card.Suit.TAKE);
        Waypoint objective = change.plan().sheet().objective().get(0);
        return suit == Card.Suit.TAKE
                ? new Card(
                        suit,
                        objective.isPlace()
                                ? objective
                                : Waypoint.at(
                                        objective
                                                .area()
                                                .nearestTo(objective.area().centre()),
                                        hq.map()))
                : Card.of(suit);
    }
}

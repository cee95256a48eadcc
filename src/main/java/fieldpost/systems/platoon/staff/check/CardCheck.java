package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Wording;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hand;
import fieldpost.systems.platoon.staff.OpsheetFacts.TakenOver;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.cards.HandFilling;
import fieldpost.systems.platoon.staff.cards.OrderChange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks what commanders order under {@code order-cards}. */
final class CardCheck {

    private static final Rule RULE = CommandRule.ORDER_CARDS;

    private final Headquarters hq;
    private final ChainOfCommand chain;
    private final Map<String, List<Card>> picked = new HashMap<>();

    CardCheck(Headquarters hq) {
        this.hq = hq;
        this.chain = new ChainOfCommand(hq);
    }

    /** The opsheet without the artillery that cannot follow it. */
    Opsheet admit(CheckedStatement paper, Opsheet sheet, List<Unit> named) {
        List<Unit> guns = named.stream()
                .filter(unit ->
                        ChainOfCommand.isArtillery(unit) && !sheet.type().isDefence())
                .toList();
        List<Unit> units = named.stream().filter(unit -> !guns.contains(unit)).toList();
        if (!guns.isEmpty() && units.isEmpty()) {
            paper.error(
                    RULE, "Artillery always defends. Make this opsheet a defence, which guns may take up anywhere.");
        } else if (!guns.isEmpty()) {
            paper.warn(
                    RULE,
                    "Artillery always defends, so this opsheet leaves out " + hq.nameOf(guns)
                            + ". Give guns a defence of their own.");
        }
        if (!sheet.type().isDefence()
                && hq.plans()
                        .amendedBy(paper.seat(), sheet.forUnits(Unit.ids(units)))
                        .isEmpty()) {
            checkWholeCompanies(paper, units);
        }
        sheet.all(Clause.Preliminary.class)
                .forEach(clause -> paper.warn(
                        RULE, clause, "Units keep their order until a card changes it, so this line has no effect."));
        return sheet.forUnits(Unit.ids(units));
    }

    private void checkWholeCompanies(CheckedStatement paper, List<Unit> units) {
        List<Unit> missing = units.stream()
                .filter(unit -> chain.takesCards(unit) && !unit.company().isEmpty())
                .flatMap(unit -> hq.roster().companyOf(unit).stream().filter(other -> other.isDue() == unit.isDue()))
                .filter(other -> chain.takesCards(other) && !units.contains(other))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            paper.error(
                    RULE,
                    "A card goes to whole companies. Add " + Names.list(Unit.ids(missing), "and")
                            + " to the units; a task can give them a part of their own.");
        }
    }

    void pick(CheckedStatement paper, HqOrder.Hand hand) {
        int size = chain.handSize(paper.seat());
        if (hq.cards().hasPicked(paper.seat()) || picked.containsKey(paper.seat())) {
            paper.error(RULE, "Your cards are picked once, before the battle. Remove the line.");
        } else if (hand.cards().size() > size) {
            paper.error(
                    RULE,
                    "You may pick " + size + " cards, and these are "
                            + hand.cards().size() + ". Leave some out.");
        }
        hand.cards().stream()
                .map(Card::objective)
                .flatMap(Stream::ofNullable)
                .filter(Waypoint::isRectangle)
                .forEach(objective -> paper.error(
                        RULE, "A card names one hex or one place, which " + objective.name() + " is not. Name one."));
        if (paper.isSound()) {
            picked.put(paper.seat(), hand.cards());
        }
    }

    void deal() {
        new HandFilling(hq).deal(picked);
    }

    private boolean isOurs(CheckedStatement paper, String formation) {
        List<String> known = hq.side().formationIds();
        if (!paper.seat().equals(chain.regiment())) {
            paper.error(RULE, "Only the overall commander can order this. Ask him for it, and remove the line.");
        } else if (!known.contains(formation)) {
            paper.error(RULE, new UnknownNames(hq).noSuchFormation(formation));
        }
        return paper.isSound();
    }

    void takeOver(CheckedStatement paper, HqOrder.TakeOver order) {
        if (!isOurs(paper, order.formation()) || (!order.by().isEmpty() && !isOurs(paper, order.by()))) {
            return;
        }
        String seat = order.by().isEmpty() ? chain.regiment() : order.by();
        if (!chain.isLost(order.formation())) {
            paper.error(
                    RULE,
                    hq.side().nameOf(order.formation())
                            + " still has its HQ. To move units to another formation, attach them.");
        } else if (chain.isLost(seat)) {
            paper.error(
                    RULE,
                    "We have lost " + Wording.of(chain.nameOf(seat))
                            + " too. Name a formation that has its HQ, after \"by\".");
        } else {
            hq.cards().takenOver().put(order.formation(), seat);
            hq.cards().tell(Topic.HEADLINE, "", new TakenOver(hq.side().nameOf(order.formation()), chain.nameOf(seat)));
        }
    }

    void give(CheckedStatement paper, HqOrder.Give order) {
        if (!isOurs(paper, order.formation())) {
            return;
        }
        List<Card> hand = hq.cards().hand(chain.regiment());
        Optional<Card> card = hand.stream()
                .filter(each -> each.suit() == order.suit()
                        && (order.objective().isEmpty() || each.names(Waypoint.union(order.objective()))))
                .findFirst();
        Optional<Fact> breach = chain.breach(order.formation());
        if (card.isEmpty()) {
            paper.error(RULE, "You hold no such card. Your cards: " + Wording.of(Hand.of(hand)) + ".");
        } else if (breach.isPresent()) {
            paper.error(RULE, "The card cannot be given: " + Wording.of(breach.get()) + ". Mend that first.");
        } else {
            new HandFilling(hq).give(order.formation(), card.get());
        }
    }

    void withdraw(CheckedStatement paper, Plan plan) {
        Optional<Fact> obstacle = hq.cards().hasPassed(plan) ? Optional.empty() : new OrderChange(hq, plan).obstacle();
        obstacle.ifPresentOrElse(
                why -> paper.error(
                        RULE,
                        "To declare failure is to play a withdraw card, and " + Wording.of(why) + ". Remove the line."),
                () -> hq.cards().retreats().add(plan.number()));
    }

    /** Tells the writer of an opsheet that still waits what stands in its way. */
    void advise(CheckedStatement paper, String name) {
        for (Plan plan : hq.plans().named(paper.seat(), name)) {
            OrderChange change = new OrderChange(hq, plan);
            if (plan.status() == Plan.Status.WAITING
                    && plan.isWanted()
                    && !hq.cards().hasPassed(plan)) {
                change.obstacle()
                        .ifPresent(why -> paper.warn(RULE, "This opsheet must wait: " + Wording.of(why) + "."));
                if (!change.outOfReach().isEmpty()) {
                    paper.warn(
                                    RULE,
                                    "More than " + chain.battalionReach() + " hexes from the HQ, and so not reached: "
                                            + hq.nameOf(change.outOfReach()) + ". Move the HQ nearer.")
                            .at(
                                    Area.of(change.outOfReach().stream()
                                            .map(Unit::hex)
                                            .toList()),
                                    "out of command");
                }
            }
        }
    }
}

package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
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
    Opsheet admit(CheckedStatement checked, Opsheet sheet, List<Unit> named) {
        List<Unit> guns = named.stream()
                .filter(unit ->
                        ChainOfCommand.isArtillery(unit) && !sheet.type().isDefence())
                .toList();
        List<Unit> units = named.stream().filter(unit -> !guns.contains(unit)).toList();
        if (!guns.isEmpty() && units.isEmpty()) {
            checked.error(RULE, say("cards.artillery-defends"));
            if (checked.isWaived(RULE.key())) {
                return sheet.forUnits(Unit.ids(guns));
            }
        } else if (!guns.isEmpty()) {
            checked.warn(RULE, say("cards.artillery-left-out", hq.nameOf(guns)));
        }
        if (!sheet.type().isDefence()
                && hq.plans()
                        .amendments()
                        .amendedBy(checked.seat(), sheet.forUnits(Unit.ids(units)))
                        .isEmpty()) {
            checkWholeCompanies(checked, units);
        }
        sheet.all(Clause.Preliminary.class).forEach(clause -> checked.warn(RULE, clause, say("cards.order-stands")));
        return sheet.forUnits(Unit.ids(units));
    }

    private void checkWholeCompanies(CheckedStatement checked, List<Unit> units) {
        List<Unit> missing = units.stream()
                .filter(unit -> chain.takesCards(unit) && !unit.company().isEmpty())
                .flatMap(unit -> hq.roster().companyOf(unit).stream().filter(other -> other.isDue() == unit.isDue()))
                .filter(other -> chain.takesCards(other) && !units.contains(other))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            checked.error(RULE, say("cards.whole-companies", Names.list(Unit.ids(missing), "and")));
        }
    }

    void pick(CheckedStatement checked, HqOrder.Hand hand) {
        int size = chain.handSize(checked.seat());
        if (hq.cards().hasPicked(checked.seat()) || picked.containsKey(checked.seat())) {
            checked.impossible(RULE, say("cards.picked-once"));
        } else if (hand.cards().size() > size) {
            checked.error(RULE, say("cards.too-many", size, hand.cards().size()));
        }
        hand.cards().stream()
                .map(Card::objective)
                .flatMap(Stream::ofNullable)
                .filter(Waypoint::isRectangle)
                .forEach(objective -> checked.error(RULE, say("cards.one-objective", objective.name())));
        if (checked.isSound()) {
            picked.put(checked.seat(), hand.cards());
        }
    }

    void deal() {
        new HandFilling(hq).deal(picked);
    }

    private boolean isOurs(CheckedStatement checked, String formation) {
        List<String> known = hq.side().formationIds();
        if (!checked.seat().equals(chain.regiment())) {
            checked.error(RULE, say("cards.overall-only"));
        }
        if (checked.isSound() && !known.contains(formation)) {
            checked.impossible(RULE, new UnknownNames(hq).noSuchFormation(formation));
        }
        return checked.isSound();
    }

    void takeOver(CheckedStatement checked, HqOrder.TakeOver order) {
        if (!isOurs(checked, order.formation()) || (!order.by().isEmpty() && !isOurs(checked, order.by()))) {
            return;
        }
        String seat = order.by().isEmpty() ? chain.regiment() : order.by();
        if (!chain.isLost(order.formation())) {
            checked.error(RULE, say("cards.has-hq", hq.side().nameOf(order.formation())));
        } else if (chain.isLost(seat)) {
            checked.error(RULE, say("cards.hq-lost", Words.of(chain.nameOf(seat))));
        }
        if (checked.isSound()) {
            hq.cards().takenOver().put(order.formation(), seat);
            hq.cards().tell(Topic.HEADLINE, "", new TakenOver(hq.side().nameOf(order.formation()), chain.nameOf(seat)));
        }
    }

    void give(CheckedStatement checked, HqOrder.Give order) {
        if (!isOurs(checked, order.formation())) {
            return;
        }
        List<Card> hand = hq.cards().hand(chain.regiment());
        Optional<Card> card = hand.stream()
                .filter(each -> each.suit() == order.suit()
                        && (order.objective().isEmpty() || each.names(Waypoint.union(order.objective()))))
                .findFirst();
        Optional<Fact> breach = chain.breach(order.formation());
        if (card.isEmpty()) {
            checked.impossible(RULE, say("cards.not-held", Words.of(Hand.of(hand))));
        } else if (breach.isPresent()) {
            checked.error(RULE, say("cards.cannot-give", Words.of(breach.get())));
        }
        if (checked.isSound()) {
            new HandFilling(hq).give(order.formation(), card.orElseThrow());
        }
    }

    void withdraw(CheckedStatement checked, Plan plan) {
        Optional<Fact> obstacle = hq.cards().hasPassed(plan) ? Optional.empty() : new OrderChange(hq, plan).obstacle();
        if (obstacle.isEmpty()) {
            hq.cards().retreats().add(plan.number());
            return;
        }
        checked.error(RULE, say("cards.cannot-fail", Words.of(obstacle.get())));
        if (checked.isSound()) {
            hq.plans().failures().declare(plan, hq.plans().members(plan), FailureCause.DECLARED);
        }
    }

    /** Tells the writer of an opsheet that still waits what stands in its way. */
    void advise(CheckedStatement checked, String name) {
        for (Plan plan : hq.plans()
                .withAmendments(each ->
                        each.formation().equals(checked.seat()) && each.name().equals(name))) {
            OrderChange change = new OrderChange(hq, plan);
            if (plan.status() == Plan.Status.WAITING
                    && plan.isWanted()
                    && !hq.cards().hasPassed(plan)) {
                change.obstacle().ifPresent(why -> checked.warn(RULE, say("cards.must-wait", Words.of(why))));
                if (!change.outOfReach().isEmpty()) {
                    checked.warn(
                                    RULE,
                                    say("cards.out-of-reach", chain.battalionReach(), hq.nameOf(change.outOfReach())))
                            .at(
                                    Area.of(change.outOfReach().stream()
                                            .map(Unit::hex)
                                            .toList()),
                                    say("label.out-of-command"));
                }
            }
        }
    }
}

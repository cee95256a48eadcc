package fieldpost.systems.platoon.staff.cards;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.CommandStructure;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.staff.CardHands;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.OpsheetFacts.FreeCardPlayed;
import fieldpost.systems.platoon.staff.OpsheetFacts.HqLost;
import fieldpost.systems.platoon.staff.OpsheetFacts.OrderRoll;
import fieldpost.systems.platoon.staff.OpsheetFacts.OutOfReach;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Takes a side's changes of orders from the hand to the units. */
public record CardPlay(Headquarters hq) {

    private CardHands cards() {
        return hq.cards();
    }

    /** Oldest first. */
    private List<OrderChange> wanted() {
        return hq
                .plans()
                .withAmendments(plan -> plan.isActive()
                        ? cards().retreats().contains(plan.number())
                        : plan.status() == Plan.Status.WAITING && plan.isWanted())
                .stream()
                .map(plan -> new OrderChange(hq, plan))
                .filter(change -> !change.units().isEmpty() && !cards().hasPassed(change.plan()))
                .toList();
    }

    /** Plays what needs no roll. */
    public void playFreeCards() {
        for (OrderChange change : wanted()) {
            if (!change.units().isEmpty()
                    && change.isFree()
                    && change.obstacle().isEmpty()) {
                change.card()
                        .ifPresent(card -> cards().tell(
                                        Topic.PLANS,
                                        change.plan().formation(),
                                        new FreeCardPlayed(card.words(), change.name())));
                carryOut(change, spend(change));
            }
        }
    }

    /** At the start of a turn: last turn's changes take effect, and the others are tried with the umpire's die. */
    public void beginTurn(ToIntFunction<Plan> die) {
        mournLosses();
        takeBack(change -> false);
        List<CardHands.Passed> due = List.copyOf(cards().passed());
        cards().passed().clear();
        due.forEach(passed -> changeOf(passed).ifPresent(change -> carryOut(change, passed)));
        hq.triggers().read();
        playFreeCards();
        for (OrderChange change : wanted()) {
            if (change.obstacle().isEmpty()) {
                attempt(change, die.applyAsInt(change.plan()));
            }
        }
        new DefaultOrders(hq).defendWhereIdle();
    }

    private void attempt(OrderChange change, int die) {
        boolean passes = die >= change.need();
        CommandStructure.Nation nation = hq.side().establishment().nation();
        Working working = Working.under(CommandRule.ORDER_CARDS)
                .given(
                        say("working.card"),
                        change.card().map(Card::words).map(Words::verbatim).orElse(say("working.no-card")))
                .given(say("working.nation"), Names.of(nation))
                .given(say("working.needed"), nation.need())
                .modifiedBy(change.modifiers())
                .rolling(List.of(die))
                .giving(passes ? say("working.passed") : say("working.failed"));
        String card = change.card().map(Card::words).orElse("");
        cards().tell(
                        Topic.PLANS,
                        change.plan().formation(),
                        new OrderRoll(change.name(), card, die, change.odds(), passes, hq.turn() + 1),
                        working);
        if (passes) {
            cards().passed().add(spend(change));
        }
    }

    private CardHands.Passed spend(OrderChange change) {
        Optional<Card> card = change.card();
        card.ifPresent(played -> cards().remove(change.seat(), played));
        if (!change.outOfReach().isEmpty()) {
            cards().tell(
                            Topic.HEADLINE,
                            change.plan().formation(),
                            new OutOfReach(change.name(), hq.namesOf(change.outOfReach())));
        }
        return new CardHands.Passed(
                change.plan().number(), card.orElse(null), change.seat(), Unit.ids(change.reached()));
    }

    private void carryOut(OrderChange change, CardHands.Passed passed) {
        Plan plan = change.plan();
        List<Unit> units = change.units().stream()
                .filter(unit -> passed.units().contains(unit.id()))
                .toList();
        Card card = passed.card();
        if (card != null) {
            cards().ordered().addAll(passed.units());
            if (card.suit() == Card.Suit.RALLY) {
                units.forEach(unit -> unit.become(Morale.STEADY));
            }
        }
        if (change.isRetreat()) {
            cards().retreats().remove(plan.number());
            hq.plans().failures().declare(plan, units, FailureCause.WITHDRAWAL);
        } else {
            plan.amend(plan.sheet().forUnits(Unit.ids(units)));
            plan.ripen();
            hq.plans().putIntoEffect();
        }
    }

    /** Empty once it has been cancelled or overtaken, or has none of its units left. */
    private Optional<OrderChange> changeOf(CardHands.Passed passed) {
        return hq
                .plans()
                .withAmendments(plan -> plan.number() == passed.plan()
                        && (plan.status() == Plan.Status.WAITING
                                || (plan.isActive() && cards().retreats().contains(plan.number()))))
                .stream()
                .map(plan -> new OrderChange(hq, plan))
                .filter(change -> change.units().stream().map(Unit::id).anyMatch(passed.units()::contains))
                .findFirst();
    }

    /** Undoes the rolls of some changes, and of all that have come to nothing. Their cards go back to the hand. */
    public void takeBack(Predicate<OrderChange> which) {
        for (CardHands.Passed passed : List.copyOf(cards().passed())) {
            if (changeOf(passed).filter(which.negate()).isEmpty()) {
                cards().passed().remove(passed);
                if (passed.card() != null && !new ChainOfCommand(hq).isLost(passed.seat())) {
                    cards().add(passed.seat(), passed.card());
                }
            }
        }
    }

    public void endTurn() {
        ChainOfCommand chain = new ChainOfCommand(hq);
        cards().shelled().clear();
        chain.seats().stream()
                .filter(seat -> chain.onMap(seat).filter(this::wasShelled).isPresent())
                .forEach(cards().shelled()::add);
        mournLosses();
        takeBack(change -> false);
        cards().retreats()
                .retainAll(hq.plans().where(Plan::isActive).stream()
                        .map(Plan::number)
                        .toList());
        new DefaultOrders(hq).defendWhereIdle();
    }

    /** Shells fall before anyone moves. */
    private boolean wasShelled(Unit unit) {
        Hex stood = hq.journal().trail(unit).stream().findFirst().orElse(unit.hex());
        return unit.wasFiredOnSince(hq.turn())
                && hq.journal().marks().stream()
                        .anyMatch(mark -> mark.kind() == MapMark.Kind.SHELLING
                                && mark.area().contains(stood));
    }

    private void mournLosses() {
        ChainOfCommand chain = new ChainOfCommand(hq);
        for (String seat : chain.seats()) {
            if (chain.isLost(seat) && cards().mourned().add(seat)) {
                List<Unit> orphans = hq.roster()
                        .where(unit ->
                                unit.isOnMap() && chain.over(unit.formation()).equals(seat));
                cards().tell(Topic.HEADLINE, chain.addressOf(seat), new HqLost(chain.nameOf(seat), !orphans.isEmpty()));
                cards().hold(seat, List.of());
                takeBack(change -> change.seat().equals(seat));
            }
        }
        // In every turn, since reinforcements may come on under an opsheet.
        new DefaultOrders(hq)
                .halt(hq.roster().where(unit -> unit.isOnMap() && chain.isLost(chain.over(unit.formation()))));
    }
}

package fieldpost.systems.platoon.staff.cards;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.ChangeOfOrders;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hand;
import fieldpost.systems.platoon.staff.OpsheetFacts.NoCardFits;
import fieldpost.systems.platoon.staff.OpsheetFacts.Odds;
import fieldpost.systems.platoon.staff.OpsheetFacts.UnitsTooFar;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A change of orders as things stand: an opsheet or amendment that waits, or the declared failure of one that is in effect. */
public record OrderChange(Headquarters hq, Plan plan) {

    private ChainOfCommand chain() {
        return new ChainOfCommand(hq);
    }

    /** Whether the opsheet asks more of its units than to defend where they are. */
    private boolean asksMoreThanToStand() {
        Opsheet sheet = plan.sheet();
        List<Unit> troops = troops();
        Area ground = sheet.possibleTasks().stream()
                .map(task -> Waypoint.union(task.objective()))
                .reduce(sheet.objectiveArea(), Area::plus);
        return !troops.isEmpty()
                && (!sheet.type().isDefence()
                        || !sheet.all(Clause.Played.class).isEmpty()
                        || troops.stream().anyMatch(unit -> !isBeside(hq, ground, unit)));
    }

    static boolean isBeside(Headquarters hq, Area ground, Unit unit) {
        return !ground.isEmpty()
                && ground.distanceTo(unit.hex()) <= hq.theatre().number(PlatoonNumber.DEFEND_WITHIN);
    }

    /** An amendment changes one text for all its units, and so must reach them all. */
    private boolean isAmendment() {
        return hq.plans().amendments().subjectOf(plan).isPresent();
    }

    boolean isRetreat() {
        return !plan.isPending();
    }

    public ChangeOfOrders name() {
        return new ChangeOfOrders(plan.name(), isRetreat());
    }

    String seat() {
        return chain().over(plan.formation());
    }

    List<Unit> units() {
        return hq.plans().members(plan);
    }

    private List<Unit> troops() {
        return units().stream().filter(chain()::takesCards).toList();
    }

    public List<Unit> reached() {
        return units().stream().filter(chain()::reaches).toList();
    }

    public List<Unit> outOfReach() {
        return units().stream().filter(unit -> !chain().reaches(unit)).toList();
    }

    boolean needsCard() {
        return isRetreat() ? !troops().isEmpty() : asksMoreThanToStand();
    }

    /** The card that it would spend. */
    public Optional<Card> card() {
        return needsCard() ? bestOf(hq.cards().hand(seat())) : Optional.empty();
    }

    Optional<Card> bestOf(List<Card> hand) {
        return hand.stream().filter(this::fits).min(Comparator.comparing(Card::suit));
    }

    Optional<Card.Suit> namedSuit() {
        return plan.sheet().all(Clause.Played.class).stream()
                .map(Clause.Played::suit)
                .reduce((earlier, later) -> later);
    }

    private boolean fits(Card card) {
        if (isRetreat()) {
            return card.suit() == Card.Suit.WITHDRAW;
        }
        Area objective = plan.sheet().objectiveArea();
        boolean attacks = plan.type() == OpsheetType.ATTACK;
        return namedSuit().orElse(card.suit()) == card.suit()
                && switch (card.suit()) {
                    case TAKE -> card.names(objective);
                    case ATTACK -> attacks;
                    case RALLY -> !attacks && isHeldByFriends(objective);
                    case WITHDRAW -> !attacks && liesToTheRear(objective);
                };
    }

    private boolean isHeldByFriends(Area objective) {
        return !hq.roster()
                .of(plan.formation(), unit -> unit.isOnMap() && isBeside(hq, objective, unit))
                .isEmpty();
    }

    private boolean liesToTheRear(Area objective) {
        Hex base = hq.side().base();
        Hex now = Area.of(units().stream().map(Unit::hex).toList()).centre();
        return objective.centre().distanceTo(base) < now.distanceTo(base);
    }

    /** Why it cannot be tried, if it cannot. */
    public Optional<Fact> obstacle() {
        Optional<Fact> breach = chain().breach(plan.formation());
        List<Unit> concerned = troops().isEmpty() ? units() : troops();
        if (breach.isPresent()) {
            return breach;
        } else if (concerned.stream().noneMatch(chain()::reaches)
                || (isAmendment() && !concerned.stream().allMatch(chain()::reaches))) {
            return Optional.of(new UnitsTooFar(chain().nameOf(seat()), chain().battalionReach()));
        }
        return needsCard() && card().isEmpty()
                ? Optional.of(new NoCardFits(Hand.of(hq.cards().hand(seat()))))
                : Optional.empty();
    }

    /** A first card, or an opening defence. */
    public boolean isFree() {
        return needsCard()
                ? troops().stream().map(Unit::id).noneMatch(hq.cards().ordered()::contains)
                : hq.turn() == 0;
    }

    public List<Modifier> modifiers() {
        List<Words> causes = new ArrayList<>();
        hq.side().establishment().handicaps().forEach(handicap -> causes.add(Words.term(handicap.words())));
        if (reached().stream().anyMatch(unit -> !unit.isSteady())) {
            causes.add(say("working.pinned-units"));
        }
        if (hq.cards().shelled().contains(seat())) {
            causes.add(say("working.hq-shelled"));
        }
        return causes.stream()
                .map(cause -> new Modifier(CommandRule.ORDER_CARDS.key(), -1, cause))
                .toList();
    }

    /** The least face of the die that will do. */
    public int need() {
        return hq.side().establishment().nation().need() - Modifier.sum(modifiers());
    }

    public Odds odds() {
        return new Odds(need(), modifiers().stream().map(Modifier::reason).toList());
    }
}

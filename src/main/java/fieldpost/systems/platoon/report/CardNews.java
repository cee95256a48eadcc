package fieldpost.systems.platoon.report;

import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.cards.OrderChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The hands, and what keeps a card from being played. */
record CardNews(Headquarters hq) {

    private ChainOfCommand chain() {
        return new ChainOfCommand(hq);
    }

    List<Observation> all() {
        List<Observation> lines = new ArrayList<>();
        for (String seat : hq.rules().command().byCards() ? chain().seats() : List.<String>of()) {
            String address = chain().addressOf(seat);
            String holder = chain().over(seat);
            if (!hq.cards().hasPicked(seat)) {
                lines.add(Observation.of(
                        Topic.PLANS,
                        address,
                        "Pick " + chain().handSize(seat) + " order cards for " + chain().nameOf(seat)
                                + ": they are your hand. The staff picks any that you leave."));
            } else if (!chain().isLost(holder)) {
                lines.add(Observation.of(
                        Topic.PLANS,
                        address,
                        "Cards held by " + chain().nameOf(holder) + ": "
                                + Card.words(hq.cards().hand(holder)) + "."));
            }
            if (!address.isEmpty()) {
                troubles(seat).forEach(text -> lines.add(Observation.of(Topic.DECISION, seat, text)));
            }
        }
        return lines;
    }

    private List<String> troubles(String formation) {
        List<Unit> units = hq.roster().of(formation, Unit::isOnMap);
        Optional<String> breach = chain().breach(formation).filter(why -> !units.isEmpty());
        if (breach.isPresent()) {
            return List.of("No order can be changed: " + breach.get() + ". "
                    + (chain().isLost(chain().over(formation))
                            ? "The overall commander can write \"take-over " + formation + "\"."
                            : "Bring the two nearer."));
        }
        List<String> lines = new ArrayList<>();
        List<Unit> far = units.stream()
                .filter(unit -> chain().takesCards(unit) && !chain().reaches(unit))
                .toList();
        if (!far.isEmpty()) {
            lines.add("More than " + chain().battalionReach() + " hexes from the HQ, and beyond any change of orders: "
                    + hq.nameOf(far) + ". Move the HQ nearer.");
        }
        for (Plan plan : hq.plans()
                .where(each -> each.formation().equals(formation)
                        && each.status() == Plan.Status.WAITING
                        && each.isWanted()
                        && !hq.cards().hasPassed(each))) {
            new OrderChange(hq, plan)
                    .obstacle()
                    .ifPresent(why -> lines.add("Opsheet " + plan.name() + " must wait: " + why + "."));
        }
        return lines;
    }

    /** Of an opsheet that waits. */
    String status(Plan plan) {
        OrderChange change = new OrderChange(hq, plan);
        if (hq.cards().hasPassed(plan)) {
            return "its order roll has passed; it takes effect next turn";
        } else if (!plan.isWanted()) {
            return "standing by";
        }
        String card = change.card()
                .map(each -> " with the card \"" + each.words() + "\"")
                .orElse("");
        return change.obstacle()
                .map(why -> "waiting: " + why)
                .orElse(
                        change.isFree()
                                ? "waiting; free next turn" + card
                                : "waiting; tried next turn" + card + " on " + change.odds());
    }
}

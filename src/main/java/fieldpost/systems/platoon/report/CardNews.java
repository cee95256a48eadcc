package fieldpost.systems.platoon.report;

import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.OutlookFacts.BeyondReach;
import fieldpost.systems.platoon.report.OutlookFacts.CardsHeld;
import fieldpost.systems.platoon.report.OutlookFacts.MustWait;
import fieldpost.systems.platoon.report.OutlookFacts.NoChangeOfOrders;
import fieldpost.systems.platoon.report.OutlookFacts.Obstructed;
import fieldpost.systems.platoon.report.OutlookFacts.PickCards;
import fieldpost.systems.platoon.report.OutlookFacts.Standing;
import fieldpost.systems.platoon.report.OutlookFacts.ToBeTried;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hand;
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

    List<News> all() {
        List<News> lines = new ArrayList<>();
        for (String seat : hq.rules().command().byCards() ? chain().seats() : List.<String>of()) {
            String address = chain().addressOf(seat);
            String holder = chain().over(seat);
            if (!hq.cards().hasPicked(seat)) {
                lines.add(News.of(Topic.PLANS, address, new PickCards(chain().handSize(seat), chain().nameOf(seat))));
            } else if (!chain().isLost(holder)) {
                lines.add(News.of(
                        Topic.PLANS,
                        address,
                        new CardsHeld(chain().nameOf(holder), Hand.of(hq.cards().hand(holder)))));
            }
            if (!address.isEmpty()) {
                troubles(seat).forEach(fact -> lines.add(News.of(Topic.DECISION, seat, fact)));
            }
        }
        return lines;
    }

    private List<Fact> troubles(String formation) {
        List<Unit> units = hq.roster().of(formation, Unit::isOnMap);
        Optional<Fact> breach = chain().breach(formation).filter(why -> !units.isEmpty());
        if (breach.isPresent()) {
            return List.of(new NoChangeOfOrders(formation, breach.get(), chain().isLost(chain().over(formation))));
        }
        List<Fact> lines = new ArrayList<>();
        List<Unit> far = units.stream()
                .filter(unit -> chain().takesCards(unit) && !chain().reaches(unit))
                .toList();
        if (!far.isEmpty()) {
            lines.add(new BeyondReach(chain().battalionReach(), hq.namesOf(far)));
        }
        for (Plan plan : hq.plans()
                .withAmendments(each -> each.formation().equals(formation)
                        && each.status() == Plan.Status.WAITING
                        && each.isWanted()
                        && !hq.cards().hasPassed(each))) {
            new OrderChange(hq, plan).obstacle().ifPresent(why -> lines.add(new MustWait(plan.name(), why)));
        }
        return lines;
    }

    /** Of an opsheet that waits. */
    Fact status(Plan plan) {
        OrderChange change = new OrderChange(hq, plan);
        if (hq.cards().hasPassed(plan)) {
            return Standing.PASSED;
        } else if (!plan.isWanted()) {
            return Standing.BY;
        }
        return change.obstacle()
                .<Fact>map(Obstructed::new)
                .orElseGet(() -> new ToBeTried(
                        change.card().map(Card::words).orElse(""), change.isFree() ? null : change.odds()));
    }
}

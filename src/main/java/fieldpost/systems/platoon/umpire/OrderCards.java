package fieldpost.systems.platoon.umpire;

import fieldpost.engine.view.News;
import fieldpost.systems.platoon.staff.cards.CardPlay;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;

/** Rolls for one side's changes of orders, and puts what its headquarters did on the referee's record. */
record OrderCards(Battlefield field, Army army) {

    void beginTurn() {
        new CardPlay(army.hq())
                .beginTurn(plan -> field.dice().roll(army.key("order", plan.formation() + " " + plan.name(), ""), 6));
        log();
    }

    void endTurn() {
        new CardPlay(army.hq()).endTurn();
        log();
    }

    void log() {
        for (News news : army.hq().cards().takeUnrecorded()) {
            String name = army.hq().side().nameOf(news.formation());
            field.log(
                    news.workings().isEmpty()
                            ? field.event("order-card", army, name, news.fact())
                            : field.event("order-roll", army, name, news.fact())
                                    .explainedBy(news.workings().get(0)));
        }
    }
}

package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.view.News;
import fieldpost.engine.wording.Wording;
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
            String text = army.hq().side().nameOf(news.formation()) + ". " + Wording.of(news.fact());
            field.log(
                    news.workings().isEmpty()
                            ? Event.of("order-card", army.id(), text)
                            : Event.of("order-roll", army.id(), text)
                                    .explainedBy(news.workings().get(0)));
        }
    }
}

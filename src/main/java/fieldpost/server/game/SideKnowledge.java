package fieldpost.server.game;

import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StandingOrder;
import java.util.List;

/** A side's view between two turns, with those of its answers that every page asks for. It is shared between requests. */
public record SideKnowledge(
        SideView view, Report situation, Vocabulary vocabulary, List<StandingOrder> standingOrders) {
    public static SideKnowledge of(SideView view) {
        return new SideKnowledge(view, view.situation(), view.vocabulary(), view.standingOrders());
    }
}

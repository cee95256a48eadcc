package fieldpost.engine.view;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import java.util.List;
import java.util.Optional;

/** All that one side knows between two turns. It holds no way to the truth, so whatever takes only this cannot leak. */
public interface SideView {
    /** The side's position as it stands, with no story: what a briefing shows. */
    Report situation();

    /** The map, and the side's own units, companies, formations and assets. */
    Vocabulary vocabulary();

    /** What the side would expect to see from a hex of the map in the coming turn, whoever stood there. */
    Area inSightFrom(Hex hex);

    /** Empty unless the unit is the side's own, and on the map. */
    Optional<UnitSurvey> survey(String unit);

    /** Checks orders of the side's seats for the coming turn, given in the order in which they were sent. */
    OrderPreview check(List<Submission> orders);

    /** The same, with the units where these orders would set them up, if the players set up at all. */
    default SideView deployedBy(List<Submission> orders) {
        return this;
    }

    /** All that stands from earlier turns, but for the opsheets. */
    default List<StandingOrder> standingOrders() {
        return List.of();
    }

    /** The formations as a statement of this kind last ranked them, the highest first. None if it never has. */
    default List<String> ranking(Syntax statement) {
        return List.of();
    }

    /** False if a seat has nothing to use a statement on: no hero to send, or no opsheet to cancel. */
    default boolean hasUseFor(String seat, Syntax statement) {
        return true;
    }
}

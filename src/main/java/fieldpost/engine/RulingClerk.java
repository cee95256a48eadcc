package fieldpost.engine;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.ReturnedOpsheet;
import java.util.List;
import java.util.Optional;

/**
 * Prepares the coming turn for the referee: finds what he may want to rule on, and words the rulings. A system that
 * proposes nothing still has the plain form of its rulings.
 */
public interface RulingClerk {

    /** The faults of a side's orders, as the rulings so far leave them. */
    List<Finding> findings(String side, List<Submission> orders);

    /** A side's opsheets and notes in these orders, its significant contacts and its reinforcements. */
    default List<RulingTopic> matters(String side, List<Submission> orders) {
        return List.of();
    }

    default List<ProposedRuling> on(String side, OwnUnit unit) {
        return List.of();
    }

    default List<ProposedRuling> on(String side, Contact contact) {
        return List.of();
    }

    default List<ProposedRuling> on(String side, RequestOutcome request) {
        return List.of();
    }

    /** What may be put into a hex, truly or falsely. */
    default List<ProposedRuling> on(String side, Hex hex) {
        return List.of();
    }

    default List<ProposedRuling> onReport(String side) {
        return List.of();
    }

    /** The ruling that waives a finding, if one can. */
    default Optional<ProposedRuling> waiving(Finding finding) {
        return Optional.empty();
    }

    default Optional<ProposedRuling> returning(ReturnedOpsheet back) {
        return Optional.empty();
    }

    default Optional<ReturnedOpsheet> returnedBy(Ruling ruling) {
        return Optional.empty();
    }
}

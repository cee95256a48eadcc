package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import java.util.List;
import java.util.Optional;

/** One line of an opsheet. */
public sealed interface Clause extends Order {
    record Units(List<String> who) implements Clause {}

    record Zone(Area area) implements Clause {}

    record Route(List<Waypoint> waypoints) implements Clause {}

    record Objective(List<Waypoint> waypoints) implements Clause {}

    /** The way back, and the standby opsheet to take up afterwards, if one is named. */
    record Failure(List<Waypoint> waypoints, String then) implements Clause {}

    /** What some companies do instead; whatever is empty is left to the opsheet. */
    record Task(List<String> who, List<Waypoint> route, List<Waypoint> objective, Area support) implements Clause {}

    record Preliminary(Hex hex) implements Clause {}

    record Reserve(List<String> who, Hex hex) implements Clause {}

    record Alternate(List<Waypoint> waypoints) implements Clause {}

    record Standby() implements Clause {}

    record Policy(FirePolicy policy) implements Clause {}

    record Cautious() implements Clause {}

    /** The order card that is to be played with the opsheet. */
    record Played(Card.Suit suit) implements Clause {}

    record OnContact(Then then) implements Clause {
        public enum Then {
            CONTINUE,
            FAIL
        }
    }

    /** Whether it says where units go, or may go. */
    static boolean isGround(Clause clause) {
        return clause instanceof Zone
                || clause instanceof Route
                || clause instanceof Alternate
                || clause instanceof Task
                || clause instanceof Reserve
                || clause instanceof Preliminary
                || clause instanceof Failure
                || clause instanceof OnContact;
    }

    /** Half of an agreement with a neighbour. Unlike a request for passage, it does not go with one zone. */
    static boolean isAgreement(Clause clause) {
        return clause instanceof LetThrough || clause instanceof AllowFire || clause instanceof FireInto;
    }

    record PassThrough(String formation) implements Clause {}

    record LetThrough(String formation) implements Clause {}

    record FireInto(String formation, Area area) implements Clause {}

    record AllowFire(String formation, Area area) implements Clause {}

    /** A conditional instruction, for one company or, if that is empty, for the whole opsheet. */
    record Trigger(Condition condition, String company, Action action, String text) implements Clause {
        /** However it is spelt. */
        public boolean meansTheSameAs(Trigger other) {
            return condition.equals(other.condition) && company.equals(other.company) && action.equals(other.action);
        }

        public boolean startsOrCancels(String opsheet) {
            return (action instanceof Action.Start start && start.opsheet().equals(opsheet))
                    || (action instanceof Action.Cancel cancel && cancel.name().equals(opsheet));
        }

        /** The task that it gives, if it gives one. */
        public Optional<Task> task() {
            return action instanceof Action.TakeTask task
                    ? Optional.of(new Task(List.of(company), task.route(), task.objective(), task.support()))
                    : Optional.empty();
        }
    }

    record Note(String text) implements Clause, StandingOpsheetSyntax.ForReferee {}
}

package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.StandingOpsheet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a condition can set off. */
public sealed interface SectionResponse extends Order {

    /** No advance or charge while the condition is true, for at most so many turns; 0 for no limit. */
    record Hold(int turns) implements SectionResponse {}

    /** A march to a hex, or with none to the side’s base. */
    record FallBack(@Nullable Hex hex) implements SectionResponse {}

    record MakeFor(List<Waypoint> places) implements SectionResponse {}

    record ChangeMission(SectionConduct.Mission mission) implements SectionResponse {}

    record Charge() implements SectionResponse {}

    /** A range of 0 holds fire. */
    record Fire(int range) implements SectionResponse {}

    record Form(Drill drill) implements SectionResponse {}

    /** Where it sends sections, in place of their route and objective. Empty if it sends them nowhere. */
    default Area goal(Hex base) {
        if (this instanceof FallBack back) {
            return Area.of(Objects.requireNonNullElse(back.hex(), base));
        }
        return this instanceof MakeFor onward ? Waypoint.union(onward.places()) : Area.NONE;
    }

    /** Whether a new text of an opsheet changes what this had changed, and so takes its place. */
    default boolean isOverruled(StandingOpsheet<SectionConduct> old, StandingOpsheet<SectionConduct> now) {
        boolean goesElsewhere = !old.route().equals(now.route()) || !old.goal().equals(now.goal());
        SectionConduct was = old.terms();
        SectionConduct is = now.terms();
        return (goesElsewhere && (this instanceof FallBack || this instanceof MakeFor))
                || (was.mission() != is.mission() && (this instanceof FallBack || this instanceof ChangeMission))
                || (was.charges() != is.charges() && this instanceof Charge)
                || (was.range() != is.range() && this instanceof Fire)
                || (was.drill() != is.drill() && this instanceof Form);
    }
}

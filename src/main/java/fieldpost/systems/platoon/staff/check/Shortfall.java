package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;

/**
 * Why units cannot get somewhere.
 *
 * @param clause the one that sends them there
 */
record Shortfall(Obstacle obstacle, Clause clause, List<Waypoint> goal) {

    enum Obstacle {
        GROUND,
        ZONE,
        TIME
    }

    void warn(Headquarters hq, CheckedStatement checked, List<Unit> units) {
        checked.warn(
                        obstacle == Obstacle.ZONE
                                ? HouseRule.BOUNDARIES
                                : hq.theatre().movement().rule(),
                        clause,
                        say(
                                "opsheet.out-of-reach",
                                hq.nameOf(units),
                                Names.list(goal, Waypoint::name, "and"),
                                hq.theatre().timetable().turns(),
                                Names.of(obstacle)))
                .at(Waypoint.union(goal), say("label.out-of-reach"));
    }
}

package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.Optional;
import java.util.stream.Stream;

/** At night, picks the ground for a star shell: where most of the enemy is believed to be, or else the goal itself. */
record LightPlan(Briefing briefing, Targets targets) {
    /** Only a measure by which to weigh one place against another. */
    private static final double FIREPOWER = 20;

    private static final int A_SHORT_MOVE = 2;

    /** It shows no friend to the enemy, and is seen by some who could not see there without it. */
    Optional<Hex> aim() {
        Headquarters hq = briefing.hq();
        if (!hq.theatre().timetable().isNight(briefing.now())) {
            return Optional.empty();
        }
        Area lit = hq.toBeLit(briefing.now());
        return Stream.concat(targets.goals().stream().map(goal -> goal.area().centre()), targets.hexes().stream())
                .filter(hex -> !lit.contains(hex)
                        && targets.mayFireOn(hex)
                        && hq.roster().in(hq.theatre().litFrom(hex)).isEmpty()
                        && isOfUse(hex))
                .max(comparingDouble(hex -> hq.theatre().litFrom(hex).stream()
                        .mapToDouble(each -> targets.burst(each, FIREPOWER))
                        .sum()));
    }

    private boolean isOfUse(Hex hex) {
        Headquarters hq = briefing.hq();
        LineOfSight lit = hq.intelligence().sightWith(Area.of(hex));
        return !hq.roster()
                .near(
                        hex,
                        FirePlan.REACH,
                        unit -> briefing.commands(unit)
                                && (unit.kind() == UnitKind.OBSERVER
                                        || unit.hex().distanceTo(hex)
                                                <= unit.type().range() + A_SHORT_MOVE)
                                && hq.sees(unit, hex, lit)
                                && !hq.sees(unit, hex))
                .isEmpty();
    }
}

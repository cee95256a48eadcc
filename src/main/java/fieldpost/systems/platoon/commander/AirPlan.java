package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks for this turn's sorties: on the best target that is well clear of friends, or else against movement. */
record AirPlan(Briefing briefing, Targets targets) {

    /** In steps lost: with less to be had, the aircraft do better to watch the roads. */
    private static final double WORTH_A_SORTIE = 0.1;

    Support support(List<Intention> intentions) {
        Headquarters hq = briefing.hq();
        int count = hq.side().sorties().at(briefing.now())
                - hq.requests().standing().stream()
                        .map(SupportRequests.Asked::request)
                        .filter(request -> request.isAir() && request.from() <= briefing.now())
                        .mapToInt(Request::count)
                        .sum()
                - hq.requests().watches().stream()
                        .mapToInt(watch -> watch.request().sorties())
                        .sum();
        if (count <= 0) {
            return Support.NONE;
        }
        return targets.hexes().stream()
                .filter(hex ->
                        hq.rules().support().directAir() && targets.mayFireOn(hex) && promise(hex) >= WORTH_A_SORTIE)
                .max(comparingDouble(this::promise))
                .map(hex -> strike(count, hex))
                .or(() -> patrol(count, intentions))
                .orElse(Support.NONE);
    }

    /** Bombs on what is not spotted have half their weight, and friends who come near call the strike off. */
    private double promise(Hex hex) {
        Headquarters hq = briefing.hq();
        Theatre theatre = briefing.theatre();
        double finds = (7 - theatre.tables().airFind().in(theatre.cover(hex))) / 6.0;
        double firepower =
                theatre.number(PlatoonNumber.AIR_FIREPOWER) * (hq.intelligence().seesEnemyAt(hex) ? 1 : 0.5);
        return finds
                * targets.burst(hex, firepower)
                * (hq.roster().near(hex, 2, unit -> true).isEmpty() ? 1 : 0.7);
    }

    private Support strike(int count, Hex hex) {
        Intelligence known = briefing.hq().intelligence();
        String attack = known.seesVehicleAt(hex) && known.at(hex).size() == 1 ? "point" : "area";
        return new Support(
                List.of("air strike-" + briefing.now() + " " + briefing.grid().label(hex) + " " + count + " " + attack
                        + "\n"),
                List.of(new Reasoning.StrikeCalled(count, hex)));
    }

    /** Between its main goal and the enemy's base. */
    private Optional<Support> patrol(int count, List<Intention> intentions) {
        return intentions.stream()
                .filter(intention -> briefing.hq().rules().support().interdiction())
                .flatMap(intention -> Stream.ofNullable(intention.goal()))
                .findFirst()
                .map(goal -> {
                    Area beyond = new Ground(briefing)
                            .around(
                                    goal.area()
                                            .plus(Area.of(briefing.hq().side().front())),
                                    2);
                    return new Support(
                            List.of("interdict " + count + " " + briefing.grid().label(beyond) + "\n"),
                            List.of(new Reasoning.PatrolCalled(count, goal.name())));
                });
    }
}

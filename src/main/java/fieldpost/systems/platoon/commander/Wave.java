package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;

import fieldpost.systems.platoon.rules.Unit;
import java.util.List;

/** The troops of one formation that are bound for one goal. */
record Wave(String formation, int goal, List<Troop> troops) {

    List<Unit> units() {
        return troops.stream().map(Troop::unit).toList();
    }

    double strength() {
        return Decision.strengthOf(troops);
    }

    /** Of those that can be at the goal within some turns. */
    double strengthWithin(double turns) {
        return Decision.strengthOf(
                troops.stream().filter(troop -> turnsOf(troop) <= turns).toList());
    }

    double turnsOf(Troop troop) {
        return troop.turns().get(goal);
    }

    /** The turns until some share of its strength can be at the goal. */
    double turnsFor(double share) {
        double wanted = share * strength();
        double come = 0;
        for (Troop troop :
                troops.stream().sorted(comparingDouble(this::turnsOf)).toList()) {
            come += troop.strength();
            if (come >= wanted) {
                return turnsOf(troop);
            }
        }
        return troops.stream().mapToDouble(this::turnsOf).max().orElseThrow();
    }

    /** Lower for the wave that has the ground first; of two that come together, the stronger. */
    double rank() {
        return turnsFor(0.3) - Math.log(strength() + 1);
    }
}

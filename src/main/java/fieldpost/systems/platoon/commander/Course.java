package fieldpost.systems.platoon.commander;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A course of action: a goal for each troop, or none.
 *
 * @param goals in the order of the troops
 */
record Course(List<Integer> goals) {

    /** Stands for a goal, for troops that are kept out of the fight. */
    static final int RESERVE = -1;

    /** The same, but that some troops go to a goal, as far as they may. */
    Course sending(List<Integer> some, int goal, List<Troop> troops) {
        List<Integer> changed = new ArrayList<>(goals);
        some.stream()
                .filter(troop -> troops.get(troop).choices().contains(goal))
                .forEach(troop -> changed.set(troop, goal));
        return new Course(changed);
    }

    boolean wouldChange(List<Integer> some, int goal, List<Troop> troops) {
        for (int troop : some) {
            if (goals.get(troop) != goal && troops.get(troop).choices().contains(goal)) {
                return true;
            }
        }
        return false;
    }

    List<Troop> boundFor(int goal, List<Troop> troops) {
        return IntStream.range(0, troops.size())
                .filter(troop -> goals.get(troop) == goal)
                .mapToObj(troops::get)
                .toList();
    }
}

package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up courses of action: to go on as it is, and a main effort at each goal; each then bettered step by step. */
final class CourseSearch {

    /** No more courses are weighed for each of those, so the work does not grow with the battle. */
    private static final int MOST_WEIGHINGS = 2000;

    private static final double WORTH_A_CHANGE = 1e-4;

    /** A course and its merit. */
    record Weighed(Course course, double merit) {}

    private final List<Troop> troops;
    private final CourseWeighing weighing;
    private final int goals;

    /** What may be sent somewhere together: each company, and single units as guards. */
    private final List<List<Integer>> parties = new ArrayList<>();

    CourseSearch(Briefing briefing, List<Prospect> prospects, List<Troop> troops) {
        this.troops = troops;
        goals = prospects.size();
        weighing = new CourseWeighing(briefing, prospects, troops);
        Collection<List<Integer>> companies = all().stream()
                .filter(troop -> troops.get(troop).choices().size() > 1)
                .collect(groupingBy(troop -> troops.get(troop).company(), TreeMap::new, toList()))
                .values();
        parties.addAll(companies);
        if (!briefing.hq().rules().command().byCards()) {
            companies.stream()
                    .flatMap(List::stream)
                    .filter(troop -> canGoAlone(troops.get(troop)))
                    .forEach(troop -> parties.add(List.of(troop)));
        }
    }

    private static boolean canGoAlone(Troop troop) {
        Unit unit = troop.unit();
        return unit.isOnMap()
                && !troop.isEngaged()
                && 2 * unit.steps() > unit.type().steps()
                && unit.kind() != UnitKind.MORTAR
                && (unit.kind().rough() != UnitKind.GUN || unit.company().isEmpty());
    }

    private List<Integer> all() {
        return IntStream.range(0, troops.size()).boxed().toList();
    }

    /** The best first. */
    List<Weighed> courses() {
        Course standing =
                new Course(troops.stream().map(CourseSearch::firstChoice).toList());
        return Stream.concat(
                        Stream.of(standing),
                        IntStream.range(0, goals).mapToObj(goal -> standing.sending(all(), goal, troops)))
                .distinct()
                .map(this::bettered)
                .distinct()
                .sorted(comparingDouble(weighed -> -weighed.merit()))
                .toList();
    }

    /** What it has orders for, if it may still have that; else the goal that is worth most. */
    private static int firstChoice(Troop troop) {
        return troop.choices().contains(troop.present())
                        && (troop.present() != Course.RESERVE || troop.choices().size() == 1)
                ? troop.present()
                : troop.choices().get(0);
    }

    private Weighed bettered(Course first) {
        Weighed best = new Weighed(first, weighing.merit(first));
        int weighings = 0;
        while (weighings < MOST_WEIGHINGS) {
            Weighed from = best;
            for (List<Integer> party : parties) {
                for (int goal = Course.RESERVE; goal < goals && weighings < MOST_WEIGHINGS; goal++) {
                    if (from.course().wouldChange(party, goal, troops)) {
                        weighings++;
                        Course changed = from.course().sending(party, goal, troops);
                        double merit = weighing.merit(changed);
                        if (merit > best.merit() + WORTH_A_CHANGE) {
                            best = new Weighed(changed, merit);
                        }
                    }
                }
            }
            if (best.equals(from)) {
                break;
            }
        }
        return best;
    }
}

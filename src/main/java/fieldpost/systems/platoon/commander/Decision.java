package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.systems.platoon.rules.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The course that a seat has settled on for the whole side. Seats that know the same come to the same.
 *
 * @param rejected the best course with another main effort, if there was one
 */
record Decision(List<Prospect> prospects, List<Troop> troops, Course course, Optional<Course> rejected) {

    static Decision of(Briefing briefing) {
        List<Prospect> prospects = new Appreciation(briefing).prospects();
        List<Troop> troops = Troop.muster(briefing, prospects);
        List<Course> courses = new CourseSearch(briefing, prospects, troops)
                .courses().stream().map(CourseSearch.Weighed::course).toList();
        Course best = courses.get(0);
        return new Decision(
                prospects,
                troops,
                best,
                courses.stream()
                        .filter(other -> mainEffort(other, troops) != mainEffort(best, troops))
                        .findFirst());
    }

    /** The goal to which most strength goes, or {@link Course#RESERVE} if none goes to any. */
    static int mainEffort(Course course, List<Troop> troops) {
        return course.goals().stream()
                .filter(goal -> goal != Course.RESERVE)
                .distinct()
                .max(comparingDouble(goal -> strengthOf(course.boundFor(goal, troops))))
                .orElse(Course.RESERVE);
    }

    static double strengthOf(List<Troop> some) {
        return some.stream().mapToDouble(Troop::strength).sum();
    }

    /** Each formation's part at a goal, in the order in which they can get there. */
    List<Wave> wavesAt(int goal) {
        return course.boundFor(goal, troops).stream()
                .collect(groupingBy(troop -> troop.unit().formation(), LinkedHashMap::new, toList()))
                .entrySet()
                .stream()
                .map(part -> new Wave(part.getKey(), goal, part.getValue()))
                .sorted(comparingDouble(Wave::rank))
                .toList();
    }

    /** At all goals. */
    List<Wave> waves() {
        return IntStream.range(0, prospects.size())
                .mapToObj(this::wavesAt)
                .flatMap(List::stream)
                .toList();
    }

    /** The strongest first. */
    List<Wave> wavesOf(String formation) {
        return waves().stream()
                .filter(wave -> wave.formation().equals(formation))
                .sorted(comparingDouble(wave -> -wave.strength()))
                .toList();
    }

    Prospect prospectOf(Wave wave) {
        return prospects.get(wave.goal());
    }

    Goal goalOf(Wave wave) {
        return prospectOf(wave).goal();
    }

    List<Unit> reserveOf(String formation) {
        return course.boundFor(Course.RESERVE, troops).stream()
                .map(Troop::unit)
                .filter(unit -> unit.formation().equals(formation))
                .toList();
    }
}

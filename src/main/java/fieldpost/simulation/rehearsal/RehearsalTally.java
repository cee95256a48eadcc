package fieldpost.simulation.rehearsal;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.view.RehearsalScene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * In how many runs of a rehearsal each thing came about.
 *
 * @param losses of all his companies together
 */
public record RehearsalTally(
        int runs,
        List<Count<Presence>> presences,
        List<Count<EnemyPresence>> enemies,
        List<Count<Arrival>> arrivals,
        List<Count<Loss>> companyLosses,
        List<Count<Integer>> losses,
        List<Count<Integer>> enemyLosses,
        List<Count<Dated>> incidents) {
    public static final RehearsalTally NONE =
            new RehearsalTally(0, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /** The turn of what did not happen. */
    static final int NEVER = -1;

    public record Count<T>(T what, int runs) {}

    public record Presence(RehearsalScene.Company company, int turn, Hex hex) {}

    public record EnemyPresence(int turn, Hex hex) {}

    public record Mission(RehearsalScene.Company company, String opsheet, String objective) {}

    public record Arrival(Mission mission, int turn) {}

    public record Loss(RehearsalScene.Company company, int lost, int of) {}

    /** With the first turn in which it happened. */
    public record Dated(OpsheetIncident incident, int turn) {}

    /** One run, as far as it concerns some formations. */
    static RehearsalTally of(List<RehearsalScene> scenes, Predicate<String> his) {
        List<Presence> presences = new ArrayList<>();
        Map<Mission, Integer> arrivals = new LinkedHashMap<>();
        Map<OpsheetIncident, Integer> incidents = new LinkedHashMap<>();
        BinaryOperator<Integer> first = (earlier, later) -> earlier == NEVER ? later : earlier;
        for (RehearsalScene scene : scenes) {
            for (RehearsalScene.Stand stand : stands(scene, his)) {
                stand.hexes().forEach(hex -> presences.add(new Presence(stand.company(), scene.turn(), hex)));
                stand.goals()
                        .forEach(goal -> arrivals.merge(
                                new Mission(stand.company(), goal.opsheet(), goal.objective()),
                                goal.reached() ? scene.turn() : NEVER,
                                first));
            }
            scene.incidents().forEach(incident -> incidents.merge(incident, scene.turn(), first));
            // An opsheet that the draft amends or replaces is still in the opening scene.
            if (scene.turn() > scenes.get(0).turn()) {
                scene.awaited().forEach(incident -> incidents.putIfAbsent(incident, NEVER));
            }
        }
        RehearsalScene end = scenes.get(scenes.size() - 1);
        return new RehearsalTally(
                1,
                once(presences.stream()),
                once(scenes.stream()
                        .flatMap(scene -> scene.enemies().stream().map(hex -> new EnemyPresence(scene.turn(), hex)))),
                once(arrivals.entrySet().stream().map(each -> new Arrival(each.getKey(), each.getValue()))),
                once(stands(end, his).stream()
                        .map(stand -> new Loss(stand.company(), stand.losses(), stand.steps() + stand.losses()))),
                once(Stream.of(stands(end, his).stream()
                        .mapToInt(RehearsalScene.Stand::losses)
                        .sum())),
                once(Stream.of(end.enemyLosses())),
                once(incidents.entrySet().stream()
                        .filter(each -> his.test(each.getKey().formation()))
                        .map(each -> new Dated(each.getKey(), each.getValue()))));
    }

    private static List<RehearsalScene.Stand> stands(RehearsalScene scene, Predicate<String> his) {
        return scene.stands().stream()
                .filter(stand -> his.test(stand.company().formation()))
                .toList();
    }

    private static <T> List<Count<T>> once(Stream<T> things) {
        return things.distinct().map(thing -> new Count<>(thing, 1)).toList();
    }

    public RehearsalTally plus(RehearsalTally more) {
        return new RehearsalTally(
                runs + more.runs,
                sum(presences, more.presences),
                sum(enemies, more.enemies),
                sum(arrivals, more.arrivals),
                sum(companyLosses, more.companyLosses),
                sum(losses, more.losses),
                sum(enemyLosses, more.enemyLosses),
                sum(incidents, more.incidents));
    }

    private static <T> List<Count<T>> sum(List<Count<T>> some, List<Count<T>> more) {
        Map<T, Integer> sums = new LinkedHashMap<>();
        Stream.concat(some.stream(), more.stream())
                .forEach(count -> sums.merge(count.what(), count.runs(), Integer::sum));
        return sums.entrySet().stream()
                .map(sum -> new Count<>(sum.getKey(), sum.getValue()))
                .toList();
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.ConditionQueries;
import fieldpost.systems.common.staff.ConditionRun;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One opsheet's conditional instructions, and what they remember. {@link ConditionRunner} reads them. */
public final class Conditions {

    /**
     * What the conditions remember between two turns.
     *
     * @param uses for each trigger, how often it has fired, or for how many turns it has held
     * @param tasks those that conditions have given, oldest first
     * @param startingSteps by unit, what its losses under the opsheet are counted from
     */
    public record Saved(
            List<Integer> uses,
            List<ConditionRun> runs,
            List<Clause.Task> tasks,
            SortedMap<String, Integer> startingSteps) {
        static final Saved NONE = new Saved(List.of(), List.of(), List.of(), new TreeMap<>());
    }

    private final Map<Condition, ConditionRun> runs = new HashMap<>();
    private final List<Clause.Task> tasks = new ArrayList<>();
    private final SortedMap<String, Integer> startingSteps;
    private List<Clause.Task> written = List.of();
    private final IdentityHashMap<Clause.Trigger, List<Condition>> counted = new IdentityHashMap<>();
    private final Set<Clause.Trigger> heldThisTurn = new HashSet<>();
    private final Map<Clause.Trigger, Integer> uses = new HashMap<>();
    private List<Clause.Trigger> triggers;
    private List<Clause.Trigger> holding = List.of();
    private List<Condition.Reaches> checkpoints;
    private Area watched;

    Conditions(Opsheet sheet, Saved saved) {
        adopt(sheet);
        for (int i = 0; i < saved.uses().size(); i++) {
            if (saved.uses().get(i) > 0) {
                uses.put(triggers.get(i), saved.uses().get(i));
            }
        }
        saved.runs().forEach(run -> runs.put(run.condition(), run));
        tasks.addAll(saved.tasks());
        startingSteps = new TreeMap<>(saved.startingSteps());
    }

    Saved save() {
        return new Saved(
                Items.map(triggers, trigger -> usesOf(trigger) + (heldThisTurn.contains(trigger) ? 1 : 0)),
                Items.where(triggers, trigger -> !countedIn(trigger).isEmpty()).stream()
                        .flatMap(trigger -> countedIn(trigger).stream())
                        .distinct()
                        .flatMap(condition -> Stream.ofNullable(runs.get(condition)))
                        .toList(),
                tasks(),
                new TreeMap<>(startingSteps));
    }

    /**
     * A line that an amendment leaves as it was keeps its uses, and a condition its count. A task that was given stands
     * unless the amendment writes another for that company, or takes its ground out of the zone.
     */
    void adopt(Opsheet sheet) {
        List<Clause.Task> rewritten = sheet.all(Clause.Task.class);
        tasks.removeIf(
                task -> !sameCompany(task, written).equals(sameCompany(task, rewritten)) || !fits(task, sheet.zone()));
        written = rewritten;
        triggers = sheet.triggers();
        Map.copyOf(uses)
                .forEach((used, times) -> triggers.stream()
                        .filter(used::meansTheSameAs)
                        .forEach(same -> uses.merge(same, times, Math::max)));
        counted.clear();
        checkpoints = new ArrayList<>();
        watched = Area.NONE;
        for (Clause.Trigger trigger : triggers) {
            counted.put(trigger, ConditionRun.countedIn(trigger.condition()));
            trigger.condition().parts().forEach(part -> watch(part, sheet));
        }
    }

    private void watch(Condition part, Opsheet sheet) {
        watched = watched.plus(groundOf(part, sheet));
        if (part instanceof Condition.Reaches reaches) {
            checkpoints.add(reaches);
        }
    }

    private static List<Clause.Task> sameCompany(Clause.Task task, List<Clause.Task> others) {
        return others.stream()
                .filter(other -> other.who().containsAll(task.who()))
                .toList();
    }

    private static boolean fits(Clause.Task task, Area zone) {
        return zone.isEmpty()
                || Stream.concat(task.route().stream(), task.objective().stream())
                        .allMatch(place -> zone.overlaps(place.area()));
    }

    private static Area groundOf(Condition condition, Opsheet sheet) {
        if (condition instanceof Condition.EnemyIn enemy) {
            return enemy.area();
        }
        if (condition instanceof Condition.Reaches reaches) {
            return reaches.area();
        }
        return condition instanceof Condition.ObjectiveTaken ? sheet.objectiveArea() : Area.NONE;
    }

    /** The ground that its conditions ask about. */
    Area watched() {
        return watched;
    }

    List<Clause.Trigger> triggers() {
        return triggers;
    }

    /** The areas whose entering its conditions wait for. */
    List<Condition.Reaches> checkpoints() {
        return checkpoints;
    }

    /** As they were written. */
    public List<String> unspent() {
        return Items.map(unspentTriggers(), Clause.Trigger::text);
    }

    public List<Clause.Trigger> unspentTriggers() {
        return Items.where(triggers, trigger -> usesOf(trigger) == 0);
    }

    /** Whether this line has, or one that means the same. */
    public boolean hasFired(Clause.Trigger trigger) {
        return Items.any(triggers, own -> usesOf(own) > 0 && own.meansTheSameAs(trigger));
    }

    int usesOf(Clause.Trigger trigger) {
        return uses.isEmpty() ? 0 : uses.getOrDefault(trigger, 0);
    }

    void use(Clause.Trigger trigger) {
        uses.put(trigger, 1);
    }

    private List<Condition> countedIn(Clause.Trigger trigger) {
        return counted.getOrDefault(trigger, List.of());
    }

    /** Brings the counts of a line up to date. */
    void count(Clause.Trigger trigger, ConditionQueries situation, int turn) {
        for (Condition condition : countedIn(trigger)) {
            boolean holds = condition.holdsIn(situation);
            if (holds || !runs.isEmpty()) {
                runs.compute(condition, (same, run) -> ConditionRun.after(run, condition, holds, turn));
            }
        }
    }

    public int turnsRunning(Condition condition, int turn) {
        ConditionRun run = runs.get(condition);
        return run == null ? 0 : run.lengthIn(turn);
    }

    /** Those that conditions have given, oldest first. */
    public List<Clause.Task> tasks() {
        return List.copyOf(tasks);
    }

    /** The last that a condition has given it. */
    public Optional<Clause.Task> taskGivenTo(Unit unit) {
        List<Clause.Task> given =
                Items.where(tasks, task -> Plan.concerns(task.who().get(0), unit));
        return given.isEmpty() ? Optional.empty() : Optional.of(given.get(given.size() - 1));
    }

    void give(Clause.Task task) {
        tasks.add(task);
    }

    /** Units that join the opsheet or go to another are no gain or loss. */
    void join(Unit unit) {
        startingSteps.merge(unit.id(), unit.steps(), Integer::sum);
    }

    void leave(Unit unit) {
        startingSteps.computeIfPresent(unit.id(), (id, steps) -> steps - unit.steps());
    }

    int startingSteps(List<Unit> units) {
        return units.stream()
                .mapToInt(unit -> startingSteps.getOrDefault(unit.id(), 0))
                .sum();
    }

    /** Sets the holds that are true now, and gives those that were not yet in this turn. */
    List<Clause.Trigger> holdFor(List<Clause.Trigger> holds) {
        holding = holds;
        return holds.isEmpty()
                ? holds
                : holds.stream().filter(heldThisTurn::add).toList();
    }

    public boolean hold(Unit unit) {
        return Items.any(holding, hold -> Plan.concerns(hold.company(), unit));
    }
}

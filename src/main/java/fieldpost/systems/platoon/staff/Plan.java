package fieldpost.systems.platoon.staff;

import static java.util.stream.Collectors.toSet;

import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Condition;
import fieldpost.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.OpsheetType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An opsheet that the staff has accepted, and how far it has come. */
public final class Plan {
    public enum Status {
        WAITING,
        /** Ready, but a standby that nobody has started, or held back until its units have rallied. */
        RIPE,
        ACTIVE,
        FAILING
    }

    /**
     * A plan between two turns.
     *
     * @param since the turn in which it was sent, and once it is in effect, the turn in which it took effect
     * @param uses for each trigger, how often it has fired, or for how many turns it has held
     * @param swept the hexes that its units have entered
     */
    public record Saved(
            int number,
            String formation,
            Opsheet sheet,
            Status status,
            boolean started,
            int since,
            int weight,
            int startingSteps,
            List<Integer> uses,
            Area swept) {}

    private final int number;
    private final String formation;
    private final Set<Clause.Trigger> heldThisTurn = new HashSet<>();
    private final Map<Clause.Trigger, Integer> uses = new HashMap<>();
    private final Map<Unit, Task> tasks = new HashMap<>();
    private final Area sweptBefore;
    private final Set<Hex> sweptNow = new HashSet<>();
    private Opsheet sheet;
    private Area zone;
    private List<Clause.Trigger> triggers;
    private Status status;
    private boolean started;
    private int since;
    private int weight;
    private int startingSteps;
    private Set<String> hosts;
    private Area watched;
    private List<Condition.Reaches> checkpoints;
    private List<Clause.Trigger> holding = List.of();

    Plan(Saved saved) {
        number = saved.number();
        formation = saved.formation();
        amend(saved.sheet());
        status = saved.status();
        started = saved.started();
        since = saved.since();
        weight = saved.weight();
        startingSteps = saved.startingSteps();
        sweptBefore = saved.swept();
        for (int i = 0; i < saved.uses().size(); i++) {
            uses.put(triggers.get(i), saved.uses().get(i));
        }
    }

    Saved save() {
        List<Integer> used = triggers.stream()
                .map(trigger -> usesOf(trigger) + (heldThisTurn.contains(trigger) ? 1 : 0))
                .toList();
        return new Saved(
                number,
                formation,
                sheet,
                status,
                started,
                since,
                weight,
                startingSteps,
                used,
                sweptBefore.plus(Area.of(sweptNow)));
    }

    public int number() {
        return number;
    }

    public String formation() {
        return formation;
    }

    public Opsheet sheet() {
        return sheet;
    }

    public String name() {
        return sheet.name();
    }

    public OpsheetType type() {
        return sheet.type();
    }

    public Area zone() {
        return zone;
    }

    /** The formations through which it asks to pass. */
    Set<String> hosts() {
        return hosts;
    }

    public Status status() {
        return status;
    }

    public boolean isActive() {
        return status == Status.ACTIVE;
    }

    /** Not yet in effect. */
    public boolean isPending() {
        return status == Status.WAITING || status == Status.RIPE;
    }

    /** Whether it is to take effect as soon as it can. */
    public boolean isWanted() {
        return started || !sheet.isStandby();
    }

    public int since() {
        return since;
    }

    public int weight() {
        return weight;
    }

    public void gain(int more) {
        weight += more;
    }

    public void ripen() {
        status = Status.RIPE;
    }

    void start() {
        started = true;
    }

    public void amend(Opsheet amended) {
        sheet = amended;
        tasks.clear();
        zone = amended.zone();
        triggers = amended.triggers();
        checkpoints = triggers.stream()
                .flatMap(trigger -> trigger.condition().parts())
                .filter(Condition.Reaches.class::isInstance)
                .map(Condition.Reaches.class::cast)
                .toList();
        hosts = amended.all(Clause.PassThrough.class).stream()
                .map(Clause.PassThrough::formation)
                .collect(toSet());
        watched = triggers.stream()
                .flatMap(trigger -> trigger.condition().parts())
                .map(this::groundOf)
                .reduce(Area.NONE, Area::plus);
    }

    private Area groundOf(Condition condition) {
        if (condition instanceof Condition.EnemyIn enemy) {
            return enemy.area();
        }
        if (condition instanceof Condition.Reaches reaches) {
            return reaches.area();
        }
        return condition instanceof Condition.ObjectiveTaken ? Waypoint.union(sheet.objective()) : Area.NONE;
    }

    /** The ground that its conditions ask about. */
    Area watched() {
        return watched;
    }

    void takeEffect(int turn, int steps) {
        status = Status.ACTIVE;
        since = turn;
        startingSteps = steps;
    }

    void fail() {
        status = Status.FAILING;
    }

    int startingSteps() {
        return startingSteps;
    }

    /** Units that go to another opsheet are no loss. */
    void discharge(int steps) {
        startingSteps -= steps;
    }

    public boolean hasSwept(Hex hex) {
        return sweptBefore.contains(hex) || sweptNow.contains(hex);
    }

    /** Whether the last hex of an area was entered in this turn. */
    public boolean hasJustSwept(Area area) {
        return area.stream().allMatch(this::hasSwept) && !sweptBefore.containsAll(area);
    }

    void sweep(Hex hex) {
        if (!sweptBefore.contains(hex)) {
            sweptNow.add(hex);
        }
    }

    List<Clause.Trigger> triggers() {
        return triggers;
    }

    /** The areas whose entering its conditions wait for. */
    List<Condition.Reaches> checkpoints() {
        return checkpoints;
    }

    /** As they were written. */
    public List<String> unspentConditions() {
        return triggers.stream()
                .filter(trigger -> usesOf(trigger) == 0)
                .map(Clause.Trigger::text)
                .toList();
    }

    int usesOf(Clause.Trigger trigger) {
        return uses.getOrDefault(trigger, 0);
    }

    void use(Clause.Trigger trigger) {
        uses.put(trigger, 1);
    }

    /** Sets the holds that are true now, and gives those that were not yet in this turn. */
    List<Clause.Trigger> holdFor(List<Clause.Trigger> holds) {
        holding = holds;
        return holds.isEmpty()
                ? holds
                : holds.stream().filter(heldThisTurn::add).toList();
    }

    public boolean holds(Unit unit) {
        return holding.stream().anyMatch(hold -> concerns(hold.company(), unit));
    }

    static boolean concerns(String who, Unit unit) {
        return who.isEmpty() || who.equals(unit.id()) || who.equals(unit.company());
    }

    public Optional<Hex> reservePlaceOf(Unit unit) {
        return sheet.all(Clause.Reserve.class).stream()
                .filter(reserve -> reserve.who().stream().anyMatch(who -> concerns(who, unit)))
                .map(Clause.Reserve::hex)
                .findFirst();
    }

    /** A company with its own objective or ground to cover does not follow the opsheet's route. */
    public Task taskOf(Unit unit, boolean onAlternate) {
        Task usual = tasks.computeIfAbsent(unit, this::readTask);
        return onAlternate ? new Task(sheet.alternate(), usual.objective(), usual.support()) : usual;
    }

    private Task readTask(Unit unit) {
        List<Waypoint> route = new ArrayList<>();
        List<Waypoint> objective = new ArrayList<>();
        Area support = Area.NONE;
        for (Clause.Task task : sheet.all(Clause.Task.class)) {
            if (task.who().stream().anyMatch(who -> concerns(who, unit))) {
                route.addAll(task.route());
                objective.addAll(task.objective());
                support = support.plus(task.support());
            }
        }
        boolean hasOwnWay = !route.isEmpty() || !objective.isEmpty() || !support.isEmpty();
        Area goal = Waypoint.union(objective.isEmpty() ? sheet.objective() : objective);
        return new Task(hasOwnWay ? route : sheet.route(), goal.overlaps(zone) ? goal.sharedWith(zone) : goal, support);
    }
}

package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.OpsheetType;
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
            Conditions.Saved triggers,
            Area swept) {}

    private final int number;
    private final String formation;
    private final IdentityHashMap<Unit, UnitTask> tasks = new IdentityHashMap<>();
    /** A whole company has the same. */
    private final Map<List<Clause.Task>, UnitTask> tasksByLines = new HashMap<>();

    private final Conditions conditions;
    private final Area sweptBefore;
    private final Set<Hex> sweptNow = new HashSet<>();
    private Opsheet sheet;
    private Area zone;
    private Area objective;
    private Status status;
    private boolean started;
    private int since;
    private int weight;
    private int startingSteps;
    private List<String> hosts;
    private List<String> guests;
    private boolean cautious;
    private boolean assembles;

    Plan(Saved saved) {
        number = saved.number();
        formation = saved.formation();
        conditions = new Conditions(saved.sheet(), saved.triggers());
        adopt(saved.sheet());
        status = saved.status();
        started = saved.started();
        since = saved.since();
        weight = saved.weight();
        startingSteps = saved.startingSteps();
        sweptBefore = saved.swept();
    }

    static Plan waiting(int number, String formation, Opsheet sheet, int date) {
        return new Plan(new Saved(
                number, formation, sheet, Status.WAITING, false, date, 0, 0, Conditions.Saved.NONE, Area.NONE));
    }

    Saved save() {
        return new Saved(
                number,
                formation,
                sheet,
                status,
                started,
                since,
                weight,
                startingSteps,
                conditions.save(),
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

    /** The whole opsheet's. */
    public Area objective() {
        return objective;
    }

    public Area zone() {
        return zone;
    }

    /** The formations through which it asks to pass. */
    List<String> hosts() {
        return hosts;
    }

    public boolean isCautious() {
        return cautious;
    }

    boolean assembles() {
        return assembles;
    }

    boolean letsThrough(String other) {
        return guests.contains(other);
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

    void redate(int date) {
        since = date;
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

    public Conditions conditions() {
        return conditions;
    }

    public void amend(Opsheet amended) {
        adopt(amended);
        conditions.adopt(amended);
    }

    private void adopt(Opsheet amended) {
        sheet = amended;
        tasks.clear();
        tasksByLines.clear();
        zone = amended.zone();
        objective = amended.objectiveArea();
        guests = Items.map(amended.all(Clause.LetThrough.class), Clause.LetThrough::formation);
        cautious = amended.isCautious();
        assembles = amended.assembly().isPresent();
        hosts = Items.distinct(amended.all(Clause.PassThrough.class), Clause.PassThrough::formation);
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

    /** Units that join it or go to another opsheet are no gain or loss. */
    void changeStrength(int steps) {
        startingSteps += steps;
    }

    public boolean hasSwept(Hex hex) {
        return sweptBefore.contains(hex) || sweptNow.contains(hex);
    }

    /** Whether the last hex of an area was entered in this turn. */
    public boolean hasJustSwept(Area area) {
        return area.all(this::hasSwept) && !sweptBefore.containsAll(area);
    }

    void sweep(Hex hex) {
        if (!sweptBefore.contains(hex)) {
            sweptNow.add(hex);
        }
    }

    /** Whether a name stands for a unit. An empty one stands for all. */
    public static boolean concerns(String who, Unit unit) {
        return who.isEmpty() || who.equals(unit.id()) || who.equals(unit.company());
    }

    public Optional<Hex> reservePlaceOf(Unit unit) {
        return Items.first(
                        sheet.all(Clause.Reserve.class),
                        reserve -> Items.any(reserve.who(), who -> concerns(who, unit)))
                .map(Clause.Reserve::hex);
    }

    /** A company with its own objective or ground to cover does not follow the opsheet's route. */
    public UnitTask taskOf(Unit unit, boolean onAlternate) {
        UnitTask usual = tasks.get(unit);
        if (usual == null) {
            usual = tasksByLines.computeIfAbsent(tasksFor(unit), this::readTask);
            tasks.put(unit, usual);
        }
        return onAlternate
                ? new UnitTask(sheet.alternate(), usual.objective(), usual.support(), usual.hasOwnObjective())
                : usual;
    }

    /** Whether a task of the opsheet names the unit itself, and not just its company. */
    public boolean hasTaskFor(Unit unit) {
        return Items.any(tasksFor(unit), task -> task.who().contains(unit.id()));
    }

    /** A condition gives it, in place of what the opsheet says. */
    void give(Clause.Task task) {
        conditions.give(task);
        tasks.clear();
    }

    private List<Clause.Task> tasksFor(Unit unit) {
        return conditions
                .taskGivenTo(unit)
                .map(List::of)
                .orElseGet(() -> Items.where(
                        sheet.all(Clause.Task.class), task -> Items.any(task.who(), who -> concerns(who, unit))));
    }

    private UnitTask readTask(List<Clause.Task> lines) {
        List<Waypoint> route = new ArrayList<>();
        List<Waypoint> objective = new ArrayList<>();
        Area support = Area.NONE;
        for (Clause.Task task : lines) {
            route.addAll(task.route());
            objective.addAll(task.objective());
            support = support.plus(task.support());
        }
        boolean hasOwnWay = !route.isEmpty() || !objective.isEmpty() || !support.isEmpty();
        Area goal = objective.isEmpty() ? objective() : Waypoint.union(objective);
        return new UnitTask(
                hasOwnWay ? route : sheet.route(),
                goal.overlaps(zone) ? goal.sharedWith(zone) : goal,
                support,
                !objective.isEmpty());
    }
}

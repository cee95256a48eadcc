package fieldpost.systems.platoon;

import fieldpost.Fieldpost;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.OwnUnit;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ReportAudit;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.GridMovement;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Plans;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a random battle, and lists all that a referee would object to. */
final class Audit {
    private static final int PATIENCE = 3;
    private static final Set<String> FIRES = Set.of("area-fire", "point-fire");

    /** The deeds are the types of its events, and some rarer things that no type names. */
    record Verdict(List<String> faults, Set<String> deeds, Habits habits) {}

    private final Set<String> deeds = new HashSet<>();
    private final long number;
    private final GameSetup<?> setup;
    private final List<String> faults = new ArrayList<>();
    private final List<Resolution<?>> turns = new ArrayList<>();

    private Audit(long number, GameSetup<?> setup) {
        this.number = number;
        this.setup = setup;
    }

    static Verdict of(long number) {
        RandomBattle battle = new RandomBattle(number);
        Audit audit = new Audit(number, ScenarioFile.read(battle.scenario(""), Fieldpost.SYSTEMS));
        Seed seed = Seed.ofPhrase(Long.toString(number));
        RandomGame match = new RandomGame(audit.setup, battle.orders(), seed);
        ReportAudit reports = new ReportAudit(audit.setup);
        while (match.hasNext()) {
            Resolution<?> reloaded = Saves.resume(
                            audit.setup, Saves.write(match.battle().state()), seed)
                    .resolve(match.orders(), List.of())
                    .resolution();
            audit.look(match.next(), reloaded);
            reports.read(reloaded);
        }
        reports.faults().forEach(fault -> audit.faults.add("battle " + number + ", " + fault));
        return new Verdict(audit.faults, audit.deeds, Habits.in(audit.setup, audit.turns));
    }

    private void fault(String what) {
        faults.add("battle " + number + ", turn " + (turns.size() - 1) + ": " + what);
    }

    private void look(Resolution<?> turn, Resolution<?> reloaded) {
        turns.add(turn);
        if (!Saves.write(List.of(turn.state(), turn.truth(), turn.reports()))
                .equals(Saves.write(List.of(reloaded.state(), reloaded.truth(), reloaded.reports())))) {
            fault("a saved and reloaded game goes on differently");
        }
        Map<Hex, Set<String>> sidesByHex = new HashMap<>();
        for (Truth.Force force : turn.truth().forces()) {
            force.units()
                    .forEach(unit -> sidesByHex
                            .computeIfAbsent(unit.hex(), hex -> new HashSet<>())
                            .add(force.side()));
            force.units().forEach(unit -> lookAt(force.side(), unit));
        }
        if (sidesByHex.values().stream().anyMatch(sides -> sides.size() > 1)) {
            fault("both sides share a hex");
        }
        if (turns.size() > 1) {
            turn.truth().events().forEach(this::lookAt);
        }
    }

    private Optional<OwnUnit> before(int turnsAgo, String side, String id) {
        return turns.size() <= turnsAgo
                ? Optional.empty()
                : turns.get(turns.size() - 1 - turnsAgo).reportFor(side).units().stream()
                        .filter(unit -> unit.id().equals(id))
                        .findFirst();
    }

    private void lookAt(String side, OwnUnit unit) {
        if (before(1, side, unit.id()).filter(was -> was.steps() < unit.steps()).isPresent()) {
            fault(unit.id() + " has gained steps");
        }
        if (!unit.aboard().isEmpty()
                && (!unit.mode().equals("move")
                        || before(0, side, unit.aboard())
                                .filter(vehicle -> vehicle.hex().equals(unit.hex()))
                                .isEmpty())) {
            fault(unit.id() + " is aboard " + unit.aboard() + ", and not with it");
        }
        if (unit.type().equals("armoured-train") && !setup.scenario().map().hasRoad(unit.hex())) {
            fault(unit.id() + " is off the rails");
        }
        List<OwnUnit> history = IntStream.rangeClosed(0, PATIENCE)
                .mapToObj(ago -> before(ago, side, unit.id()))
                .flatMap(Optional::stream)
                .toList();
        Optional<Plan.Saved> plan = steadyPlan(side, unit.id(), PATIENCE);
        if (history.size() <= PATIENCE
                || plan.isEmpty()
                || history.subList(0, PATIENCE).stream()
                        .anyMatch(was -> !was.remark().isEmpty())) {
            return;
        }
        boolean fought = turns.subList(turns.size() - PATIENCE, turns.size()).stream()
                .flatMap(turn -> turn.truth().events().stream())
                .anyMatch(event -> ((event.firepower() != null
                                || Set.of("close-combat", "smoke").contains(event.type()))
                        && (event.actors().contains(unit.id())
                                || event.targets().contains(unit.id()))));
        boolean isThere = objectives(plan.get().sheet()).distanceTo(unit.hex()) <= Spacing.WIDEST_RING;
        long places = history.stream().map(OwnUnit::hex).distinct().count();
        boolean shuffles = places == 2
                && history.get(0).hex().equals(history.get(2).hex())
                && history.get(1).hex().equals(history.get(3).hex());
        if (!fought && (shuffles || (places == 1 && !isThere))) {
            fault(unit.id() + (shuffles ? " shuffles" : " stands idle") + " with no reason given");
        }
    }

    /** Its own, and those that its conditions may give. */
    private static Area objectives(Opsheet sheet) {
        Area objectives = sheet.objectiveArea();
        for (Clause.Trigger trigger : sheet.all(Clause.Trigger.class)) {
            if (trigger.action() instanceof Action.TakeTask task) {
                objectives = objectives.plus(Waypoint.union(task.objective()));
            }
        }
        return objectives;
    }

    private Plans.Saved plans(int turnsAgo, String side) {
        return ((BattleState) turns.get(turns.size() - 1 - turnsAgo).state())
                .forces()
                .get(side.equals("blue") ? 0 : 1)
                .knowledge()
                .plans();
    }

    /** The opsheet that a unit has carried out, with no failure and no assembling for another, for some turns. */
    private Optional<Plan.Saved> steadyPlan(String side, String id, int forTurns) {
        List<Optional<Plan.Saved>> followed = IntStream.rangeClosed(0, Math.min(forTurns, turns.size() - 1))
                .mapToObj(ago -> {
                    Plans.Saved plans = plans(ago, side);
                    UnitDuty.Saved duty = plans.duties().get(id);
                    boolean isAway = duty == null
                            || duty.role() == UnitDuty.Role.WITHDRAWING
                            || duty.role() == UnitDuty.Role.RALLIED
                            || plans.plans().stream()
                                    .anyMatch(plan -> plan.number() > duty.plan()
                                            && plan.sheet().units().contains(id));
                    return plans.plans().stream()
                            .filter(plan -> !isAway && plan.number() == duty.plan())
                            .findFirst();
                })
                .toList();
        return followed.stream()
                                .map(plan -> plan.map(Plan.Saved::number))
                                .distinct()
                                .count()
                        == 1
                ? followed.get(0)
                : Optional.empty();
    }

    private void noteDeed(Event event) {
        deeds.add(event.type());
        if (event.type().equals("move") && setup.scenario().map().features().isFord(event.hex())) {
            deeds.add("wading");
        } else if (event.type().equals("points")) {
            String working = Saves.write(event);
            Map.of("cavalry charge", "charge", "defending a train", "boarding").forEach((words, deed) -> {
                if (working.contains(words)) {
                    deeds.add(deed);
                }
            });
        }
    }

    private void lookAt(Event event) {
        noteDeed(event);
        if (isOn(GridMovement.RULE)
                && event.type().equals("close-combat")
                && setup.scenario().map().features().isFord(event.hex())) {
            fault("there is close combat in the river");
        }
        for (String id : event.side().isEmpty() ? List.<String>of() : event.actors()) {
            boolean roamsFree = isOn(HouseRule.FORWARD_OBSERVERS)
                    && Stream.of(0, 1)
                            .flatMap(ago -> before(ago, event.side(), id).stream())
                            .anyMatch(unit -> unit.type().equals("observer"));
            steadyPlan(event.side(), id, 1).filter(plan -> !roamsFree).ifPresent(plan -> {
                if (event.type().equals("move") && isOn(HouseRule.BOUNDARIES)) {
                    checkZone(id, plan.sheet().zone(), event.path());
                } else if (FIRES.contains(event.type())
                        && isOn(HouseRule.CROSS_BOUNDARY_FIRE)
                        && !event.path().contains(event.hex())) {
                    checkFire(id, plan, event);
                }
            });
        }
    }

    private boolean isOn(Rule rule) {
        return setup.scenario().rules().isOn(rule);
    }

    private void checkZone(String id, Area zone, List<Hex> path) {
        if (path.stream().dropWhile(hex -> !zone.contains(hex)).anyMatch(hex -> !zone.contains(hex))) {
            fault(id + " leaves its zone");
        }
    }

    private void checkFire(String id, Plan.Saved plan, Event fire) {
        Hex hex = fire.hex();
        for (Plan.Saved other : plans(0, fire.side()).plans()) {
            boolean stoodAllTurn = other.status() == Plan.Status.ACTIVE && other.since() < turns.size() - 1;
            boolean hasLeave = plan.sheet().zone().contains(hex)
                    || (plan.sheet().firesInto(other.formation(), hex)
                            && other.sheet().allowsFire(plan.formation(), hex));
            if (stoodAllTurn
                    && !other.formation().equals(plan.formation())
                    && other.sheet().zone().contains(hex)
                    && !hasLeave) {
                fault(id + " fires into the zone of " + other.formation());
            }
        }
    }
}

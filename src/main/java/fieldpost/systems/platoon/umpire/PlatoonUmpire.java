package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.systems.platoon.report.PlanMarks;
import fieldpost.systems.platoon.report.PlatoonReporter;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.PrintedTables;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.forces.ForcesReader;
import fieldpost.systems.platoon.umpire.forces.OrderOfBattle;
import fieldpost.systems.platoon.umpire.rulings.PlatoonClerk;
import fieldpost.systems.platoon.umpire.rulings.PlatoonRulings;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario of the platoon system. */
public final class PlatoonUmpire implements Umpire<BattleState> {
    private final Theatre theatre;
    private final List<OrderOfBattle> forces;
    private final List<Scenario.Objective> objectives;

    public PlatoonUmpire(Scenario scenario) {
        theatre = Theatre.of(scenario);
        forces = ForcesReader.read(scenario, theatre);
        objectives = scenario.objectives();
    }

    private Battlefield field(BattleState state, DiceSource luck) {
        return new Battlefield(
                theatre,
                forces.stream().map(OrderOfBattle::side).toList(),
                objectives,
                state,
                new Dice(luck, state.turn()));
    }

    /** For looking at a state, where no die that is rolled is kept. */
    private Battlefield field(BattleState state) {
        return field(state, (turn, key, count, faces) -> 1);
    }

    @Override
    public BattleState deploy(DiceSource luck, List<Ruling> rulings) {
        Dice dice = new Dice(luck, 0);
        List<BattleState.Force> opening = forces.stream()
                .map(force -> new BattleState.Force(
                        Knowledge.opening(force.deploy(theatre.map(), dice), force.batteries()),
                        BattleState.Sightings.NONE,
                        BattleState.Secrets.NONE,
                        new TreeMap<>()))
                .toList();
        Battlefield field = field(new BattleState(0, opening, List.of(), new TreeMap<>(), List.of(), null), luck);
        new PlatoonRulings(field).apply(rulings);
        // Units that have yet to be deployed neither see nor are seen.
        List<Unit> provisional = field.armies().stream()
                .flatMap(army ->
                        army.roster().onMap().stream().filter(army.hq().side().setUp()::isFree))
                .toList();
        provisional.forEach(Unit::standAside);
        field.lookAround();
        provisional.forEach(Unit::arrive);
        return field.save(0, null);
    }

    @Override
    public Resolution<BattleState> resolve(
            BattleState state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        return play(state, orders, rulings, luck, PlatoonReporter::report);
    }

    @Override
    public Resolution<BattleState> resolveBriefly(BattleState state, List<Submission> orders, DiceSource luck) {
        return play(state, orders, List.of(), luck, PlatoonReporter::brief);
    }

    private Resolution<BattleState> play(
            BattleState state,
            List<Submission> orders,
            List<Ruling> rulings,
            DiceSource luck,
            BiFunction<PlatoonReporter, @Nullable GameResult, Report> writing) {
        Battlefield field = field(state, luck);
        if (state.turn() == 0) {
            forces.forEach(force -> logVariants(field, force));
        }
        SequenceOfPlay turn = new SequenceOfPlay(field, orders, rulings);
        turn.play();
        GameResult result = turn.isLast() ? new Victory(field).result() : null;
        List<Report> reports = field.armies().stream()
                .map(army -> writing.apply(new PlatoonReporter(army.hq(), state.turn()), result))
                .toList();
        // A die of the opening position that turn 0 rolls again has the same key and count, and is the same die.
        List<Roll> rolls = state.turn() > 0
                ? field.dice().rolls()
                : Stream.concat(state.openingRolls().stream(), field.dice().rolls().stream())
                        .distinct()
                        .toList();
        return new Resolution<>(
                field.save(state.turn() + 1, result), truth(field, state.turn(), turn.first(), rolls, result), reports);
    }

    /** They were drawn before any turn. Keyed dice fall the same again, and so go on the record of turn 0. */
    private static void logVariants(Battlefield field, OrderOfBattle force) {
        force.draw(field.dice())
                .forEach((formation, variant) -> field.log(Event.of(
                        "variant",
                        force.side().id(),
                        force.side().nameOf(formation) + " is set up as \"" + variant.name() + "\".")));
    }

    @Override
    public SideView view(BattleState state, String side) {
        SideSetup own = forces.stream()
                .map(OrderOfBattle::side)
                .filter(each -> each.id().equals(side))
                .findFirst()
                .orElseThrow();
        return new PlatoonView(theatre, own, state.forces().get(own.number()).knowledge(), state.turn());
    }

    @Override
    public Truth truth(BattleState state) {
        return truth(field(state), Math.max(0, state.turn() - 1), null, List.of(), state.result());
    }

    private Truth truth(
            Battlefield field, int turn, @Nullable String first, List<Roll> rolls, @Nullable GameResult result) {
        return new Truth(
                turn,
                theatre.timetable().endOf(turn).toString(),
                first,
                field.armies().stream()
                        .map(army -> new Truth.Force(
                                army.id(),
                                new PlatoonReporter(army.hq(), turn).units(),
                                new PlanMarks(army.hq()).all()))
                        .toList(),
                field.events(),
                field.holders().entrySet().stream()
                        .map(held -> new Truth.Holder(held.getKey(), held.getValue()))
                        .toList(),
                rolls,
                result);
    }

    @Override
    public List<Finding> check(BattleState state, Ruling ruling) {
        return new PlatoonRulings(field(state)).apply(ruling);
    }

    @Override
    public RulingClerk clerk(BattleState state, List<Ruling> rulings) {
        return new PlatoonClerk(() -> field(state), rulings);
    }

    @Override
    public int stepsLost(BattleState state, String side) {
        return field(state).armies().stream()
                .filter(army -> army.id().equals(side))
                .mapToInt(Victory::losses)
                .sum();
    }

    @Override
    public List<RuleTable> tables() {
        return PrintedTables.of(theatre);
    }
}

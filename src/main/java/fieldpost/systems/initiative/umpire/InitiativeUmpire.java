package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.umpire.CommonClerk;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.common.umpire.Score;
import fieldpost.systems.initiative.report.InitiativeReporter;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one scenario of the initiative system. */
public final class InitiativeUmpire implements Umpire<InitiativeState> {
    private final Scenario scenario;
    private final InitiativeRulesInForce table;
    private final InitiativeForces forces;

    public InitiativeUmpire(Scenario scenario) {
        this.scenario = scenario;
        table = new InitiativeRulesInForce(
                scenario.map(), scenario.rules(), scenario.source().get("tables"));
        forces = new InitiativeForces(scenario, table);
    }

    @Override
    public InitiativeState deploy(DiceSource luck, List<Ruling> rulings) {
        List<InitiativeState.Camp> camps = Stream.of(0, 1)
                .map(side -> new InitiativeState.Camp(forces.records(side), ContactBook.NONE))
                .toList();
        InitiativeBattlefield board = board(new InitiativeState(0, camps, ObjectiveHolders.NONE, null), luck);
        rulings.forEach(new InitiativeRulings(board)::apply);
        board.look();
        return new InitiativeState(0, board.camps(), ObjectiveHolders.NONE, null);
    }

    @Override
    public Resolution<InitiativeState> resolve(
            InitiativeState state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        InitiativeBattlefield board = board(state, luck);
        InitiativeRulings referee = new InitiativeRulings(board);
        rulings.forEach(referee::apply);
        List<List<Finding>> findings = board.sides().stream()
                .map(side -> side.receive(orders, state.turn(), CommonRulings.returned(rulings, side.vocabulary())))
                .toList();
        String first = state.turn() == 0 ? null : board.active().id();
        Cycle.playTurn(board);
        ObjectiveHolders holdings = state.holdings()
                .after(
                        scenario,
                        board.sides().stream()
                                .collect(Collectors.toMap(
                                        Division::id,
                                        side -> side.onMap().stream()
                                                .map(Battalion::hex)
                                                .toList())),
                        board::log);
        boolean ends = referee.endsGame()
                || board.isDecided()
                || state.turn() >= scenario.timetable().turns();
        GameResult result = ends ? score(board, 0, holdings).against(score(board, 1, holdings)) : null;
        return new Resolution<>(
                new InitiativeState(state.turn() + 1, board.camps(), holdings, result),
                new Truth(
                        state.turn(),
                        board.active().heading().time(),
                        first,
                        forces(board.sides()),
                        board.events(),
                        holdings.list(),
                        board.rolls(),
                        result),
                Stream.of(0, 1)
                        .map(side -> new InitiativeReporter(board.sides().get(side))
                                .ofTurn(findings.get(side), scenario.objectivePlaces(), result))
                        .toList());
    }

    private Score score(InitiativeBattlefield board, int number, ObjectiveHolders holdings) {
        Division side = board.sides().get(number);
        Division enemy = board.enemyOf(side);
        List<Scenario.Objective> held = InitiativeBattlefield.isWipedOut(side)
                ? List.of()
                : InitiativeBattlefield.isWipedOut(enemy)
                        ? scenario.objectives()
                        : holdings.heldBy(side.id(), scenario.objectives());
        int through = (int) side.onMap().stream()
                .map(Battalion::hex)
                .filter(side.command().breakthrough()::contains)
                .count();
        Score score = Score.of(scenario.sides().get(number), held)
                .plus(
                        through * table.figure(InitiativeNumber.BREAKTHROUGH),
                        Names.count(through, "battalion") + " that broke through");
        return table.isOn(InitiativeRule.POINTS)
                ? score.plus(
                                side.tally().unansweredHits() * table.figure(InitiativeNumber.UNANSWERED_HIT),
                                "unanswered hits")
                        .plus(side.tally().combatsWon() * table.figure(InitiativeNumber.COMBAT_WON), "close combats")
                        .plus(
                                enemy.tally().failedRallies() * table.figure(InitiativeNumber.FAILED_RALLY),
                                "the enemy's failed rallies")
                : score;
    }

    private InitiativeBattlefield board(InitiativeState state, DiceSource luck) {
        return new InitiativeBattlefield(
                divisions(state, state.turn()),
                state.camps().stream().map(InitiativeState.Camp::sightings).toList(),
                state.turn(),
                luck);
    }

    private List<Division> divisions(InitiativeState state, int turn) {
        return scenario.sides().stream()
                .map(side -> view(state, side.id(), turn).division())
                .toList();
    }

    @Override
    public SideView view(InitiativeState state, String side) {
        return view(state, side, lastPlayed(state));
    }

    private InitiativeView view(InitiativeState state, String side, int turn) {
        ReportHeading heading = scenario.heading(side, turn);
        InitiativeState.Camp camp = state.camps().get(heading.sideNumber());
        return new InitiativeView(
                table,
                heading,
                forces.command(heading.sideNumber()),
                camp.records(),
                camp.sightings().contacts(),
                state.turn());
    }

    private static int lastPlayed(InitiativeState state) {
        return Math.max(0, state.turn() - 1);
    }

    @Override
    public Truth truth(InitiativeState state) {
        int turn = lastPlayed(state);
        return new Truth(
                turn,
                scenario.timetable().endOf(turn).toString(),
                null,
                forces(divisions(state, turn)),
                List.of(),
                state.holdings().list(),
                List.of(),
                state.result());
    }

    private static List<Truth.Force> forces(List<Division> sides) {
        return sides.stream()
                .map(side -> new Truth.Force(
                        side.id(), new InitiativeReporter(side).units(), new InitiativeReporter(side).plans()))
                .toList();
    }

    @Override
    public int stepsLost(InitiativeState state, String side) {
        int number = scenario.heading(side, 0).sideNumber();
        return Math.max(
                0,
                stands(forces.records(number))
                        - stands(state.camps().get(number).records()));
    }

    private static int stands(DivisionKnowledge records) {
        return records.battalions().stream().mapToInt(Battalion::stands).sum();
    }

    @Override
    public List<Finding> check(InitiativeState state, Ruling ruling) {
        // No ruling rolls a die.
        return new InitiativeRulings(board(state, (turn, key, count, faces) -> 1)).apply(ruling);
    }

    @Override
    public RulingClerk clerk(InitiativeState state, List<Ruling> rulings) {
        return new CommonClerk(BrigadeConduct.GRAMMAR, side -> view(state, side));
    }

    @Override
    public List<RuleTable> tables() {
        return table.tables();
    }
}

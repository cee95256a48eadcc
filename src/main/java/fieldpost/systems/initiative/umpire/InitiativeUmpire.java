package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.umpire.CommonClerk;
import fieldpost.systems.common.umpire.CommonUmpire;
import fieldpost.systems.common.umpire.Score;
import fieldpost.systems.initiative.report.InitiativeReporter;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one scenario of the initiative system. */
public final class InitiativeUmpire extends CommonUmpire<InitiativeState, Division, InitiativeBattlefield> {
    private final InitiativeRulesInForce rules;
    private final InitiativeForces forces;

    public InitiativeUmpire(Scenario scenario) {
        super(scenario, InitiativeRulings::new, InitiativeSequenceOfPlay::new);
        rules = InitiativeRulesInForce.assemble(
                scenario.map(), scenario.rules(), scenario.source().get("tables"));
        forces = new InitiativeForces(scenario, rules);
    }

    @Override
    protected InitiativeBattlefield field(InitiativeState state, DiceSource luck) {
        List<Division> sides = scenario.sides().stream()
                .map(side -> view(state, side.id(), state.turn()).division())
                .toList();
        return new InitiativeBattlefield(sides, scenario.objectives(), state, luck);
    }

    @Override
    protected InitiativeState opening(DiceSource luck) {
        return InitiativeState.of(0, forces.records(0), forces.records(1));
    }

    @Override
    protected void firstLook(InitiativeBattlefield field) {
        field.look();
    }

    @Override
    protected Score score(InitiativeBattlefield field, Division side, Score forObjectives) {
        int through = (int) side.hexes().stream()
                .filter(side.setup().breakthrough()::contains)
                .count();
        Score score = forObjectives.plus(
                through * rules.number(InitiativeNumber.BREAKTHROUGH), field.words("score.through", through));
        if (!rules.scoresDeeds()) {
            return score;
        }
        ScoreTally deeds = side.tally();
        int failedRallies = field.enemyOf(side).tally().failedRallies();
        return score.plus(
                        deeds.unansweredHits() * rules.number(InitiativeNumber.UNANSWERED_HIT),
                        field.words("score.hits"))
                .plus(deeds.combatsWon() * rules.number(InitiativeNumber.COMBAT_WON), field.words("score.combats"))
                .plus(failedRallies * rules.number(InitiativeNumber.FAILED_RALLY), field.words("score.rallies"));
    }

    @Override
    protected Report report(InitiativeBattlefield field, Division side, @Nullable GameResult result) {
        return new InitiativeReporter(side).ofTurn(side.findings(), result);
    }

    @Override
    protected Report briefReport(InitiativeBattlefield field, Division side, @Nullable GameResult result) {
        return new InitiativeReporter(side).brief(side.findings(), result);
    }

    @Override
    protected Truth.Force force(InitiativeBattlefield field, Division side, int turn) {
        var reporter = new InitiativeReporter(
                view(field.save(turn + 1, null), side.id(), turn).division());
        return new Truth.Force(side.id(), reporter.units(), reporter.plans());
    }

    @Override
    public SideView view(InitiativeState state, String side) {
        return view(state, side, lastPlayed(state));
    }

    private InitiativeView view(InitiativeState state, String side, int turn) {
        ReportHeading heading = scenario.heading(side, turn);
        InitiativeState.Camp camp = state.camps().get(heading.sideNumber());
        return new InitiativeView(
                rules,
                heading,
                forces.setup(heading.sideNumber()),
                camp.records(),
                camp.sightings().contacts(),
                state.turn());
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
    public RulingClerk clerk(InitiativeState state, List<Ruling> rulings) {
        return new CommonClerk(BrigadeConduct.GRAMMAR, InitiativeRulings.GRAMMAR, side -> view(state, side));
    }

    @Override
    public List<RuleTable> tables() {
        return withObjectives(rules.tables(), InitiativeRule.POINTS);
    }
}

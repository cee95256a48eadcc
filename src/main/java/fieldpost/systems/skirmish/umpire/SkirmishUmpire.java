package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.systems.common.umpire.CommonClerk;
import fieldpost.systems.common.umpire.CommonUmpire;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.common.umpire.Score;
import fieldpost.systems.skirmish.report.SkirmishReporter;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishPrintedTables;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.SkirmishTables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one skirmish. */
public final class SkirmishUmpire extends CommonUmpire<SkirmishState, SkirmishArmy, SkirmishBattlefield> {
    private final SkirmishGround ground;
    private final SkirmishForces forces;
    private final List<RuleTable> tables;

    public SkirmishUmpire(Scenario scenario) {
        super(scenario, SkirmishRulings::new, SkirmishSequenceOfPlay::new);
        ScenarioEntry source = scenario.source().get("tables");
        ground = new SkirmishGround(
                scenario.map(),
                LineOfSight.over(scenario.map()),
                scenario.timetable(),
                SkirmishRulesInForce.assemble(
                        SkirmishTables.read(
                                source,
                                GroundKindsReader.read(scenario.source()).terrain()),
                        scenario.rules()));
        tables = withObjectives(SkirmishPrintedTables.of(ground.tables(), source), SkirmishRule.VICTORY);
        forces = SkirmishForces.read(scenario, ground);
    }

    @Override
    protected SkirmishBattlefield field(SkirmishState state, DiceSource luck) {
        return new SkirmishBattlefield(ground, forces.setups(), scenario.objectives(), state, luck);
    }

    @Override
    protected SkirmishState opening(DiceSource luck) {
        List<SkirmishState.Force> sides =
                forces.sections().stream().map(SkirmishState.Force::of).toList();
        return new SkirmishState(0, sides, List.of(), ObjectiveHolders.NONE, null);
    }

    @Override
    protected Score score(SkirmishBattlefield field, SkirmishArmy army, Score forObjectives) {
        int points = field.enemyOf(army).losses() * ground.tables().of(SkirmishNumber.MAN_LOST);
        return forObjectives.plus(points, field.words("score.losses"));
    }

    @Override
    protected Report report(SkirmishBattlefield field, SkirmishArmy army, @Nullable GameResult result) {
        return view(field.save(field.turn() + 1, result), army.id())
                .reporter()
                .ofTurn(army.journal, army.atStart, army.contactsAtStart, army.findings, result);
    }

    @Override
    protected Report briefReport(SkirmishBattlefield field, SkirmishArmy army, @Nullable GameResult result) {
        return view(field.save(field.turn() + 1, result), army.id()).reporter().brief(army.findings, result);
    }

    @Override
    protected Truth.Force force(SkirmishBattlefield field, SkirmishArmy army, int turn) {
        SkirmishReporter reporter = view(field.save(turn + 1, null), army.id()).reporter();
        return new Truth.Force(army.id(), reporter.units(), reporter.plans());
    }

    @Override
    public SkirmishView view(SkirmishState state, String side) {
        SkirmishBattlefield field = field(state);
        return new SkirmishView(scenario.heading(side, lastPlayed(state)), field.knowledge(field.army(side)));
    }

    @Override
    public int stepsLost(SkirmishState state, String side) {
        return field(state).army(side).losses();
    }

    @Override
    public boolean hasUsedHero(SkirmishState state, String side) {
        return field(state).army(side).sections().stream()
                .anyMatch(section -> !section.hero().isEmpty());
    }

    @Override
    public RulingClerk clerk(SkirmishState state, List<Ruling> rulings) {
        SkirmishBattlefield field = field(state);
        new SkirmishRulings(field).apply(rulings);
        SkirmishState ruled = field.save(state.turn(), state.result());
        return new CommonClerk(SectionSyntax.GRAMMAR, SkirmishRulings.GRAMMAR, side -> view(ruled, side));
    }

    @Override
    public List<RuleTable> tables() {
        return tables;
    }
}

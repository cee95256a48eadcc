package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.umpire.CommonClerk;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.common.umpire.Score;
import fieldpost.systems.skirmish.report.SectionSummary;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionOrders;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishPrintedTables;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.SkirmishTables;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs one skirmish. */
public final class SkirmishUmpire implements Umpire<SkirmishState> {
    private static final DiceSource NO_DICE = (turn, key, count, faces) -> {
        throw new IllegalStateException("No die is rolled between turns");
    };

    private final Scenario scenario;
    private final SkirmishGround ground;
    private final SkirmishForces forces;
    private final List<RuleTable> tables;

    public SkirmishUmpire(Scenario scenario) {
        this.scenario = scenario;
        ScenarioEntry source = scenario.source().get("tables");
        ground = new SkirmishGround(
                scenario.map(),
                LineOfSight.over(scenario.map()),
                scenario.timetable(),
                SkirmishRulesInForce.assemble(SkirmishTables.read(source), scenario.rules()));
        tables = SkirmishPrintedTables.of(ground.tables(), source);
        forces = SkirmishForces.read(scenario, ground);
    }

    private SkirmishBattlefield field(SkirmishState state, DiceSource luck) {
        return new SkirmishBattlefield(ground, forces.camps(), state, luck);
    }

    @Override
    public SkirmishState deploy(DiceSource luck, List<Ruling> rulings) {
        SkirmishBattlefield field = field(
                new SkirmishState(
                        0,
                        forces.sections().stream().map(SkirmishState.Force::of).toList(),
                        List.of(),
                        ObjectiveHolders.NONE,
                        null),
                luck);
        rulings.forEach(new SkirmishRulings(field)::rule);
        return field.save(0, ObjectiveHolders.NONE, null);
    }

    @Override
    public Resolution<SkirmishState> resolve(
            SkirmishState state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        SkirmishBattlefield field = field(state, luck);
        Map<String, List<Section>> before =
                field.armies.stream().collect(Collectors.toMap(SkirmishArmy::id, army -> List.copyOf(army.sections())));
        SkirmishRulings referee = new SkirmishRulings(field);
        rulings.forEach(referee::rule);
        SkirmishSequenceOfPlay sequence = new SkirmishSequenceOfPlay(field);
        sequence.play(orders, rulings);
        ObjectiveHolders holdings = state.holdings()
                .after(
                        scenario,
                        field.armies.stream().collect(Collectors.toMap(SkirmishArmy::id, SkirmishArmy::hexes)),
                        field.events::add);
        boolean ends = referee.hasEnded()
                || state.turn() >= scenario.timetable().turns()
                || field.armies.stream().anyMatch(SkirmishUmpire::isSpent);
        GameResult result = ends ? score(field, 0, holdings).against(score(field, 1, holdings)) : null;
        SkirmishState next = field.save(state.turn() + 1, holdings, result);
        Truth truth = new Truth(
                state.turn(),
                time(next),
                sequence.first(),
                truth(next).forces(),
                List.copyOf(field.events),
                holdings.list(),
                field.dice.rolls(),
                result);
        return new Resolution<>(
                next,
                truth,
                field.armies.stream()
                        .map(army -> view(next, army.id())
                                .ofTurn(
                                        army.journal,
                                        before.getOrDefault(army.id(), List.of()),
                                        scenario.objectivePlaces(),
                                        sequence.findings(army.id()),
                                        result))
                        .toList());
    }

    private static boolean isSpent(SkirmishArmy army) {
        return army.sections().stream().allMatch(Section::isLost);
    }

    private Score score(SkirmishBattlefield field, int side, ObjectiveHolders holdings) {
        SkirmishArmy army = field.armies.get(side);
        SkirmishArmy enemy = field.enemyOf(army);
        List<Scenario.Objective> held =
                isSpent(enemy) ? scenario.objectives() : holdings.heldBy(army.id(), scenario.objectives());
        int losses = enemy.sections().stream().mapToInt(Section::losses).sum();
        return Score.of(scenario.sides().get(side), isSpent(army) ? List.of() : held)
                .plus(losses * ground.tables().of(SkirmishNumber.MAN_LOST), "the enemy’s losses");
    }

    private String time(SkirmishState state) {
        return scenario.timetable().endOf(Math.max(0, state.turn() - 1)).toString();
    }

    @Override
    public SkirmishView view(SkirmishState state, String side) {
        SkirmishBattlefield field = field(state, NO_DICE);
        return new SkirmishView(
                scenario.heading(side, Math.max(0, state.turn() - 1)), field.knowledge(field.army(side)));
    }

    @Override
    public Truth truth(SkirmishState state) {
        SkirmishBattlefield field = field(state, NO_DICE);
        List<Truth.Force> sides = field.armies.stream()
                .map(army -> {
                    SectionSummary summary = new SectionSummary(field.knowledge(army));
                    return new Truth.Force(army.id(), summary.units(), summary.marks());
                })
                .toList();
        return new Truth(
                Math.max(0, state.turn() - 1),
                time(state),
                null,
                sides,
                List.of(),
                state.holdings().list(),
                List.of(),
                state.result());
    }

    @Override
    public int stepsLost(SkirmishState state, String side) {
        return field(state, NO_DICE).army(side).sections().stream()
                .mapToInt(Section::losses)
                .sum();
    }

    @Override
    public boolean hasUsedHero(SkirmishState state, String side) {
        return field(state, NO_DICE).army(side).sections().stream()
                .anyMatch(section -> !section.hero().isEmpty());
    }

    @Override
    public List<Finding> check(SkirmishState state, Ruling ruling) {
        return new SkirmishRulings(field(state, NO_DICE)).rule(ruling);
    }

    @Override
    public RulingClerk clerk(SkirmishState state, List<Ruling> rulings) {
        SkirmishBattlefield field = field(state, NO_DICE);
        rulings.forEach(new SkirmishRulings(field)::rule);
        SkirmishState ruled = field.save(state.turn(), state.holdings(), state.result());
        return new CommonClerk(SectionOrders.GRAMMAR, side -> view(ruled, side));
    }

    @Override
    public List<RuleTable> tables() {
        return tables;
    }
}

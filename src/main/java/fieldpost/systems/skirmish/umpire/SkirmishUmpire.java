package fieldpost.systems.skirmish.umpire;

import fieldpost.dice.Luck;
import fieldpost.engine.Clerk;
import fieldpost.engine.CommonClerk;
import fieldpost.engine.Entry;
import fieldpost.engine.Holdings;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.Scenario;
import fieldpost.engine.Score;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.fog.Result;
import fieldpost.map.Sight;
import fieldpost.orders.Submission;
import fieldpost.rulebook.Finding;
import fieldpost.rulebook.RuleTable;
import fieldpost.systems.skirmish.report.SectionSummary;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Figure;
import fieldpost.systems.skirmish.rules.Ground;
import fieldpost.systems.skirmish.rules.InForce;
import fieldpost.systems.skirmish.rules.PrintedTables;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionOrders;
import fieldpost.systems.skirmish.rules.Tables;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs one skirmish. */
public final class SkirmishUmpire implements Umpire<SkirmishState> {
    private static final Luck NO_DICE = (turn, key, count, faces) -> {
        throw new IllegalStateException("No die is rolled between turns");
    };

    private final Scenario scenario;
    private final Ground ground;
    private final OrderOfBattle forces;
    private final List<RuleTable> tables;

    public SkirmishUmpire(Scenario scenario) {
        this.scenario = scenario;
        Entry source = scenario.source().get("tables");
        ground = new Ground(
                scenario.map(),
                Sight.over(scenario.map()),
                scenario.timetable(),
                InForce.assemble(Tables.read(source), scenario.rules()));
        tables = PrintedTables.of(ground.tables(), source);
        forces = OrderOfBattle.read(scenario, ground);
    }

    private Field field(SkirmishState state, Luck luck) {
        return new Field(ground, forces.camps(), state, luck);
    }

    @Override
    public SkirmishState deploy(Luck luck, List<Ruling> rulings) {
        Field field = field(
                new SkirmishState(
                        0,
                        forces.sections().stream().map(SkirmishState.Force::of).toList(),
                        List.of(),
                        Holdings.NONE,
                        null),
                luck);
        rulings.forEach(new Adjudication(field)::rule);
        return field.save(0, Holdings.NONE, null);
    }

    @Override
    public Resolution<SkirmishState> resolve(
            SkirmishState state, List<Submission> orders, List<Ruling> rulings, Luck luck) {
        Field field = field(state, luck);
        Map<String, List<Section>> before =
                field.armies.stream().collect(Collectors.toMap(Army::id, army -> List.copyOf(army.sections())));
        Adjudication referee = new Adjudication(field);
        rulings.forEach(referee::rule);
        SequenceOfPlay sequence = new SequenceOfPlay(field);
        sequence.play(orders, rulings);
        Holdings holdings = state.holdings()
                .after(
                        scenario,
                        field.armies.stream().collect(Collectors.toMap(Army::id, Army::hexes)),
                        field.events::add);
        boolean ends = referee.hasEnded()
                || state.turn() >= scenario.timetable().turns()
                || field.armies.stream().anyMatch(SkirmishUmpire::isSpent);
        Result result = ends ? score(field, 0, holdings).against(score(field, 1, holdings)) : null;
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

    private static boolean isSpent(Army army) {
        return army.sections().stream().allMatch(Section::isLost);
    }

    private Score score(Field field, int side, Holdings holdings) {
        Army army = field.armies.get(side);
        Army enemy = field.enemyOf(army);
        List<Scenario.Objective> held =
                isSpent(enemy) ? scenario.objectives() : holdings.heldBy(army.id(), scenario.objectives());
        int losses = enemy.sections().stream().mapToInt(Section::losses).sum();
        return Score.of(scenario.sides().get(side), isSpent(army) ? List.of() : held)
                .plus(losses * ground.tables().of(Figure.MAN_LOST), "the enemy’s losses");
    }

    private String time(SkirmishState state) {
        return scenario.timetable().endOf(Math.max(0, state.turn() - 1)).toString();
    }

    @Override
    public SkirmishView view(SkirmishState state, String side) {
        Field field = field(state, NO_DICE);
        return new SkirmishView(
                scenario.heading(side, Math.max(0, state.turn() - 1)), field.knowledge(field.army(side)));
    }

    @Override
    public Truth truth(SkirmishState state) {
        Field field = field(state, NO_DICE);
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
        return new Adjudication(field(state, NO_DICE)).rule(ruling);
    }

    @Override
    public Clerk clerk(SkirmishState state, List<Ruling> rulings) {
        Field field = field(state, NO_DICE);
        rulings.forEach(new Adjudication(field)::rule);
        SkirmishState ruled = field.save(state.turn(), state.holdings(), state.result());
        return new CommonClerk(SectionOrders.GRAMMAR, side -> view(ruled, side));
    }

    @Override
    public List<RuleTable> tables() {
        return tables;
    }
}

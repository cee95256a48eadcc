package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.umpire.CommonUmpire;
import fieldpost.systems.common.umpire.Score;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.PrintedTables;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import fieldpost.systems.platoon.umpire.forces.ForcesReader;
import fieldpost.systems.platoon.umpire.forces.OrderOfBattle;
import fieldpost.systems.platoon.umpire.rulings.PlatoonClerk;
import fieldpost.systems.platoon.umpire.rulings.PlatoonRulings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario of the platoon system. */
public final class PlatoonUmpire extends CommonUmpire<BattleState, Army, Battlefield> {
    private final Theatre theatre;
    private final List<OrderOfBattle> forces;

    public PlatoonUmpire(Scenario scenario) {
        super(scenario, PlatoonRulings::new, PlatoonSequenceOfPlay::new);
        theatre = Theatre.of(scenario);
        forces = ForcesReader.read(scenario, theatre);
    }

    @Override
    protected Battlefield field(BattleState state, DiceSource luck) {
        List<SideSetup> sides = forces.stream().map(OrderOfBattle::side).toList();
        return new Battlefield(theatre, sides, scenario.objectives(), state, luck);
    }

    @Override
    protected BattleState opening(DiceSource luck) {
        Dice dice = new Dice(luck, 0);
        List<BattleState.Force> opening = forces.stream()
                .map(force -> Knowledge.opening(force.deploy(theatre.map(), dice), force.batteries(), force.mines()))
                .map(known -> BattleState.Force.of(known, BattleState.Sightings.NONE))
                .toList();
        return new BattleState(0, opening, List.of(), new TreeMap<>(), List.of(), List.of(), null);
    }

    /** Units that have yet to be deployed neither see nor are seen. */
    @Override
    protected void firstLook(Battlefield field) {
        List<Unit> provisional = field.armies().stream()
                .flatMap(army -> army.roster().onMap().stream().filter(army.hq().side()::isFree))
                .toList();
        provisional.forEach(Unit::standAside);
        field.lookAround();
        provisional.forEach(Unit::arrive);
    }

    @Override
    protected void beforePlay(Battlefield field) {
        if (field.turn() == 0) {
            forces.forEach(force -> logVariants(field, force));
        }
    }

    /** They were drawn before any turn. Keyed dice fall the same again, and so go on the record of turn 0. */
    private static void logVariants(Battlefield field, OrderOfBattle force) {
        Army army = field.army(force.side().id());
        force.draw(field.dice())
                .forEach((formation, variant) ->
                        field.log(field.event("variant", army, force.side().nameOf(formation), variant.name())));
    }

    @Override
    protected Score score(Battlefield field, Army army, Score forObjectives) {
        Score score = forObjectives;
        for (Map.Entry<Words, Integer> source : field.earnings().of(army).entrySet()) {
            score = score.plus(source.getValue(), source.getKey());
        }
        return score.plus(
                theatre.number(PlatoonNumber.STEP_LOST) * field.enemyOf(army).losses(), field.words("score.losses"));
    }

    @Override
    protected Words account(Battlefield field, List<Score> ranked) {
        Words scores = Words.of(new Paragraph(
                ranked.stream().<Fact>map(score -> account(field, score)).toList()));
        return scenario.objectives().isEmpty() ? scores : field.words("score.places", scores);
    }

    private static Words account(Battlefield field, Score score) {
        Army army = field.army(score.side());
        List<Words> sources = Stream.concat(
                        field.heldBy(army).stream()
                                .map(held -> Words.verbatim(held.place().name())),
                        field.earnings().of(army).entrySet().stream()
                                .map(source -> field.words("score.part", source.getKey(), source.getValue())))
                .toList();
        return field.words("score", army.name(), score.points(), sources.isEmpty(), sources, army.losses());
    }

    @Override
    protected Report report(Battlefield field, Army army, @Nullable GameResult result) {
        return army.reporter(field.turn()).report(result);
    }

    @Override
    protected Report briefReport(Battlefield field, Army army, @Nullable GameResult result) {
        return army.reporter(field.turn()).brief(result);
    }

    @Override
    protected Truth.Force force(Battlefield field, Army army, int turn) {
        List<MapMark> marks = new ArrayList<>(army.reporter(turn).plans());
        // A side's own map shows the mines as it believes them to be.
        marks.removeIf(MapMark::isMinefield);
        if (!army.minefields().hexes().isEmpty()) {
            marks.add(MapMark.over(
                    MapMark.Kind.MINEFIELD, "", "", army.minefields().hexes()));
        }
        return new Truth.Force(army.id(), army.reporter(turn).units(), marks);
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
    public RulingClerk clerk(BattleState state, List<Ruling> rulings) {
        return new PlatoonClerk(() -> field(state), side -> view(state, side), rulings);
    }

    @Override
    public int stepsLost(BattleState state, String side) {
        return field(state).army(side).losses();
    }

    @Override
    public List<RuleTable> tables() {
        return withObjectives(PrintedTables.of(theatre), BaseRule.VICTORY);
    }
}

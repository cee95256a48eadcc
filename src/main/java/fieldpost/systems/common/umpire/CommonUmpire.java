package fieldpost.systems.common.umpire;

import static fieldpost.systems.common.rules.CommonMessages.say;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.TablePrinter;
import fieldpost.systems.common.staff.FieldedArmy;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every umpire does: lays out a battlefield from a state, has a turn played on it, and reads off what came of it. */
public abstract class CommonUmpire<S extends SavedBattle, A extends FieldedArmy, F extends CommonBattlefield<S, A>>
        implements Umpire<S> {
    protected final Scenario scenario;
    private final Function<F, CommonRulings<A>> referee;
    private final SequenceOfPlay.Factory<F> sequence;

    protected CommonUmpire(
            Scenario scenario, Function<F, CommonRulings<A>> referee, SequenceOfPlay.Factory<F> sequence) {
        this.scenario = scenario;
        this.referee = referee;
        this.sequence = sequence;
    }

    protected abstract F field(S state, DiceSource luck);

    /** The forces as the scenario sets them down. */
    protected abstract S opening(DiceSource luck);

    /** What the sides see of each other before they write their opening orders. By default, nothing. */
    protected void firstLook(F field) {}

    /** What goes on the record of a turn before its first step. By default, nothing. */
    protected void beforePlay(F field) {}

    /** Adds whatever scores besides objectives. */
    protected abstract Score score(F field, A army, Score forObjectives);

    /** What the result says of the scores, of which the best is first. */
    protected Words account(F field, List<Score> ranked) {
        return Words.of(new Paragraph(ranked.stream().<Fact>map(Score::account).toList()));
    }

    protected abstract Report report(F field, A army, @Nullable GameResult result);

    /** See {@link Umpire#resolveBriefly}. */
    protected Report briefReport(F field, A army, @Nullable GameResult result) {
        return report(field, army, result);
    }

    /** A side's units and plans at the end of a turn. */
    protected abstract Truth.Force force(F field, A army, int turn);

    /** For looking at a state, where no die that is rolled is kept. */
    protected final F field(S state) {
        return field(state, (turn, key, count, faces) -> 1);
    }

    /** A system's tables, and under its rule of victory the objectives. */
    protected final List<RuleTable> withObjectives(List<RuleTable> tables, Rule victory) {
        boolean isTimed = scenario.objectives().stream()
                .anyMatch(each ->
                        each.eachTurn() > 0 || each.by() < scenario.timetable().turns());
        RuleTable objectives = TablePrinter.table(
                        victory,
                        say("objectives.title"),
                        say("objectives.place"),
                        say("objectives.points"),
                        isTimed ? List.of(say("objectives.by"), say("objectives.each-turn")) : List.of())
                .rows(
                        scenario.objectives(),
                        each -> TablePrinter.row(
                                Words.verbatim(each.place().name()),
                                each.points(),
                                isTimed ? List.of(each.by(), each.eachTurn()) : List.of()));
        return scenario.objectives().isEmpty()
                ? tables
                : Stream.concat(tables.stream(), Stream.of(objectives)).toList();
    }

    protected static int lastPlayed(SavedBattle state) {
        return Math.max(0, state.turn() - 1);
    }

    @Override
    public final S deploy(DiceSource luck, List<Ruling> rulings) {
        F field = field(opening(luck), luck);
        referee.apply(field).apply(rulings);
        firstLook(field);
        return field.save(0, null);
    }

    @Override
    public final Resolution<S> resolve(S state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        F field = play(state, orders, rulings, luck);
        GameResult result = result(field);
        return resolution(field, result, army -> report(field, army, result), army -> force(field, army, field.turn()));
    }

    @Override
    public final Resolution<S> resolveBriefly(S state, List<Submission> orders, DiceSource luck) {
        F field = play(state, orders, List.of(), luck);
        GameResult result = result(field);
        Map<A, Report> reports = new HashMap<>();
        field.armies().forEach(army -> reports.put(army, briefReport(field, army, result)));
        Function<A, Report> report = army -> requireNonNull(reports.get(army));
        return resolution(
                field,
                result,
                report,
                army -> new Truth.Force(army.id(), report.apply(army).units(), List.of()));
    }

    private F play(S state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        F field = field(state, luck);
        beforePlay(field);
        sequence.of(field, orders, rulings).play();
        return field;
    }

    private @Nullable GameResult result(F field) {
        if (!field.isCalledOff()
                && !field.isDecided()
                && field.turn() < scenario.timetable().turns()) {
            return null;
        }
        List<Score> ranked = field.armies().stream()
                .map(army -> score(field, army, Score.of(army, field.heldBy(army))))
                .sorted(Comparator.comparingInt(Score::points).reversed())
                .toList();
        Score best = ranked.get(0);
        return best.points() == ranked.get(1).points()
                ? new GameResult(null, say("result.draw", account(field, ranked)))
                : new GameResult(best.side(), say("result.victory", best.name(), account(field, ranked)));
    }

    private Resolution<S> resolution(
            F field, @Nullable GameResult result, Function<A, Report> report, Function<A, Truth.Force> force) {
        List<Report> reports = field.armies().stream().map(report).toList();
        S next = field.save(field.turn() + 1, result);
        return new Resolution<>(next, truth(field, next, field.rolls(), force), reports);
    }

    @Override
    public final Truth truth(S state) {
        F field = field(state);
        return truth(field, state, List.of(), army -> force(field, army, lastPlayed(state)));
    }

    private Truth truth(F field, S state, List<Roll> rolls, Function<A, Truth.Force> force) {
        int turn = lastPlayed(state);
        return new Truth(
                turn,
                scenario.timetable().endOf(turn).toString(),
                field.first(),
                field.armies().stream().map(force).toList(),
                field.events(),
                field.holders().list(),
                rolls,
                state.result());
    }

    @Override
    public final List<Finding> check(S state, Ruling ruling) {
        return referee.apply(field(state)).apply(ruling);
    }
}

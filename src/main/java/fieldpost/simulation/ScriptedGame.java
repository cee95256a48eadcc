package fieldpost.simulation;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Scenario;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A game played turn by turn on orders that were all written beforehand. */
public final class ScriptedGame implements Iterator<Resolution<?>> {
    private final Scenario scenario;
    private final OrderFile given;
    private final IntFunction<List<Ruling>> rulings;
    private Battle<?> battle;
    private int turn;
    private boolean isOver;

    public ScriptedGame(GameSetup<?> setup, OrderFile given, DiceSource luck) {
        this(setup, given, luck, turn -> List.of());
    }

    public ScriptedGame(GameSetup<?> setup, OrderFile given, DiceSource luck, IntFunction<List<Ruling>> rulings) {
        this.scenario = setup.scenario();
        this.given = given;
        this.rulings = rulings;
        this.battle = setup.deploy(luck, rulings.apply(0));
    }

    /** The battle before the next turn. */
    public Battle<?> battle() {
        return battle;
    }

    /**
     * The next turn's orders. A seat for which none are given at all plays its stock plan, and any other opens with
     * that unless it has an opening of its own.
     */
    public List<Submission> orders() {
        Stream<Submission> stock = scenario.stockOrders().forTurn(turn).stream()
                .filter(plan -> given.submissions().stream()
                        .noneMatch(own -> own.seat().equals(plan.seat()) && (turn > 0 || own.turn() == 0)));
        return Stream.concat(stock, given.forTurn(turn).stream()).toList();
    }

    @Override
    public boolean hasNext() {
        return !isOver;
    }

    @Override
    public Resolution<?> next() {
        return moveOn(battle.resolve(orders(), rulings.apply(turn)));
    }

    /** Quicker, as the reports may lack their observations and marks. A turn with rulings is told in full. */
    public Resolution<?> nextBriefly() {
        return rulings.apply(turn).isEmpty() ? moveOn(battle.resolveBriefly(orders())) : next();
    }

    private Resolution<?> moveOn(Battle.Turn<?> played) {
        battle = played.next();
        turn++;
        isOver = played.resolution().truth().result() != null;
        return played.resolution();
    }

    /** From the next turn up to and with the given one, or to the end of the game. */
    public List<Resolution<?>> playTo(int lastTurn) {
        List<Resolution<?>> turns = new ArrayList<>();
        while (hasNext() && turn <= lastTurn) {
            turns.add(next());
        }
        return turns;
    }
}

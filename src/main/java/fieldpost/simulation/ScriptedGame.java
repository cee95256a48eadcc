package fieldpost.simulation;

import fieldpost.engine.Appointment;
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
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game played turn by turn on orders that were written beforehand, or that the computer writes. */
public final class ScriptedGame implements Iterator<Resolution<?>> {
    private final Scenario scenario;
    private final OrderFile given;
    private final IntFunction<List<Ruling>> rulings;
    private final Map<String, Appointment.Manner> computer;
    private final List<Submission> played = new ArrayList<>();
    private Battle<?> battle;
    private @Nullable List<Submission> coming;
    private int turn;
    private boolean isOver;

    public ScriptedGame(GameSetup<?> setup, OrderFile given, DiceSource luck) {
        this(setup, given, luck, Map.of());
    }

    /** The computer fills some seats, by their ids, in each turn for which they are given no orders. */
    public ScriptedGame(
            GameSetup<?> setup, OrderFile given, DiceSource luck, Map<String, Appointment.Manner> computer) {
        this(setup, given, luck, turn -> List.of(), computer);
    }

    public ScriptedGame(GameSetup<?> setup, OrderFile given, DiceSource luck, IntFunction<List<Ruling>> rulings) {
        this(setup, given, luck, rulings, Map.of());
    }

    private ScriptedGame(
            GameSetup<?> setup,
            OrderFile given,
            DiceSource luck,
            IntFunction<List<Ruling>> rulings,
            Map<String, Appointment.Manner> computer) {
        this.computer = computer;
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
     * that unless it has an opening of its own. The computer's seats never play theirs, and write last.
     */
    public List<Submission> orders() {
        if (coming == null) {
            List<Submission> sent = scripted();
            coming = Stream.concat(
                            sent.stream(), scenario.sides().stream().flatMap(side -> written(side.id(), sent).stream()))
                    .toList();
        }
        return coming;
    }

    private List<Submission> written(String side, List<Submission> sent) {
        List<ComputerSeats.Filled> seats = scenario.seats().stream()
                .filter(seat -> seat.side().equals(side) && computer.containsKey(seat.id()))
                .map(seat -> new ComputerSeats.Filled(seat, Objects.requireNonNull(computer.get(seat.id()))))
                .toList();
        return seats.isEmpty()
                ? List.of()
                : new ComputerSeats(battle.setup().system(), seats, ComputerSeats.whimsOf(battle.luck(), side))
                        .write(battle.view(side), turn, sent);
    }

    /** The orders of all turns so far, whoever wrote them. */
    public OrderFile played() {
        return new OrderFile(List.copyOf(played), List.of());
    }

    private List<Submission> scripted() {
        Stream<Submission> stock = scenario.stockOrders().forTurn(turn).stream()
                .filter(plan -> !computer.containsKey(plan.seat()) && plays(plan, given));
        return Stream.concat(stock, given.forTurn(turn).stream()).toList();
    }

    /** Whether the given orders leave a stock plan in play. */
    public static boolean plays(Submission plan, OrderFile given) {
        return given.submissions().stream()
                .noneMatch(own -> own.seat().equals(plan.seat()) && (plan.turn() > 0 || own.turn() == 0));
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

    private Resolution<?> moveOn(Battle.Turn<?> resolved) {
        played.addAll(orders());
        coming = null;
        battle = resolved.next();
        turn++;
        isOver = resolved.resolution().truth().result() != null;
        return resolved.resolution();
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

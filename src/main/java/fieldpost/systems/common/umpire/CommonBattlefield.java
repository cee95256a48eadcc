package fieldpost.systems.common.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Place;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.FieldedArmy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The truth while one turn is played: the two armies, the dice, the objectives and the referee's log.
 *
 * @param <S> what it is saved as
 */
public abstract class CommonBattlefield<S, A extends FieldedArmy> {
    /** The log so far. A system may join or retitle its latest events. */
    protected final List<Event> events = new ArrayList<>();

    private final Texts texts;
    private final int turn;
    private final Dice dice;
    private final List<Objective> objectives;
    private ObjectiveHolders holders;
    private @Nullable String first;
    private boolean isCalledOff;

    /** The bundle is the package of the umpire's {@code wording.properties}, such as {@code systems.platoon.umpire}. */
    protected CommonBattlefield(
            String bundle, int turn, DiceSource luck, List<Objective> objectives, ObjectiveHolders holders) {
        this.texts = new Texts(bundle + ".wording");
        this.turn = turn;
        this.dice = new Dice(luck, turn);
        this.objectives = objectives;
        this.holders = holders;
    }

    public abstract List<A> armies();

    public abstract S save(int nextTurn, @Nullable GameResult result);

    public A army(String side) {
        return Items.first(armies(), army -> army.id().equals(side)).orElseThrow();
    }

    public A enemyOf(A army) {
        return armies().get(armies().get(0) == army ? 1 : 0);
    }

    public int turn() {
        return turn;
    }

    public Dice dice() {
        return dice;
    }

    /** The dice that go on the record of this turn. */
    public List<Roll> rolls() {
        return dice.rolls();
    }

    /** For an event, a line of a working, or the title of an episode. */
    public Words words(String key, Object... arguments) {
        return texts.say(key, arguments);
    }

    /** Its type is its key, up to any dot. */
    public Event event(String key, A army, Object... arguments) {
        return Event.of(Texts.nameIn(key), army.id(), words(key, arguments));
    }

    public void log(Event event) {
        events.add(event);
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public void actsFirst(A army) {
        first = army.id();
    }

    public @Nullable String first() {
        return first;
    }

    /** The referee makes this turn the last. */
    void callOff() {
        isCalledOff = true;
    }

    public boolean isCalledOff() {
        return isCalledOff;
    }

    public boolean isDecided() {
        return armies().stream().anyMatch(FieldedArmy::isBeaten);
    }

    public ObjectiveHolders holders() {
        return holders;
    }

    /** An objective goes to the side that is alone in it. */
    public void claimObjectives() {
        List<Area> held = Items.map(armies(), army -> Area.of(army.hexes()));
        for (Objective objective : objectives) {
            Place place = objective.place();
            List<A> present = Items.where(
                    armies(), army -> held.get(armies().indexOf(army)).overlaps(place.area()));
            if (present.size() == 1 && !holders.holds(present.get(0).id(), place)) {
                A holder = present.get(0);
                holders = holders.with(holder.id(), place);
                log(event("objective", holder, holder.name(), place.name())
                        .at(place.area().centre()));
            }
        }
    }

    /** The objectives that would score for a side if the game ended. */
    public List<Objective> heldBy(A army) {
        return objectives.stream()
                .filter(objective ->
                        !army.isBeaten() && (enemyOf(army).isBeaten() || holders.holds(army.id(), objective.place())))
                .toList();
    }
}

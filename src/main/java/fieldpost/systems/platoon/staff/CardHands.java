package fieldpost.systems.platoon.staff;

import fieldpost.engine.rules.Working;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.orders.Card;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A side's order cards, and what the rule has to remember. The package {@code cards} plays them. */
public final class CardHands {

    /**
     * A change of orders whose roll has been made, and which takes effect in the next turn.
     *
     * @param seat whose hand the card came from
     * @param units those that it reached
     */
    public record Passed(int plan, @Nullable Card card, String seat, List<String> units) {}

    /**
     * The cards between two turns.
     *
     * @param hands by seat; one that has yet to pick has no entry
     * @param ordered the units that have had their first card
     * @param retreats the opsheets in effect whose failure has been declared, and waits for its roll
     * @param takenOver by formation, the seat whose HQ commands it in place of its own
     * @param shelled the seats whose HQ was shelled in the last turn
     * @param mourned the seats whose HQ has been reported lost
     * @param reverted by unit, the turn in which it last took its objective
     */
    public record Saved(
            SortedMap<String, List<Card>> hands,
            SortedSet<String> ordered,
            List<Passed> passed,
            SortedSet<Integer> retreats,
            SortedMap<String, String> takenOver,
            SortedSet<String> shelled,
            SortedSet<String> mourned,
            SortedMap<String, Integer> reverted) {

        static final Saved NONE = new Saved(
                new TreeMap<>(),
                new TreeSet<>(),
                List.of(),
                new TreeSet<>(),
                new TreeMap<>(),
                new TreeSet<>(),
                new TreeSet<>(),
                new TreeMap<>());
    }

    private final SideJournal journal;
    private final SortedMap<String, List<Card>> hands;
    private final SortedSet<String> ordered;
    private final List<Passed> passed;
    private final SortedSet<Integer> retreats;
    private final SortedMap<String, String> takenOver;
    private final SortedSet<String> shelled;
    private final SortedSet<String> mourned;
    private final SortedMap<String, Integer> reverted;
    private final SortedMap<String, HqOrder.Signal> flares = new TreeMap<>();
    private final List<News> unrecorded = new ArrayList<>();

    CardHands(Saved saved, SideJournal journal) {
        this.journal = journal;
        hands = new TreeMap<>(saved.hands());
        ordered = new TreeSet<>(saved.ordered());
        passed = new ArrayList<>(saved.passed());
        retreats = new TreeSet<>(saved.retreats());
        takenOver = new TreeMap<>(saved.takenOver());
        shelled = new TreeSet<>(saved.shelled());
        mourned = new TreeSet<>(saved.mourned());
        reverted = new TreeMap<>(saved.reverted());
    }

    Saved save() {
        return new Saved(
                new TreeMap<>(hands),
                new TreeSet<>(ordered),
                List.copyOf(passed),
                new TreeSet<>(retreats),
                new TreeMap<>(takenOver),
                new TreeSet<>(shelled),
                new TreeSet<>(mourned),
                new TreeMap<>(reverted));
    }

    public boolean hasPicked(String seat) {
        return hands.containsKey(seat);
    }

    public List<Card> hand(String seat) {
        return hands.getOrDefault(seat, List.of());
    }

    public void hold(String seat, List<Card> hand) {
        hands.put(seat, hand.stream().sorted(Comparator.comparing(Card::suit)).toList());
    }

    public void add(String seat, Card card) {
        hold(seat, Stream.concat(hand(seat).stream(), Stream.of(card)).toList());
    }

    public void remove(String seat, Card card) {
        List<Card> left = new ArrayList<>(hand(seat));
        left.remove(card);
        hold(seat, left);
    }

    public Set<String> ordered() {
        return ordered;
    }

    public List<Passed> passed() {
        return passed;
    }

    public boolean hasPassed(Plan plan) {
        return passed.stream().anyMatch(change -> change.plan() == plan.number());
    }

    public Set<Integer> retreats() {
        return retreats;
    }

    public Map<String, String> takenOver() {
        return takenOver;
    }

    public Set<String> shelled() {
        return shelled;
    }

    public Set<String> mourned() {
        return mourned;
    }

    public Map<String, Integer> reverted() {
        return reverted;
    }

    /** By seat, those ordered for this turn. */
    public Map<String, HqOrder.Signal> flares() {
        return flares;
    }

    /** Tells the side, and keeps the same for the referee's record. */
    public void tell(Observation.Topic topic, String formation, Fact fact, Working... workings) {
        journal.tell(topic, formation, fact, workings);
        unrecorded.add(News.of(topic, formation, fact, workings));
    }

    /** For the referee's record alone. */
    public void record(String formation, Fact fact) {
        unrecorded.add(News.of(Observation.Topic.PLANS, formation, fact));
    }

    /** What has been told since this was last asked. */
    public List<News> takeUnrecorded() {
        List<News> news = List.copyOf(unrecorded);
        unrecorded.clear();
        return news;
    }
}

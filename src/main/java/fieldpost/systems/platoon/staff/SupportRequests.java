package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A side's batteries, and its calls for artillery and air. */
public final class SupportRequests {
    /** How well a mission lies. */
    public enum Accuracy {
        NO_FIRE,
        SCATTERED,
        POOR,
        GOOD;

        public boolean isOnTarget() {
            return this == POOR || this == GOOD;
        }
    }

    /**
     * A request that has turns to run. Once its fire has been on target, it needs no observer.
     *
     * @param waived the rules that it breaks with the referee's leave
     */
    public record Asked(String formation, Request request, Accuracy adjusted, List<String> waived) {
        public boolean isExcusedFrom(Rule rule) {
            return waived.contains(rule.key());
        }

        boolean is(String otherFormation, String id) {
            return formation.equals(otherFormation) && request.id().equals(id);
        }
    }

    public record Settled(String formation, String id, boolean granted) {}

    public record Watch(String seat, Interdict request) {}

    public record Planned(String formation, Barrage barrage, List<String> waived) {
        public boolean isExcusedFrom(Rule rule) {
            return waived.contains(rule.key());
        }
    }

    public record Saved(
            List<Battery> batteries,
            List<Asked> asked,
            List<Settled> settled,
            List<Watch> watches,
            List<Planned> barrages) {}

    private List<Battery> batteries;
    private final List<Asked> asked;
    private final List<Settled> settled;
    private final List<Watch> watches;
    private final List<Planned> barrages;
    /** The turn in which something asked for now is first put. */
    private int nextAllotment;

    SupportRequests(Saved saved, int turn) {
        batteries = List.copyOf(saved.batteries());
        asked = new ArrayList<>(saved.asked());
        settled = new ArrayList<>(saved.settled());
        watches = new ArrayList<>(saved.watches());
        barrages = new ArrayList<>(saved.barrages());
        nextAllotment = Math.max(1, turn);
    }

    Saved save() {
        return new Saved(batteries, standing(), List.copyOf(settled), List.copyOf(watches), barragesToCome());
    }

    public List<Battery> batteries() {
        return batteries;
    }

    public boolean hasIllum() {
        return batteries.stream().anyMatch(battery -> battery.illum() > 0);
    }

    public void change(String battery, UnaryOperator<Battery> change) {
        batteries = List.copyOf(Items.map(batteries, each -> each.id().equals(battery) ? change.apply(each) : each));
    }

    /** It replaces the formation's request of the same name. */
    public void ask(String formation, Request request, List<String> waived) {
        cancel(formation, request.id());
        asked.add(new Asked(formation, request.notBefore(nextAllotment), Accuracy.NO_FIRE, waived));
    }

    public void ask(String seat, Interdict request) {
        watches.add(new Watch(seat, request));
    }

    boolean cancel(String formation, String id) {
        boolean wasBarrage = barrages.removeIf(each ->
                each.formation().equals(formation) && each.barrage().id().equals(id));
        return asked.removeIf(each -> each.is(formation, id)) || wasBarrage;
    }

    /** It replaces the formation's barrage or request of the same name. */
    public void plan(String formation, Barrage barrage, List<String> waived) {
        cancel(formation, barrage.id());
        barrages.add(new Planned(formation, barrage, waived));
        // Batteries are booked by whoever sends first, but that must not decide which fires first.
        barrages.sort(Comparator.comparing(Planned::formation));
    }

    public List<Planned> barragesToCome() {
        return Items.where(barrages, each -> each.barrage().lastTurn() >= nextAllotment);
    }

    public List<Planned> barragesIn(int turn) {
        return barrages.isEmpty()
                ? List.of()
                : barrages.stream().filter(each -> each.barrage().firesIn(turn)).toList();
    }

    /** Those that have no barrage to fire in a turn. */
    public List<Battery> batteriesFreeIn(int turn) {
        List<String> busy = Items.map(barragesIn(turn), each -> each.barrage().battery());
        return Items.where(batteries, battery -> !busy.contains(battery.id()));
    }

    /** Those that will be put in a turn to come. */
    public List<Asked> standing() {
        return Items.where(asked, each -> each.request().lastTurn() >= nextAllotment);
    }

    public boolean isAnyStanding(Predicate<Request> test) {
        for (Asked each : asked) {
            if (each.request().lastTurn() >= nextAllotment && test.test(each.request())) {
                return true;
            }
        }
        return false;
    }

    /** Takes this turn's requests for allotment. Whatever is asked afterwards waits for the next turn. */
    public List<Asked> takeDue() {
        List<Asked> due = Items.where(standing(), each -> each.request().from() <= nextAllotment);
        nextAllotment++;
        return due;
    }

    public List<Watch> watches() {
        return List.copyOf(watches);
    }

    public List<Watch> takeWatches() {
        List<Watch> due = List.copyOf(watches);
        watches.clear();
        return due;
    }

    public void adjust(Asked request, Accuracy accuracy) {
        asked.replaceAll(each -> each.request().equals(request.request())
                        && each.formation().equals(request.formation())
                        && accuracy.compareTo(each.adjusted()) > 0
                ? new Asked(each.formation(), each.request(), accuracy, each.waived())
                : each);
    }

    public void settle(Asked request, boolean granted) {
        settle(request.formation(), request.request().id(), granted);
    }

    public void settle(String formation, String id, boolean granted) {
        settled.removeIf(each -> each.formation().equals(formation) && each.id().equals(id));
        settled.add(new Settled(formation, id, granted));
    }

    /** Of all requests and barrages, past or to come. */
    public List<String> names() {
        return Stream.of(
                        asked.stream().map(each -> each.request().id()),
                        settled.stream().map(Settled::id),
                        barrages.stream().map(each -> each.barrage().id()))
                .flatMap(names -> names)
                .toList();
    }

    /** Empty until it is first put. The formation's own request is meant, if it has one of that name. */
    Optional<Boolean> wasGranted(String formation, String id) {
        boolean hasOwn = asked.stream().anyMatch(each -> each.is(formation, id))
                || settled.stream()
                        .anyMatch(each ->
                                each.formation().equals(formation) && each.id().equals(id));
        return settled.stream()
                .filter(each ->
                        each.id().equals(id) && (!hasOwn || each.formation().equals(formation)))
                .map(Settled::granted)
                .findFirst();
    }
}

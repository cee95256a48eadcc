package fieldpost.server.campaign.rules;

import fieldpost.engine.scenario.Seat;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries one side's players from the seats of a battle to those of the next. */
public final class SeatCarryOver {
    private final Map<String, String> seated = new LinkedHashMap<>();
    private final List<String> reserve;

    /**
     * @param last the side's seats in the last battle
     * @param holders the players of those that had one, by seat id
     * @param waiting players for whom an earlier battle had no seat
     */
    public SeatCarryOver(List<Seat> last, Map<String, String> holders, List<String> waiting, List<Seat> next) {
        pairs(last, next)
                .forEach((seat, old) ->
                        Optional.ofNullable(holders.get(old.id())).ifPresent(player -> seated.put(seat.id(), player)));
        List<String> players = Stream.concat(
                        last.stream().flatMap(seat -> Stream.ofNullable(holders.get(seat.id()))), waiting.stream())
                .distinct()
                .toList();
        Deque<String> unseated = new ArrayDeque<>(players);
        unseated.removeIf(seated::containsValue);
        for (Seat seat : next) {
            if (!seated.containsKey(seat.id()) && !unseated.isEmpty()) {
                seated.put(seat.id(), unseated.remove());
            }
        }
        // Nobody sits out while a team-mate holds two seats.
        for (Seat seat : next) {
            String holder = seated.get(seat.id());
            if (!seat.isOverall() && !unseated.isEmpty() && Collections.frequency(seated.values(), holder) > 1) {
                seated.put(seat.id(), unseated.remove());
            }
        }
        if (players.size() == 1 && last.stream().allMatch(seat -> holders.containsKey(seat.id()))) {
            next.forEach(seat -> seated.put(seat.id(), players.get(0)));
        }
        reserve = List.copyOf(unseated);
    }

    /** Each new seat with the old one that it follows: overall command, then the same id, then the order of the rest. */
    private static Map<Seat, Seat> pairs(List<Seat> last, List<Seat> next) {
        Map<Seat, Seat> pairs = new LinkedHashMap<>();
        for (Seat seat : next) {
            last.stream()
                    .filter(old -> seat.isOverall()
                            ? old.isOverall()
                            : !old.isOverall() && old.id().equals(seat.id()))
                    .findFirst()
                    .ifPresent(old -> pairs.put(seat, old));
        }
        Iterator<Seat> rest =
                last.stream().filter(old -> !pairs.containsValue(old)).toList().iterator();
        for (Seat seat : next) {
            if (!pairs.containsKey(seat) && rest.hasNext()) {
                pairs.put(seat, rest.next());
            }
        }
        return pairs;
    }

    /** Players by seat id. */
    public Map<String, String> seated() {
        return Collections.unmodifiableMap(seated);
    }

    /** Those who are left without a seat. */
    public List<String> reserve() {
        return reserve;
    }
}

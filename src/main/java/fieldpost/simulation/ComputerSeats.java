package fieldpost.simulation;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.SideView;
import fieldpost.simulation.rehearsal.Rehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The seats of one side that the computer fills. It is given no scenario, state or seed.
 *
 * @param seats in the scenario's order, so that the overall commander writes first
 */
public record ComputerSeats(RuleSystem<?> system, List<Filled> seats, DiceSource whims) {

    private static final int DRAWS = 8;

    public record Filled(Seat seat, Appointment.Manner manner) {}

    /** Whims that a game's dice fix, and that give nothing of those dice away. */
    public static DiceSource whimsOf(DiceSource luck, String side) {
        RollKey key = new RollKey("computer", side, "", "");
        return Seed.ofPhrase(IntStream.range(0, DRAWS)
                .mapToObj(count -> Integer.toString(luck.draw(0, key, count, Integer.MAX_VALUE)))
                .collect(joining(" ")));
    }

    /**
     * Orders for each seat that has sent none, each written in the light of those before it.
     *
     * @param sent for the coming turn; those of the other side are passed over
     */
    public List<Submission> write(SideView view, int turn, List<Submission> sent) {
        List<Submission> orders = new ArrayList<>(ownSide(view, sent));
        int before = orders.size();
        for (Filled filled : seats) {
            String seat = filled.seat().id();
            if (orders.stream().noneMatch(each -> each.seat().equals(seat))) {
                orders.add(Submission.of(seat, turn, write(view, filled, orders).text()));
            }
        }
        return List.copyOf(orders.subList(before, orders.size()));
    }

    private static List<Submission> ownSide(SideView view, List<Submission> sent) {
        Set<String> own =
                view.vocabulary().terms().stream().map(VocabularyTerm::seat).collect(toSet());
        return sent.stream().filter(each -> own.contains(each.seat())).toList();
    }

    /** One seat's, in the light of these orders of its side. */
    public ComputerOrders write(SideView view, Filled filled, List<Submission> colleagues) {
        Set<String> filledForGood = seats.stream()
                .filter(each -> each.manner() != Appointment.Manner.STAND_IN)
                .map(each -> each.seat().id())
                .collect(toSet());
        return system.command(
                view,
                new Appointment(
                        filled.seat(),
                        filled.manner(),
                        List.copyOf(colleagues),
                        filledForGood,
                        whims,
                        orders -> Rehearsal.table(system, view, orders)));
    }
}

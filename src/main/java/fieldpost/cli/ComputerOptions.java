package fieldpost.cli;

import fieldpost.engine.Appointment;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options by which a command gives seats to the computer. */
final class ComputerOptions {
    @Option(
            names = "--computer",
            paramLabel = "SEAT",
            description =
                    "The computer writes this seat's orders, in each turn for which ORDERS have none. Repeatable.")
    private List<String> seats = new ArrayList<>();

    @Option(
            names = "--computer-side",
            paramLabel = "SIDE",
            description = "The same for all seats of a side. Repeatable.")
    private List<String> sides = new ArrayList<>();

    @Option(
            names = "--easy",
            paramLabel = "SIDE",
            description = "The computer plans less well for this side. Repeatable.")
    private List<String> easy = new ArrayList<>();

    /** By the seats' ids, in the scenario's order. */
    Map<String, Appointment.Manner> in(Scenario scenario) {
        List<Seat> all = scenario.seats();
        List<Seat> overall = all.stream().filter(Seat::isOverall).toList();
        List<String> filled = ids("--computer", "seat", seats, all);
        List<String> whole = ids("--computer-side", "side", sides, overall);
        List<String> eased = ids("--easy", "side", easy, overall);
        List<Seat> computers = all.stream()
                .filter(seat -> filled.contains(seat.id()) || whole.contains(seat.side()))
                .toList();
        for (String side : eased) {
            if (computers.stream().noneMatch(seat -> seat.side().equals(side))) {
                throw new UnusableInput(
                        "--easy: the computer has no seat of " + side + ". Add --computer-side " + side + ".");
            }
        }
        Map<String, Appointment.Manner> manners = new LinkedHashMap<>();
        computers.forEach(seat -> manners.put(
                seat.id(), eased.contains(seat.side()) ? Appointment.Manner.EASY : Appointment.Manner.FULL_STRENGTH));
        return manners;
    }

    private static List<String> ids(String option, String sort, List<String> typed, List<Seat> known) {
        return typed.stream()
                .map(name -> Stream.concat(
                                known.stream().filter(seat -> Names.same(seat.id(), name)),
                                known.stream().filter(seat -> Names.same(seat.name(), name)))
                        .map(Seat::id)
                        .findFirst()
                        .orElseThrow(() -> new UnusableInput(option + ": there is no " + sort + " \"" + name
                                + "\". Write " + Names.list(known, Seat::id, "or") + ".")))
                .toList();
    }
}

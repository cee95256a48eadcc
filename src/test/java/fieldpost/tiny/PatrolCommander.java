package fieldpost.tiny;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The tiny system's computer for one test. It is found by its scenario's title, since all tests share a server. */
public final class PatrolCommander {

    private static final Map<String, PatrolCommander> BY_TITLE = new ConcurrentHashMap<>();

    private final String title = "Night Watch " + UUID.randomUUID();
    private final List<Appointment> appointments = new CopyOnWriteArrayList<>();
    private volatile Consumer<Appointment> meanwhile = appointment -> {};

    public PatrolCommander() {
        BY_TITLE.put(title, this);
    }

    static Optional<PatrolCommander> of(PatrolView view) {
        return Optional.ofNullable(BY_TITLE.get(view.heading().title()));
    }

    /** The night watch, in which this commander plays. */
    public String scenario() {
        return Patrols.scenario().replace("Night Watch", title);
    }

    /** What happens while it thinks. */
    public void meanwhile(Consumer<Appointment> events) {
        meanwhile = events;
    }

    /** Each time that it was asked for a seat's orders, oldest first. */
    public List<Appointment> asked(String seat) {
        return appointments.stream()
                .filter(each -> each.seat().id().equals(seat))
                .toList();
    }

    /** A patrol walks one hex towards the middle. Its reasons quote its colleagues, and a whim. */
    ComputerOrders command(PatrolView view, Appointment appointment) {
        appointments.add(appointment);
        meanwhile.accept(appointment);
        String seat = appointment.seat().id();
        String heard = appointment.colleagues().stream()
                .map(each -> each.seat() + ": " + ComputerOrders.statementsIn(each.text()))
                .collect(Collectors.joining("; "));
        int whim = appointment.whims().draw(0, new RollKey("whim", seat, "", ""), 0, 1_000_000);
        return new ComputerOrders(
                List.of(
                        "Thoughts of " + seat + ", " + appointment.manner() + ".",
                        "Heard [" + heard + "], whim " + whim + "."),
                view.own().stream()
                        .filter(patrol -> patrol.formation().equals(seat))
                        .map(patrol ->
                                "walk " + patrol.id() + " to " + view.map().label(stepFrom(patrol.hex())) + "\n")
                        .collect(Collectors.joining()));
    }

    private static Hex stepFrom(Hex hex) {
        return new Hex(hex.column() + (hex.column() < 6 ? 1 : -1), hex.row());
    }
}

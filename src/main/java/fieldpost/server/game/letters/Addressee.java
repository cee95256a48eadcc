package fieldpost.server.game.letters;

import fieldpost.engine.scenario.Seat;

/** Someone to whom a writer may send a message, as his form offers it. */
public final class Addressee {
    private final MessageRoute route;
    private final Seat seat;
    private final String label;

    Addressee(MessageRoute route, Seat seat, String label) {
        this.route = route;
        this.seat = seat;
        this.label = label;
    }

    /** What the form sends back. */
    public String key() {
        return switch (route) {
            case REFEREE_TO_SEAT -> "seat:" + seat.id();
            case REFEREE_TO_SIDE, SEAT_TO_SIDE -> "side:" + seat.side();
            case SEAT_TO_REFEREE -> "referee";
        };
    }

    public String label() {
        return label;
    }

    MessageRoute route() {
        return route;
    }

    Seat seat() {
        return seat;
    }
}

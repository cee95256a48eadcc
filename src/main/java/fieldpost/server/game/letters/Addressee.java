package fieldpost.server.game.letters;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Words;

/** Someone to whom a writer may send a message, as his form offers it. */
public record Addressee(MessageRoute route, Seat seat, Words label) {
    /** What the form sends back. */
    public String key() {
        return switch (route) {
            case REFEREE_TO_SEAT -> "seat:" + seat.id();
            case REFEREE_TO_SIDE, SEAT_TO_SIDE -> "side:" + seat.side();
            case SEAT_TO_REFEREE -> "referee";
        };
    }
}

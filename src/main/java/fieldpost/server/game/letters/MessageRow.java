package fieldpost.server.game.letters;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRow;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;

/** A message as it was sent. It belongs to seats, not people, so a successor finds it. */
@Entity
@Table(name = "message")
class MessageRow extends GameRow {
    private int turn;
    private String side;

    @Enumerated(EnumType.STRING)
    private MessageRoute route;

    /** The seat that wrote, or else the one written to. A side is written to by its overall commander's. */
    private String seat;

    private boolean byReferee;
    private String text;
    private Instant sentAt;

    protected MessageRow() {}

    MessageRow(Game game, MessageRoute route, Seat seat, boolean byReferee, String text, Instant now) {
        super(game.id());
        this.turn = game.turn();
        this.side = seat.side();
        this.route = route;
        this.seat = seat.id();
        this.byReferee = byReferee;
        this.text = text;
        this.sentAt = now;
    }

    boolean isOpenTo(Seat reader) {
        return reader.side().equals(side) && (route.isToSide() || reader.id().equals(seat));
    }

    boolean isMailedTo(Seat reader) {
        boolean wroteIt = route.isFromSeat() && reader.id().equals(seat) && !byReferee;
        return isOpenTo(reader) && !wroteIt;
    }

    Message asMessage(Game game) {
        Words title = game.seat(seat).title();
        Words writer = byReferee ? say("messages.from-referee-for", title) : title;
        Words to = switch (route) {
            case REFEREE_TO_SEAT -> title;
            case SEAT_TO_REFEREE -> say("messages.the-referee");
            case REFEREE_TO_SIDE, SEAT_TO_SIDE -> say("messages.whole-side", game.sideName(side));
        };
        return new Message(route.isFromSeat() ? writer : say("messages.from-referee"), to, text, turn, sentAt);
    }
}

package fieldpost.server.game;

import fieldpost.engine.scenario.Seat;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.springframework.web.util.UriUtils;

/** Proof that someone may sit in a seat, as its player or as the referee. Only the game's own row gives one. */
public final class SeatAccess {
    private final UUID game;
    private final Seat seat;
    private final UUID pass;
    private final String sitter;
    private final boolean byReferee;

    public SeatAccess(UUID game, Seat seat, UUID pass, String sitter, boolean byReferee) {
        this.game = game;
        this.seat = seat;
        this.pass = pass;
        this.sitter = sitter;
        this.byReferee = byReferee;
    }

    /** The page of a seat, to which its mail leads. */
    public static String path(UUID game, String seat) {
        return "/games/" + game + "/seats/" + UriUtils.encode(seat, StandardCharsets.UTF_8);
    }

    public String path() {
        return path(game, seat.id());
    }

    public UUID game() {
        return game;
    }

    public Seat seat() {
        return seat;
    }

    /** Whether the referee is viewing as, or acting for, a seat that is not his own. */
    public boolean byReferee() {
        return byReferee;
    }

    public String sitter() {
        return sitter;
    }

    /** Whether it is still good for a seat that has this pass. */
    public boolean fits(UUID presentPass) {
        return byReferee || presentPass.equals(pass);
    }
}

package fieldpost.server.game;

import fieldpost.engine.scenario.Seat;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.springframework.web.util.UriUtils;

/**
 * Proof that someone may sit in a seat, as its player or as the referee. Only the game's own row gives one.
 *
 * @param byReferee whether the referee is viewing as, or acting for, a seat that is not his own
 */
public record SeatAccess(UUID game, Seat seat, UUID pass, String sitter, boolean byReferee) {
    /** The page of a seat, to which its mail leads. */
    public static String path(UUID game, String seat) {
        return "/games/" + game + "/seats/" + UriUtils.encode(seat, StandardCharsets.UTF_8);
    }

    public String path() {
        return path(game, seat.id());
    }

    /** Whether it is still good for a seat that has this pass. */
    public boolean fits(UUID presentPass) {
        return byReferee || presentPass.equals(pass);
    }
}

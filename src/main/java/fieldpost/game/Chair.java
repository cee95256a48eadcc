package fieldpost.game;

import fieldpost.engine.Seat;
import fieldpost.game.store.Game;
import fieldpost.game.store.Tenure;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.springframework.web.util.UriUtils;

/** Proof that someone may sit in a seat, as its player or as the referee. Only {@link Admission} gives one. */
public final class Chair {
    private final UUID game;
    private final Seat seat;
    private final UUID pass;
    private final String sitter;
    private final boolean byReferee;

    public Chair(Game game, Tenure tenure, String sitter, boolean byReferee) {
        this.game = game.id();
        this.seat = tenure.seat();
        this.pass = tenure.pass();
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

    /** The seat may have changed hands between admission and the game's lock. */
    public boolean stillHolds(Game locked) {
        return byReferee || locked.seat(seat.id()).pass().equals(pass);
    }
}

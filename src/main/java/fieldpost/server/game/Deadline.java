package fieldpost.server.game;

import fieldpost.engine.wording.Words;
import fieldpost.server.account.Account;
import fieldpost.server.account.TimeZoneService;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * When the open turn closes. It is the same for both sides, and tells nothing of who has sent orders.
 *
 * @param at null while the game is paused
 * @param zone the game's
 */
public record Deadline(@Nullable Instant at, ZoneId zone, boolean whenReady) {
    /** In the reader's own zone, if that is known. */
    public Words when(@Nullable ZoneId readers) {
        return at == null ? Words.NONE : TimeZoneService.inWords(at, readers == null ? zone : readers);
    }

    public Words whenFor(Account reader) {
        return when(reader.zone().orElse(null));
    }
}

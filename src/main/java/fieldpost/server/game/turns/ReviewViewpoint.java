package fieldpost.server.game.turns;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the referee stands in a turn's review. A ruling brings him back to it.
 *
 * @param step null for the turn's end, however many events a new resolution has
 * @param as the side whose knowledge is shown; null or empty for the truth
 * @param hex the one that he has picked, as he typed it
 */
record ReviewViewpoint(
        @Nullable Integer step,
        @Nullable String as,
        @Nullable String hex) {

    int stepIn(TurnPlayback playback) {
        return step == null ? playback.lastStep() : Math.max(0, Math.min(step, playback.lastStep()));
    }

    public String eyes() {
        return Objects.requireNonNullElse(as, "");
    }

    public String picked() {
        return Objects.requireNonNullElse(hex, "").strip();
    }

    /** For the end of the turn, where a ruling's effect shows. */
    String query() {
        return "?as=" + URLEncoder.encode(eyes(), StandardCharsets.UTF_8) + "&hex="
                + URLEncoder.encode(picked(), StandardCharsets.UTF_8);
    }
}
